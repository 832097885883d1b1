version: 1
id: output-mismatch
level: error
summary: The ONNX model's outputs do not match PyTorch's.
explanation: >
  `exportlint run` runs the exported model in ONNX Runtime and the module in PyTorch: on the sample
  input, on other values, with padded masks, and with other sizes of each dynamic dimension. A
  mismatch on the sample points to an operator that is exported wrongly. One on other inputs points
  to a value, shape or branch that tracing hard-coded. The line is that of the branch where Python
  took another path, of the node that raised, or of the first value that differs. Where none is
  found, it is that of the export call.
remedy: >
  Express branches, loops and shapes with tensor operations, so that they are traced; and replace an
  operator that is exported wrongly with others.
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
  unexplained:
    text: "{inputs}, {found}"
    help: the line where they start to differ was not found; compare them on this input, or try the other exporter
  foreseen:
    text: "{cause}; {inputs}, {found}"
    help: "{other}"
  branch:
    text: the model hard-codes the branch that the sample input took here; {inputs}, {found}
    help: compute both results, and select with torch.where(condition, a, b)
  size-branch:
    text: the model hard-codes the branch that the sample's shape took here; {inputs}, {found}
    help: >
      remove the branch so that the same code runs for every shape, or feed the model only shapes
      that take this branch
  library-branch:
    text: the model hard-codes the branch that the sample's shape took; {inputs}, {found}
    help: >
      feed the model only shapes that take this branch, or export with a sample input that takes the
      other, which may work for every shape
  operator:
    text: "{inputs}, the first value to differ is that of `{op}`, which {value}; then {found}"
    help: call it with other arguments, compute it from other operators, or try the other exporter
  operator-at-size:
    text: "{inputs}, the first value to differ is that of `{op}`, which {value}; then {found}"
    help: &free-size >
      compute every size that it takes from x.shape[i], or try the other exporter; or leave that
      dimension static
  update:
    text: the model leaves out this in-place `{op}`; {inputs}, {found}
    help: index the tensor itself where you write to it, as in `out[:, 0] += 5`, not a view of it
  node:
    text: "{inputs}, {found}"
    help: compute this step from other operators, or try another opset or the other exporter
  node-at-size:
    text: "{inputs}, {found}"
    help: *free-size
  optimized:
    text: "{inputs}, {found}, though not with ONNX Runtime's optimizations turned off"
    help: set SessionOptions.graph_optimization_level to ORT_DISABLE_ALL, or try another ONNX Runtime
  changed:
    text: "the model was right as exported, but not as the script then left it: {inputs}, {found}"
    help: look at the step that changes the file
  not-loaded:
    text: "ONNX Runtime does not load the written model: {exception}"
    help: try another opset, the other exporter, or a newer ONNX Runtime
phrases:
  on-sample: on the sample
  on-other-values: on inputs with other values
  on-padding: with a padded mask
  on-other-sizes: at {inputs}
  output-differs: the output "{name}" {found}
  other-shape: has the shape {found}, and in PyTorch {expected}
  other-values: is off by {value}, where values reach {limit}
  not-finite: is NaN or infinite in other places than PyTorch's
  other-count: it gives {found}, and PyTorch {expected}
  runtime-raises: "PyTorch runs, but ONNX Runtime raises: {exception}"
  node-raises: "PyTorch runs, but ONNX Runtime's {op} raises: {exception}"
  runtime-agrees: ONNX Runtime {runtime} agrees with PyTorch on {count}
  runtime-ran: ONNX Runtime {runtime}
  not-loaded-here: the ONNX Runtime that runs the model may have more operators than this one
  leave-bfloat16: >
    or export in float32 or float16, with model.float() or model.half(), since bfloat16 is refused in {count}
  before-the-change: that was before the script changed the file, which may have fixed it
