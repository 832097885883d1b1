version: 1
id: exporter-defect
level: error
summary: The exporter captured the model, and then broke down in a pass of its own.
explanation: >
  An internal assertion, or an exception from the decompositions or the optimizer, is no refusal
  that was planned for: the graph has a form that this release's code does not expect. The message
  names PyTorch's line and not yours.
remedy: >
  Try the other exporter, or a newer release. To find the construct, run the script under
  `exportlint run`, or export the submodules one by one.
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
      try a newer PyTorch, or dynamo=True; `exportlint run -- python export.py` knows several
      constructs that end like this
    signatures:
      - {says: "ASSERT FAILED at {_}jit", generic: true}
  pass:
    text: "a pass of the TorchScript exporter broke down: {exception}"
    help: *find
    signatures:
      - Argument passed to at() was not in the map
      - {says: "vector::_M_range_check", through: "/utils.py:_model_to_graph", generic: true}
      - {says: "ArrayRef: invalid index", through: "/utils.py:_model_to_graph", generic: true}
      - {says: "unordered_map::at", through: "/utils.py:_model_to_graph", generic: true}
      - {says: "IndexError: map::at", through: "/utils.py:_model_to_graph", generic: true}
      - {says: "required keyword attribute ", through: "/utils.py:_model_to_graph", generic: true}
  decomposition:
    text: "the model was captured, but the dynamo exporter could not decompose it: {exception}"
    help: &other try newer releases of PyTorch and onnxscript, or dynamo=False
    signatures:
      - {says: Failed to decompose the FX graph for ONNX, generic: true}
  conversion:
    text: "the model was captured, but the dynamo exporter could not put the ONNX graph together: {exception}"
    help: *other
    signatures:
      - {says: Failed to convert the exported program to an ONNX model, generic: true}
  optimizer:
    text: "the model was translated, but onnxscript's optimizer broke down on it: {exception}"
    help: pass optimize=False, or upgrade onnxscript
    signatures:
      - {says: "{_}", through: onnxscript/optimizer/, generic: true}
  converter:
    text: "the model was translated, but could not be converted to the requested opset: {exception}"
    help: leave opset_version out, or pass dynamo=False
    signatures:
      - {says: "{_}", through: onnxscript/version_converter/, generic: true}
