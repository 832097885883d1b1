version: 1
id: type-mismatch
level: error
about: [schema]
summary: An ONNX node's input or output has a data type (dtype) that it does not accept.
explanation: >
  ONNX never converts types by itself. An operator takes only the element types that its version
  lists, and operands that share a type must agree exactly. A declared type must be the one that the
  node makes. PyTorch promotes mixed operands silently, and conversions to float16 often miss a
  value.
remedy: Convert the operand with .to(dtype) before exporting, or insert a Cast node.
examples:
  language: onnx
  failing: |
    <ir_version: 8, opset_import: ["" : 17]>
    main (float[2] x, int64[2] n) => (float[2] y) {
      y = Add (x, n)
    }
  passing: |
    <ir_version: 8, opset_import: ["" : 17]>
    main (float[2] x, int64[2] n) => (float[2] y) {
      real = Cast <to = 1> (n)
      y = Add (x, real)
    }
messages:
  not-allowed:
    text: >
      {subject} is given {operand}, but {op} takes only {expected} as its {name}
    help: convert it first, with .to(dtype) in PyTorch or a Cast node
  output:
    text: >
      {subject} would make {found}, but {op} makes only {expected} as its {name}
    help: make one of those, and convert it with a Cast node
  mixed:
    text: >
      {subject} is given {operand} and {other}, which must have the same type
    help: convert one of them, with .to(dtype) in PyTorch or a Cast node
  declared:
    text: >
      {name} is declared {expected}, but {subject} makes it {found}
    help: correct the declaration, or convert the value with a Cast node
  subgraph:
    text: >
      {subject} has {operand} and {other} for the same value, which must have one type
    help: convert one of them, with .to(dtype) in PyTorch or a Cast node
  logged-mixed:
    text: the {kind} node '{name}' has inputs of different dtypes, {type} and {value}
    help: &cast cast one operand in the model, as in a + b.to(a.dtype), and export again
    signatures:
      - of Optype ({kind}) bound to different types ({type} and {value} in node ({name})
  logged-invalid:
    text: the {kind} node '{name}' does not accept a {type}
    help: convert the operand with .to(dtype) in the model, or export at a higher opset
    signatures:
      - "Type Error: Type '{type}' of input parameter ({_}) of operator ({kind}) in node ({name}) is invalid"
      - "[ShapeInferenceError] (op_type:{kind}, node name: {name}): {_} has unsupported type: {type}"
  logged:
    text: "the data types in {subject} do not agree: {cause}"
    help: *cast
    signatures:
      - {says: "Type Error: {cause}", generic: true}
      - {says: "Type Error: Data in initializer {cause}", facts: {cause: "the initializer {cause}"}}
      - {says: "invalid model. Type Error: Type '{cause}", facts: {cause: "Type '{cause}"}}
      - {says: "[TypeInferenceError] {cause}"}
      - {says: "): {name} has inconsistent type {type}", facts: {cause: "the operand {name} is a {type}, unlike the others"}}
  logged-feed:
    text: the session is fed a {type}, but the model takes a {value}
    help: cast the array before session.run, as in x.astype(np.float32) or ids.astype(np.int64)
    signatures:
      - says: "Unexpected input data type. Actual: ({type}) , expected: ({value}))"
        facts: {value: "{value})"}
