version: 1
id: malformed-tensor
level: error
summary: The data of an initializer or a constant does not match its type and shape.
explanation: >
  An initializer or a constant keeps its values in exactly one field, which suits its element type
  and holds as many values as its dims call for. A sparse tensor has one ascending int64 index for
  each value. Changing a tensor's type or dims without rewriting its data is the usual cause.
remedy: Build the tensor with onnx.numpy_helper.from_array, which keeps the three consistent.
examples:
  language: onnx
  failing: |
    <ir_version: 8, opset_import: ["" : 17]>
    main (float[2] x) => (float[2] y) <float[2] bias = {1.0}> {
      y = Add (x, bias)
    }
  passing: |
    <ir_version: 8, opset_import: ["" : 17]>
    main (float[2] x) => (float[2] y) <float[2] bias = {1.0, 2.0}> {
      y = Add (x, bias)
    }
messages:
  no-dtype:
    text: >
      {subject} has no element type that ONNX defines (data_type is {found})
    help: build it again with onnx.numpy_helper.from_array
  bad-dims:
    text: >
      {subject} has the dims {found}, which no tensor can have
    help: build it again with onnx.numpy_helper.from_array
  no-data:
    text: >
      {subject} is {type} but holds no data
    help: build it again with onnx.numpy_helper.from_array
  two-fields:
    text: >
      {subject} holds data in both {found} and {other}
    help: build it again with onnx.numpy_helper.from_array
  empty-raw:
    text: "{subject} has its data in {found}, but also an empty raw_data, which ONNX Runtime reads instead"
    help: call tensor.ClearField("raw_data")
  wrong-field:
    text: >
      {subject} is {type}, so its data belongs in {expected}, not in {found}
    help: build it again with onnx.numpy_helper.from_array
  length:
    text: >
      {subject} is {type}, which takes {expected}, but its {part} holds {found}
    help: build it again with onnx.numpy_helper.from_array
  unused-length:
    level: warning
    text: >
      {subject} is {type}, which takes {expected}, but its {part} holds {found}; ONNX Runtime
      refuses that as soon as a node reads it
    help: build it again with onnx.numpy_helper.from_array
  sparse-shape:
    text: >
      {subject} is sparse with dims {type}, but its values are {found} and its indices are {other}
    help: give it positive dims, values of shape [N], and int64 indices of shape [N] or [N, rank]
  sparse-range:
    text: >
      {subject} is sparse, and its index number {index} lies outside its dims {type}
    help: correct the index or the dims
  sparse-order:
    text: >
      {subject} is sparse, and its index number {index} does not come after the one before
    help: sort the indices, with their values, and remove repeats
  logged:
    text: "a stored tensor is not valid: {exception}"
    help: run `exportlint check --runtime onnxruntime model.onnx`, which lists every invalid node
    signatures:
      - "(tensor name: "
      - should be stored in field '{_}' instead of
      - Initializer '{_} does not match expected {_} from shape
      - Out of bounds dimensions in TypeProto_Tensor
      - "ValidationError: Sparse tensor "
      - {says: "Deserialize tensor {_} failed", generic: true}
