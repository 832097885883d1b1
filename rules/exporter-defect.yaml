version: 1
id: exporter-defect
level: error
summary: The model was traced, and then the exporter hit an internal error.
explanation: >
  An "INTERNAL ASSERT FAILED", or an exception from the decompositions or the optimizer, is a bug in
  the exporter: the graph has a form that this release does not expect. The error names a line in
  PyTorch, not in your model.
remedy: >
  Upgrade PyTorch, or switch exporters with `dynamo=True` or `dynamo=False`. To find the code that
  triggers it, export the submodules one by one.
examples:
  language: sh
  failing: |
    exportlint check - <<'EOF'
    RuntimeError: 0 INTERNAL ASSERT FAILED at "torch/csrc/jit/ir/ir.cpp":518, please report a bug to PyTorch.
    EOF
  passing: |
    echo '[torch.onnx] Translate the graph into ONNX... ✅' | exportlint check -
messages:
  assertion:
    text: "an internal assertion of TorchScript failed: {exception}"
    help: &find >
      try a newer PyTorch, or dynamo=True; `exportlint run -- python export.py` recognizes several
      kinds of code that trigger such errors
    signatures:
      - {says: "ASSERT FAILED at {_}jit", generic: true}
      - {says: "ASSERT FAILED at {_}ATen/core/ivalue", generic: true}
      - {says: "torch/csrc/jit/{_}: Assertion `{_}` failed", generic: true}
  pass:
    text: "internal error in a pass of the TorchScript exporter: {exception}"
    help: *find
    signatures:
      - Argument passed to at() was not in the map
      - {says: "vector::_M_range_check", through: /utils.py, generic: true}
      - {says: "ArrayRef: invalid index", through: /utils.py, generic: true}
      - {says: "unordered_map::at", through: /utils.py, generic: true}
      - {says: "IndexError: map::at", through: /utils.py, generic: true}
      - {says: "required keyword attribute ", through: /utils.py, generic: true}
  bfloat16-scalar:
    text: "{op} takes a bfloat16 tensor and a scalar tensor of another dtype"
    help: cast the scalar first, with .to(x.dtype)
  decomposition:
    text: "the model was traced, but the dynamo exporter failed to decompose its graph: {exception}"
    help: &other try newer releases of PyTorch and onnxscript, or dynamo=False
    signatures:
      - {says: Failed to decompose the FX graph for ONNX, generic: true}
  conversion:
    text: "the model was traced, but the dynamo exporter failed to build the ONNX graph: {exception}"
    help: *other
    signatures:
      - {says: Failed to convert the exported program to an ONNX model, generic: true}
  optimizer:
    text: "the model was converted to ONNX, but onnxscript's optimizer failed on it: {exception}"
    help: pass optimize=False, or upgrade onnxscript
    signatures:
      - {says: "{_}", through: onnxscript/optimizer/, generic: true}
  converter:
    text: "the model was exported, but could not be converted to the requested opset: {exception}"
    help: leave opset_version out, or pass dynamo=False
    signatures:
      - {says: "{_}", through: onnxscript/version_converter/, generic: true}
