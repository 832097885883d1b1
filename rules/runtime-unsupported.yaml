version: 1
id: runtime-unsupported
level: error
about: [runtime]
summary: ONNX Runtime would refuse to load a valid model.
explanation: >
  Each release of ONNX Runtime takes IR versions and opsets up to a limit, and has CPU kernels for
  only some of the types that an operator allows. With --runtime onnxruntime or --runtime
  onnxruntime@X.Y this is an error. Without it, the newest measured release is assumed, and it is a
  warning. Other execution providers and libraries of custom operators are not considered.
remedy: Compute in a type that has a kernel, export at a lower opset, or upgrade ONNX Runtime.
examples:
  language: onnx
  failing: |
    <ir_version: 8, opset_import: ["" : 17]>
    main (int16[2] x) => (int16[2] y) {
      y = Relu (x)
    }
  passing: |
    <ir_version: 8, opset_import: ["" : 17]>
    main (int32[2] x) => (int32[2] y) {
      y = Relu (x)
    }
messages:
  ir-version:
    text: the model has IR version {found}, and {runtime} loads at most {limit}
    help: set model.ir_version = {limit}, if the model uses no newer type{upgrade}
  opset:
    text: the model imports opset {found} of {domain}, and {runtime} loads at most {limit}
    help: export at opset {limit} or lower{upgrade}
  operator:
    text: >
      {subject} names {op} of {domain}, which neither the model nor {runtime} defines
    help: >
      export it as standard operators, or load its library with
      SessionOptions.register_custom_ops_library{upgrade}
  attribute:
    text: "{subject} lacks the attribute {attribute}, without which ONNX Runtime refuses it"
    help: add it
  attribute-value:
    text: "{subject} has {attribute} = {found}, and ONNX Runtime takes only {expected}"
    help: write the layer in another way
  no-kernel:
    text: >
      {subject} needs {op}, for which {runtime} has no CPU kernel
    help: export at another opset, or use an execution provider that has it{upgrade}
  no-kernel-for-type:
    text: >
      {subject} works on {found}, for which {runtime} has no CPU kernel of {op}
    help: convert to a type that has one ({expected}) and back{upgrade}
  logged-kernel:
    text: ONNX Runtime has no implementation of the {kind} node '{name}' for its dtypes, at version {value}
    help: >
      compute that step in float32 or int64, as with x.float(); `exportlint check --runtime
      onnxruntime model.onnx` names the dtypes and the line
    signatures:
      - Could not find an implementation for {kind}({value}) node with name '{name}'
      - Could not find an implementation for the node {name}:{kind}({value})
  logged-ir-version:
    text: the model has IR version {value}, but the installed ONNX Runtime or onnx supports at most {limit}
    help: upgrade ONNX Runtime and onnx, or set model.ir_version = {limit} and save the model again
    signatures:
      - "Unsupported model IR version: {value}, max supported IR version: {limit}"
      - Your model ir_version {value} is higher than the checker's ({limit})
  logged-opset:
    text: the model has opset {value}, but this ONNX Runtime supports at most {limit}
    help: export with opset_version={limit}, or upgrade ONNX Runtime
    signatures:
      - Opset {value} is under development{_} is till opset {limit}.
  logged-unregistered:
    text: ONNX Runtime does not know the operator {kind}
    help: register its library with SessionOptions.register_custom_ops_library, or export the step as standard operators
    signatures:
      - "Fatal error: {kind} is not a registered function/op"
      - "Fatal error: {kind}(-1) is not a registered function/op"
  logged-other:
    text: "ONNX Runtime refuses the model: {cause}"
    help: run `exportlint check --runtime onnxruntime model.onnx`, which lists every invalid node
    signatures:
      - {says: "[ONNXRuntimeError] : {_} : NOT_IMPLEMENTED : {cause}", generic: true}
      - {says: "Exception during initialization: {cause}", through: ":_create_inference_session", generic: true}
      - {says: Unknown model file format version, facts: {cause: its IR version is too new}}
phrases:
  runtime-not-named: this is an error only with --runtime
  runtime-is-newer: the release that you named is newer, and may load it
  runtime-assumed: "{runtime} assumed"
  runtime-found: "{runtime} from {path}"
  runtime-nearest: "{runtime} judged as {release}, the nearest measured"
  or-newer-runtime: ", or upgrade to {runtime}"
