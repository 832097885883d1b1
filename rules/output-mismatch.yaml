version: 1
id: output-mismatch
level: warning
summary: The exported model does not compute what the module does.
explanation: >
  `exportlint run --verify` runs the written model in ONNX Runtime and the module in PyTorch: on the
  sample, on other values, and with the dynamic axes doubled. A mismatch on the sample points to a
  wrong translation or to state. One on other inputs points to something that the export froze. The
  line is where the Python code took another way than for the sample, else that of another warning,
  else the `return` of `forward`.
remedy: >
  Express branches, loops and sizes with tensor operations, so that the model keeps them.
examples:
  language: sh
  failing: |
    exportlint check - <<'EOF'
    {"exportlint_record": 1, "exports": [{"outcome": "exported", "verification": {"finished": true,
      "trials": [{"kind": "values", "outputs": [
        {"name": "scores", "dtype": "float32", "difference": 0.8, "scale": 1.0}]}]}}]}
    EOF
  passing: |
    exportlint check - <<'EOF'
    {"exportlint_record": 1, "exports": [{"outcome": "exported", "verification": {"finished": true,
      "trials": [{"kind": "values", "outputs": [
        {"name": "scores", "dtype": "float32", "difference": 1e-7, "scale": 1.0}]}]}}]}
    EOF
messages:
  values:
    text: >
      on {inputs}, the output "{name}" differs from PyTorch's by {value}, where values reach {limit}
    help: &help >
      this line is the likely cause; keep values and sizes in tensors, and select with torch.where
  shape:
    text: on {inputs}, the output "{name}" has the shape {size}, but in PyTorch {limit}
    help: *help
  raises:
    text: "on {inputs}, PyTorch runs but ONNX Runtime raises: {exception}"
    help: *help
  not-loaded:
    level: error
    text: "ONNX Runtime does not load the written model: {exception}"
    help: try another opset, the other exporter, or a newer ONNX Runtime
