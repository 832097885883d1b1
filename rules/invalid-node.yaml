version: 1
id: invalid-node
level: error
about: [schema]
summary: An ONNX node's inputs, outputs or attributes do not match its operator's schema.
explanation: >
  Each version of an operator fixes how many inputs and outputs it has, and the names, types and
  values of its attributes. Several attributes, such as axes, became inputs in later opsets, so a
  model whose opset number was changed by hand fails here.
remedy: >
  Write the node as its opset defines it, or convert the original model with onnx.version_converter.
examples:
  language: onnx
  failing: |
    <ir_version: 8, opset_import: ["" : 18]>
    main (float[2,3] x) => (float[2,1] y) {
      y = ReduceMean <axes = [1]> (x)
    }
  passing: |
    <ir_version: 8, opset_import: ["" : 17]>
    main (float[2,3] x) => (float[2,1] y) {
      y = ReduceMean <axes = [1]> (x)
    }
messages:
  count:
    text: >
      {subject} has {found}, but {op} takes {expected}
    help: >
      its {part}s are: {names}
  call-count:
    text: "{subject} has {found}, but the function that it calls has {expected}"
    help: make the call and the function agree
  unnamed-attribute:
    text: "{subject} has an attribute with no name"
    help: build it with onnx.helper.make_attribute
  disconnected:
    text: >
      {subject} has neither inputs nor outputs
    help: remove it
  omitted:
    text: >
      {subject} leaves out its {part} {name}, which {op} requires
    help: name a value there; only an optional {part} may be the empty string
  unknown-attribute:
    text: >
      {subject} has the attribute {attribute}, which {op} does not take
    help: >
      its attributes are: {names}
  attribute-is-input:
    text: >
      {subject} has the attribute {attribute}, which {op} takes as an input
    help: >
      pass it as a constant in input {index}, counting from 0, or convert the original model with
      onnx.version_converter
  input-is-attribute:
    text: "{subject} has {attribute} as an input, which {op} takes as an attribute"
    help: import the later opset that the node was written for, or export again at this one
  missing-attribute:
    text: >
      {subject} lacks the attribute {attribute}, which {op} requires
    help: add it
  attribute-type:
    text: >
      {subject} gives {attribute} as {found}, but {op} takes {expected}
    help: >
      onnx.helper takes the type from the Python value, so write 1.0 for a float, 1 for an int and
      [1] for ints
  attribute-form:
    text: >
      {subject} declares {expected} for its attribute {attribute}, which holds {found}
    help: build it with onnx.helper.make_attribute
  attribute-value:
    text: >
      {subject} has {attribute} = {found}, but it must be {expected}
    help: change the attribute
  one-of:
    text: >
      {subject} must have exactly one of {names}
    help: give one, and leave the others out
  carried:
    text: "{subject} has {found}, but carries {expected} values"
    help: give it, and its body, an output for each carried value
  subgraph:
    text: >
      {subject} needs {expected} in its {attribute}, which has {found}
    help: make the subgraph's inputs and outputs line up with the node's
  logged:
    text: "a node does not match its operator's schema: {cause}"
    help: run `exportlint check --runtime onnxruntime model.onnx`, which lists every invalid node
    signatures:
      - {says: "Unrecognized attribute: {name} for operator {kind}", facts: {cause: "{kind} has no attribute {name} at this opset"}}
      - {says: "Required attribute '{name}' is missing", facts: {cause: "the attribute {name} is missing"}}
      - {says: "Mismatched attribute type in {value}", facts: {cause: "an attribute has the wrong type: {value}"}}
      - {says: "type field and data field mismatch in attribute {name}", facts: {cause: "the type and the data disagree in the attribute {name}"}}
      - {says: " has {role} size {count} not in range [{limit}]", facts: {cause: "it has {count} {role}s, but takes {limit}"}}
      - {says: "is marked single but has an empty string in the graph", facts: {cause: a required input is left out}}
