version: 1
id: duplicate-name
level: error
summary: Two things in an ONNX model have a name that must be unique.
explanation: >
  Each value is defined once, and a node in a subgraph may not reuse a name from an enclosing graph.
  Nodes, initializers, attributes, functions and metadata keys are unique too. Merging two models
  without a prefix is the usual cause.
remedy: Rename one of them. onnx.compose.add_prefix renames a whole model.
examples:
  language: onnx
  failing: |
    <ir_version: 8, opset_import: ["" : 17]>
    main (float[2] x) => (float[2] y) {
      y = Neg (x)
      y = Relu (x)
    }
  passing: |
    <ir_version: 8, opset_import: ["" : 17]>
    main (float[2] x) => (float[2] y) {
      negated = Neg (x)
      y = Relu (negated)
    }
messages:
  value:
    text: >
      {subject} writes {name}, a name that {other} has already defined
    help: give the new value a name of its own, and update its readers
  node:
    text: >
      {subject} has the name of an earlier node, which ONNX Runtime refuses
    help: rename one of them, or clear their names
  entry:
    text: >
      {subject} has more than one {part} named {name}
    help: remove or rename one
  logged:
    text: the model has two things named '{name}'
    help: >
      give each of input_names and output_names a different name that the model does not use inside;
      in an edited model, rename one of the two
    signatures:
      - must be in single static assignment (SSA) form, however '{name}' has been used
      - Duplicate definition of name ({name})
      - Duplicate definition-site for ({name})
      - two nodes with same node name ({name})
      - "ValidationError: {name} initializer name is not unique"
