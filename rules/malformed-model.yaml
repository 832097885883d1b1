version: 1
id: malformed-model
level: error
summary: An ONNX model lacks a version, an import, a name or a type that the format requires.
explanation: >
  A model states its IR version and imports an opset for each operator domain that it uses. Its
  graphs and values have names, its inputs and outputs have whole types, and its functions do not
  call themselves. Exporters get this right, so the cause is usually a script that built or edited
  the model afterwards.
remedy: Set the missing field where the model is built or edited.
examples:
  language: onnx
  failing: |
    <ir_version: 8, opset_import: ["" : 17]>
    main (float[2] x) => (float[2] y) {
      y = com.microsoft.Gelu (x)
    }
  passing: |
    <ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>
    main (float[2] x) => (float[2] y) {
      y = com.microsoft.Gelu (x)
    }
messages:
  no-ir-version:
    text: the model has no IR version
    help: set model.ir_version, or build the model with onnx.helper.make_model
  no-opset:
    text: the model imports no opset
    help: >
      add onnx.helper.make_opsetid("", N) to model.opset_import, where N is the opset that its nodes
      were written for
  opset-in-old-ir:
    text: the model imports opsets, which its IR version, {found}, does not have
    help: set model.ir_version to 3 or more
  bad-opset:
    text: >
      {subject} imports version {found} of {domain}, which is not a version
    help: import the opset that the nodes were written for
  not-imported:
    text: >
      {subject} uses the domain {domain}, which {owner} does not import
    help: >
      add onnx.helper.make_opsetid("{domain}", N) to opset_import, with the version that the node was
      written for
  unnamed:
    text: >
      {subject} has no name
    help: give it one
  no-outputs:
    text: "{subject} has no outputs, so it cannot be run"
    help: add the values that it should return to graph.output
  not-utf8:
    level: warning
    text: the text at byte {offset} is not valid UTF-8, which the newest onnx.checker refuses
    help: encode names and doc strings as UTF-8
  incomplete-type:
    text: >
      {subject} declares no {part}
    help: >
      declare its whole type, as onnx.helper.make_tensor_value_info does; a size that varies may be
      a name or None
  unknown-dtype:
    text: >
      {subject} has element type number {found}, which ONNX does not define
    help: use one of the constants of onnx.TensorProto
  dtype-needs-ir:
    level: warning
    text: >
      {subject} is {found}, which needs IR version {expected}; the newest onnx.checker refuses it in
      a model of IR version {limit}
    help: set model.ir_version to {expected}
  initializer-not-input:
    text: >
      {subject} is not a graph input, as IR version {found} requires
    help: set model.ir_version to 4 or more
  no-function-domain:
    text: >
      {subject} has no domain
    help: give it a domain of your own, and import that in the model
  recursion:
    text: >
      {subject} calls itself ({path}), which no runtime can expand
    help: write the recursion as a Loop
  call-depth:
    text: >
      {subject} is reached through more than {limit} nested calls, which onnx.checker refuses
    help: inline the functions, with onnx.inliner.inline_local_functions
  function-count:
    text: the model has more than {limit} functions, which onnx.checker refuses
    help: inline them, with onnx.inliner.inline_local_functions
  function-opset:
    text: >
      {subject} imports opset {found} of {domain} and the model imports {expected}, and {op} differs
      between the two
    help: write the function for opset {expected}, and import that
  undeclared-reference:
    level: warning
    text: >
      {subject} takes {attribute} from the attribute {name}, which its function does not declare;
      the newest onnx.checker refuses that
    help: add it to the function's attributes
  logged-unparsable:
    text: "protobuf cannot parse the file: it is truncated, is not an ONNX model, or is 2 GiB or more"
    help: run `exportlint check model.onnx`, which says whether it is truncated, a Git LFS pointer or too large
    signatures:
      - Protobuf parsing failed
      - Unable to parse proto from file
      - "DecodeError: Error parsing message"
  logged-import:
    text: the model has a node from the domain '{name}', but imports no opset for it
    help: 'pass custom_opsets={"{name}": 1} to the export, or add the import to model.opset_import'
    signatures:
      - No opset import for domain '{name}'
  logged:
    text: "the model is not valid: {exception}"
    help: run `exportlint check --runtime onnxruntime model.onnx`, which lists every invalid node
    signatures:
      - The model does not have an ir_version set properly
      - must specify opset_import for ONNX
      - Missing opset in the model
      - {says: "ValidationError: ", through: onnx/checker.py, generic: true}
      - {says: "checker.ValidationError: ", generic: true}
      - {says: "CheckerError: ", generic: true}
      - {says: " : INVALID_GRAPH : ", generic: true}
      - {says: This is an invalid model, generic: true}
      - {says: "[ONNXRuntimeError] : ", through: ":_create_inference_session", generic: true}
phrases:
  loads-all-the-same: it passes onnx.checker, and loads
