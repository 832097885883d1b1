version: 1
id: type-mismatch
level: error
summary: An ONNX node is given, or declared to give, a type that it cannot have.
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
