version: 1
id: float16-range
level: warning
about: [hazard]
summary: A value of the model is too large or too small for float16.
explanation: >
  float16 holds sizes from 6e-8 to 65504. In a model that is converted to it, a larger value becomes
  infinite and a smaller one becomes 0, which gives NaN or zeros further on. ONNX Runtime's CPU
  provider hides this by computing in float32. `exportlint run --precision float16` measures every
  value of the model on the sample input, and reports the first that do not fit. Use a real input
  as the sample, since random numbers have other ranges.
remedy: >
  Keep the nodes that the message lists in float32, with node_block_list of
  convert_float_to_float16 or your runtime's setting for layer precision, or scale the values.
examples:
  language: sh
  failing: |
    echo CAg6ORIBZ1oPCgF4EgoKCAgBEgQKAggBYg8KAXkSCgoICAESBAoCCAEKEhoDZXhwEgF5IgNFeHA6AAoBeEIECgAQEQ== |
      base64 -d >exp.onnx  # y = Exp(x)
    exportlint check - <<'EOF'
    {"exportlint_record": 1, "exports": [{"outcome": "exported",
      "written": {"copy": "exp.onnx", "bytes": 67},
      "verification": {"ranges": {"values": [{"name": "y", "smallest": 1, "largest": 162755}]},
        "finished": true, "trials": [{"outputs": [{"name": "y", "difference": 0}]}]}}]}
    EOF
  passing: |
    echo CAg6ORIBZ1oPCgF4EgoKCAgBEgQKAggBYg8KAXkSCgoICAESBAoCCAEKEhoDZXhwEgF5IgNFeHA6AAoBeEIECgAQEQ== |
      base64 -d >exp.onnx  # y = Exp(x)
    exportlint check - <<'EOF'
    {"exportlint_record": 1, "exports": [{"outcome": "exported",
      "written": {"copy": "exp.onnx", "bytes": 67},
      "verification": {"ranges": {"values": [{"name": "y", "smallest": 1, "largest": 62000}]},
        "finished": true, "trials": [{"outputs": [{"name": "y", "difference": 0}]}]}}]}
    EOF
messages:
  overflows:
    text: "{op} gives values up to {value} on the sample input, and float16 ends at 65504"
    help: &keep keep these nodes in float32, as with node_block_list=[{names}], or scale the values
  vanishes:
    text: "{op} gives values of at most {value} on the sample input, which vanish in float16"
    help: *keep
  divisor-vanishes:
    text: >
      {op} gives values down to {value} on the sample input, which are 0 in float16, and the model
      then divides by them or takes their logarithm
    help: keep these nodes in float32, as with node_block_list=[{names}], or clamp the values to 1e-4
  constant-overflows:
    text: "{op} takes a constant of size {value}, and float16 ends at 65504"
    help: >
      use a smaller one, such as -1e4 for a mask, or keep these nodes in float32, as with
      node_block_list=[{names}]
  constant-vanishes:
    text: "{op} takes the constant {value}, which is 0 in float16"
    help: >
      use a larger one, such as 1e-4 for an epsilon, or keep these nodes in float32, as with
      node_block_list=[{names}]
  input-overflows:
    text: "{op} takes an input with values up to {value}, and float16 ends at 65504"
    help: >
      scale the input before the model, or keep it and these nodes in float32, as with
      keep_io_types=True and node_block_list=[{names}]
