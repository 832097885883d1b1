version: 1
id: runtime-unsupported
level: error
about: [runtime]
summary: A runtime would refuse a valid model.
explanation: >
  Each release of a runtime takes only some of what ONNX allows: it has limits on versions, lacks
  operators, and refuses others for one type, rank or attribute. Name the runtimes with --runtime,
  and this is an error. Without it, the CPU provider of the newest measured ONNX Runtime is assumed,
  and it is a warning. TensorRT's limits are read from its parser's source, so they are warnings
  too. Libraries of custom operators are not considered.
remedy: Change what the message names, export at another opset, or upgrade the runtime.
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
  extension:
    level: warning
    text: "{subject} names {op} of {domain}, which {runtime} refuses unless {kind} defines it"
    help: export it as standard operators, or load {kind} that has it
  node:
    text: "{subject} is refused by {runtime}, which does not take {op}"
    help: "{advice}{upgrade}"
  not-loaded:
    text: "{runtime} does not load the written model: {found}"
    help: &there write the step with other operators, or try another opset or a newer release
  raised:
    text: "{inputs}, PyTorch runs, but {runtime} raises: {found}"
    help: *there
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
  logged-no-provider:
    text: no execution provider of this ONNX Runtime has a kernel for {subject} with its dtypes
    help: compute that step in float32 or int64, as with x.float(), or export at another opset
    signatures:
      - Provider type for {_} node with name '{_}' is not set
      - "Failed to find kernel for {_} (node:"
  logged-run:
    text: "ONNX Runtime fails while it runs {subject}: {reason}"
    help: check the export with `exportlint run -- python export.py`, which compares the model with PyTorch on other inputs
    signatures:
      - {says: "status code returned while running {_} Status Message: {reason}", generic: true}
  # TensorRT, as trtexec, Polygraphy and its Python parser report it
  logged-tensorrt-operator:
    text: TensorRT does not support {subject}, and has no plugin for it
    help: >
      replace it with supported operators, upgrade TensorRT, or load its plugin with trtexec
      --staticPlugins; `exportlint check --runtime tensorrt model.onnx` lists every such node
    signatures:
      - Plugin not found, are the plugin name, version, and namespace correct
      - {says: "getPluginCreator could not find plugin{_} {kind} version", facts: {subject: "the {kind} operator"}}
      - {says: "API Usage Error (Cannot find plugin: {kind}, version", facts: {subject: "the {kind} operator"}}
  logged-tensorrt-branches:
    text: "the two branches of an If node give different shapes, which TensorRT does not support: {cause}"
    help: >
      the exporter writes such a node for x.squeeze(dim) and torch.tile on dynamic shapes; write
      x.select(dim, 0) or x.reshape(...) for the first, and x.repeat(...) for the second
    signatures:
      - says: IIfConditionalOutputLayer inputs must have the same shape. Shapes are {value}
        facts: {cause: "they are {value}"}
      - {says: IIfConditionalOutputLayer inputs must have the same shape, facts: {cause: the ranks or sizes differ}}
  logged-tensorrt-squeeze:
    text: TensorRT cannot tell which dimensions squeeze() removes from a dynamic shape, in {subject}
    help: name the dimension, as in x.squeeze(1), or write x.select(1, 0)
    signatures:
      - Cannot infer squeeze dimensions from a dynamic shape
  logged-tensorrt-constant:
    text: "TensorRT needs a constant where {subject} has a computed value: {cause}"
    help: >
      pass a Python number there, or fold the constants with `polygraphy surgeon sanitize
      --fold-constants model.onnx -o folded.onnx`
    signatures:
      # Compilers and other converters use these words too, so the parser's own must come first.
      - {says: "Assertion failed: {value} must be an initializer", facts: &one {cause: "{value} must be an initializer"}}
      - {says: 'Assertion failed: {_}&& "{value} must be an initializer', facts: *one}
      - {says: "UNSUPPORTED_NODE{_}: {value} must be an initializer", facts: *one}
      - {says: "INVALID_NODE: {value} must be an initializer", facts: *one}
      - {says: "Assertion failed: {value} should be initializers", facts: &many {cause: "{value} should be initializers"}}
      - {says: "UNSUPPORTED_NODE{_}: {value} should be initializers", facts: *many}
      - says: IShuffleLayer applied to shape tensor must have 0 or 1 reshape dimensi
        facts: {cause: "it reshapes a list of sizes, as the exporter does for F.pad"}
  logged-tensorrt-kernel:
    text: TensorRT found no implementation for the fused nodes {value}
    help: >
      that usually means too little GPU memory or an unsupported dtype; raise the limit with trtexec
      --memPoolSize=workspace:8192, lower --maxShapes, or upgrade TensorRT
    signatures:
      - "Could not find any implementation for node {_}ForeignNode[{value}]}"
      - "Could not find any implementation for node {value}"
  logged-tensorrt-profile:
    text: the model has dynamic shapes, and TensorRT was given no optimization profile for them
    help: pass the range of each input, as in trtexec --minShapes=x:1x3x224x224 --optShapes=x:8x3x224x224 --maxShapes=x:16x3x224x224
    signatures:
      - inputs, but no optimization profile has been defined
  logged-tensorrt-static:
    text: TensorRT was given input shapes, but the model was exported with static ones
    help: >
      leave out --shapes, --minShapes, --optShapes and --maxShapes, or export with dynamic_axes or
      dynamic_shapes
    signatures:
      - Static model does not take explicit shapes
  logged-tensorrt-engine:
    text: the engine file was built by another version of TensorRT than the one that loads it
    help: build it again from the ONNX model with that version, as in trtexec --onnx=model.onnx --saveEngine=model.engine
    signatures:
      - "Serialization assertion {_}Version tag does not match"
      - The engine plan file is not compatible with this version of TensorRT
  logged-tensorrt:
    text: "TensorRT fails on {subject}: {cause}"
    help: >
      write that step with other operators or dtypes, or upgrade TensorRT; `exportlint check
      --runtime tensorrt model.onnx` lists the nodes that it is known to refuse
    signatures:
      - {says: "Invalid Node - {_} {cause}", generic: true}
      - {says: "In function {_}] Invalid Node - {_} {cause}", generic: true}
      - {says: "In function {_}] Assertion failed: {cause}", generic: true}
      - {says: "In node {_}): UNSUPPORTED_{_}: {cause}", generic: true}
      - {says: "In node {_}): INVALID_NODE: {cause}", generic: true}
      - {says: "In node {_}): INVALID_GRAPH: {cause}", generic: true}
      - {says: "In node {_}): INVALID_VALUE: {cause}", generic: true}
      - {says: "Error Code {_}: Internal Error ({cause}", generic: true}
      - {says: "Error Code {_}: API Usage Error ({cause}", generic: true}
      - {says: "Error Code {_}: Shape Error ({cause}", generic: true}
  # OpenVINO
  logged-openvino-operator:
    text: OpenVINO does not support {names}
    help: &check-openvino >
      write that step with other operators, or upgrade OpenVINO; `exportlint check --runtime openvino
      model.onnx` lists every node that it refuses
    signatures:
      - "No conversion rule found for operations: {names}"
      - "OpenVINO does not support the following ONNX operations: {names}"
      - "nGraph does not support the following ONNX operations: {names}"
  logged-openvino-file:
    text: OpenVINO cannot open the file {value}
    help: check the path, and that the export has written the file
    signatures:
      - says: "FrontEnd API failed with {_}Could not open the file: {value}"
  logged-openvino:
    text: "OpenVINO fails on {subject}: {reason}"
    help: *check-openvino
    signatures:
      - {says: "While validating ONNX node '{_}>': {reason}", generic: true}
      - {says: "While validating node '{_}': {reason}", generic: true}
      - {says: "Unsupported operation of type: {_} Details: {reason}", generic: true}
      - {says: "[CPU] {_} node with name '{_}' {reason}", generic: true}
      - {says: "Exception from src/{_}/{_}Details: {reason}", generic: true}
      - {says: "Exception from src/{_}/{reason}", generic: true}
      - {says: 'Exception from src\{_}\{_}Details: {reason}', generic: true}
      - {says: 'Exception from src\{_}\{reason}', generic: true}
      - {says: "' failed at src/core/{reason}", generic: true}
      - {says: "' failed at src/frontends/{reason}", generic: true}
      - {says: "' failed at src/plugins/{reason}", generic: true}
  # ONNX Runtime in a browser
  logged-web-kernel:
    text: "the WebGPU backend of onnxruntime-web fails on {subject}: {cause}"
    help: &check-web >
      write that step with other operators or dtypes, or create the session with executionProviders:
      ["wasm"]; `exportlint check --runtime onnxruntime-web model.onnx` lists the nodes that WebGPU refuses
    signatures:
      - '[WebGPU] Kernel "{_}" failed. {cause}'
      - '[WebGPU] Kernel "{_}" failed. Error: {cause}'
  logged-web-operator:
    text: the WebGL backend of onnxruntime-web does not support the {kind} operator
    help: 'create the session with executionProviders: ["webgpu"] or ["wasm"], which have more operators'
    signatures:
      - "cannot resolve operator '{kind}' with opsets"
  logged-web-half:
    text: the model computes in float16, and this browser's WebGPU device lacks the feature shader-f16
    help: export the model in float32, with model.float()
    signatures:
      - requires f16 but the device does not support it
      - "'f16' type used without 'f16' extension enabled"
  logged-web-backend:
    text: "onnxruntime-web cannot start any of the session's execution providers: {cause}"
    help: >
      add "wasm" to executionProviders, and check that ort.env.wasm.wasmPaths leads to the .wasm and .mjs
      files of the same version
    signatures:
      - "no available backend found. ERR: {cause}"
  logged-web:
    text: "onnxruntime-web fails on {subject}: {reason}"
    help: *check-web
    signatures:
      - {says: "create a session. ERROR_CODE: {_}, ERROR_MESSAGE: {reason}", generic: true}
      - {says: "failed to call OrtRun(). ERROR_CODE: {_}, ERROR_MESSAGE: {reason}", generic: true}
phrases:
  runtime-not-named: this is an error only with --runtime
  runtime-is-newer: the release that you named is newer, and may load it
  runtime-assumed: "{runtime} assumed"
  runtime-found: "{runtime} from {path}"
  runtime-nearest: "{runtime} judged as {release}, the nearest measured"
  or-newer-runtime: ", or upgrade to {runtime}"
