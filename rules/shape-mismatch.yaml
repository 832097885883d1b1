version: 1
id: shape-mismatch
level: error
summary: The input shapes of an ONNX node are incompatible, or differ from the declared ones.
explanation: >
  Shapes are followed from the model's inputs and weights, through the arithmetic that exporters
  emit for them. Only sizes that are known can conflict. Some conflicts, such as the channels of a
  Conv or the element count of a Reshape, pass onnx.checker and the runtime's loading, and fail on
  the first run. Changing an input's shape after the export is the usual cause, since sizes were
  fixed inside the graph.
remedy: Export again with the shapes that you need, and mark the axes that vary as dynamic.
examples:
  language: onnx
  failing: |
    <ir_version: 8, opset_import: ["" : 17]>
    main (float[N,3] x, float[4,5] w) => (float[N,5] y) {
      y = MatMul (x, w)
    }
  passing: |
    <ir_version: 8, opset_import: ["" : 17]>
    main (float[N,4] x, float[4,5] w) => (float[N,5] y) {
      y = MatMul (x, w)
    }
messages:
  rank:
    text: >
      {subject} is given {operand}, which must have rank {expected}
    help: add or remove dimensions, with unsqueeze or squeeze, where that value is computed
  size:
    text: >
      {subject} is given {operand}, whose axis {index} must have size {expected}
    help: correct the shape where that value is made
  sizes-differ:
    text: >
      {subject} is given {operand} and {other}, whose sizes {found} and {expected} must be equal
    help: correct the shape of one of them
  broadcast:
    text: "{subject} cannot broadcast {operand} with {other}: sizes {found} and {expected} are incompatible"
    help: shapes are aligned from the last dimension, and each pair of sizes must be equal or include a 1
  channels:
    text: >
      {subject} is given {operand}, with {found}, but its weights {other} are for {expected}
    help: >
      check the input's layout, which must be channels first, and the layer's in_channels and groups
  indivisible:
    text: >
      {subject} is given {operand}, whose size {found} is not a multiple of {expected}
    help: correct the shape where that value is made
  window:
    text: >
      {subject} is given {operand}, whose padded size {found} is less than its window of {expected}
    help: give it a larger input or more padding
  reshape:
    text: >
      {subject} cannot reshape {operand} to {expected}
    help: >
      if tracing hard-coded the sample input's shape, export again with those dimensions in
      dynamic_axes or dynamic_shapes
  axis:
    text: >
      {subject} names axis {found}, but the rank is {expected}
    help: axes count from 0, or from -1 at the end
  index:
    text: >
      {subject} takes index {found} from an axis of size {expected} in {operand}
    help: correct the index, or the shape where that value is made
  length:
    text: >
      {subject} has {found} in {name}, but needs {expected}
    help: give one for each axis that it applies to; pads takes two
  argument:
    text: >
      {subject} has {name} = {found}, but it must be {expected}
    help: correct it where the node is made
  flat-signal:
    level: warning
    text: >
      {subject} takes the signal {operand}, which should have rank 3; ONNX Runtime runs it, but the
      checker of onnx 1.24 refuses it
    help: give the signal a last axis of size 1, with an Unsqueeze node
  declared:
    text: >
      {name} is declared {expected}, but {subject} makes it {found}
    help: >
      correct the declaration; after editing a model, clear graph.value_info and run
      onnx.shape_inference.infer_shapes
  declared-at-run-time:
    level: warning
    text: >
      {name} is declared {expected}, but {subject} makes it {found} when the model runs; a tool that
      trusts the declaration will go wrong
    help: correct the declaration, or mark the axis as dynamic
  logged:
    text: "shape inference fails at a node: {exception}"
    help: &check-file run `exportlint check --runtime onnxruntime model.onnx`, which lists every invalid node
    signatures:
      - {says: "[ShapeInferenceError] ", generic: true}
  logged-node:
    text: "shape inference fails at the {kind} node '{name}': {cause}"
    help: *check-file
    signatures:
      - Node ({name}) Op ({kind}) [ShapeInferenceError] {cause}
      - "(op_type:{kind}, node name: {name}): [ShapeInferenceError] {cause}"
  logged-feed:
    text: the input '{name}' is fed with a different shape than the model was exported for
    help: >
      feed the sample input's shape, or export with that dimension dynamic, as in
      dynamic_axes={"{name}": {0: "batch"}}
    signatures:
      - "Got invalid dimensions for input: {name} for the following indices"
      - "Invalid rank for input: {name} Got"
  logged-feed-size:
    text: the input '{name}' is fed with the size {found} in dimension {axis}, but the model was exported for {expected}
    help: >
      feed the sample input's shape, or export with that dimension dynamic, as in
      dynamic_axes={"{name}": {{axis}: "size"}}
    signatures:
      - "Got invalid dimensions for input: {name} for the following indices index: {axis} Got: {found} Expected: {expected} "
  logged-feed-openvino:
    text: OpenVINO is fed an input of the shape ({found}), but the model takes {expected}
    help: feed that shape, or export with the dimensions that differ in dynamic_axes or dynamic_shapes
    signatures:
      - model input (shape={expected}) and the tensor (shape=({found})) are incompatible
      - model input (shape={expected}) and blob (shape=({found})) are incompatible
  logged-feed-tensorrt:
    text: TensorRT is fed an input whose shape is outside the range that the engine was built for
    help: feed a shape in that range, or build the engine again with wider trtexec --minShapes and --maxShapes
    signatures:
      - does not satisfy any optimization profile
  logged-feed-rank:
    text: the input '{name}' is fed with {found} dimensions, but the model takes {expected}
    help: add or remove the batch dimension, as with x[None] or x[0]
    signatures:
      - "Invalid rank for input: {name} Got: {found} Expected: {expected} "
  logged-run:
    text: >
      {subject} fails on these input shapes, usually because tracing hard-coded a
      size of the sample input: {cause}
    help: look at the export's TracerWarnings, and use x.shape[d] in place of len(), int() and literal sizes
    signatures:
      - says: "while running {kind} node. Name:'{name}'{_}cannot be reshaped to the requested {value}"
        facts: {cause: "the input cannot be reshaped to the requested {value}"}
      - says: "while running {kind} node. Name:'{name}'{_}broadcast {value}"
        facts: {cause: "it cannot broadcast {value}"}
      - says: "while running {kind} node. Name:'{name}'{_}broadcast"
        facts: {cause: "they cannot be broadcast"}
      - says: "while running {kind} node. Name:'{name}'{_}dimension mismatch"
        facts: {cause: "the dimensions do not match"}
      - says: "while running {kind} node. Name:'{name}'{_}dimensions must match: {value}"
        facts: {cause: "{value}"}
      - says: "while running {kind} node. Name:'{name}'{_}dimensions must match"
        facts: {cause: "the dimensions do not match"}
      - says: "while running {kind} node. Name:'{name}'{_}Cannot split using values in 'split' {value}"
        facts: {cause: "it cannot split with this 'split' {value}"}
      - says: "while running {kind} node. Name:'{name}'{_}invalid expand shape"
        facts: {cause: "the input cannot be expanded to that shape"}
      - says: "status code returned while running {_}has mismatched dimensions of {value}"
        facts: {cause: "it joins the sizes {value}"}
