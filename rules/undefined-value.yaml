version: 1
id: undefined-value
level: error
summary: An ONNX node or graph reads a value that is not there.
explanation: >
  A node may read its graph's inputs and initializers, the outputs of the nodes above it, and what
  an enclosing graph had made before the subgraph began. A graph's outputs must be its own values.
  Renaming, removing or appending nodes by hand is the usual cause.
remedy: Correct the name, or put the node that makes the value above those that read it.
examples:
  language: onnx
  failing: |
    <ir_version: 8, opset_import: ["" : 17]>
    main (float[2] x) => (float[2] y) {
      y = Relu (hidden)
      hidden = Neg (x)
    }
  passing: |
    <ir_version: 8, opset_import: ["" : 17]>
    main (float[2] x) => (float[2] y) {
      hidden = Neg (x)
      y = Relu (hidden)
    }
messages:
  nowhere:
    text: >
      {subject} reads {name}, which nothing defines
    help: add an input, an initializer or a node of that name, or correct the name
  later:
    text: >
      {subject} reads {name} before {other} makes it
    help: >
      sort the nodes so that each follows those that it reads, for example with Graph.sort() of
      onnx_ir; ONNX Runtime loads such a file as it is, and its float16 converter writes them
  cycle:
    text: >
      {subject} reads {name}, which {other} computes from its result, so the graph has a cycle
    help: give one of the two values another name, or write the feedback as a Loop
  out-of-scope:
    text: >
      {subject} reads {name}, which exists only inside {other}
    help: make it an output of that subgraph or function, and read the output
  output:
    text: >
      {subject} returns {name}, which nothing defines
    help: remove the output, or give its name to the value that it should be
  returned-input:
    text: "{subject} returns its input {name}, which ONNX Runtime refuses"
    help: pass it through an Identity node
  outer-output:
    text: >
      {subject} returns {name}, a value of an enclosing graph
    help: pass it through an Identity node inside the subgraph
  logged:
    text: a node reads the value '{name}', which no earlier node, input or initializer defines
    help: &check-file run `exportlint check --runtime onnxruntime model.onnx`, which lists every invalid node
    signatures:
      - Nodes in a graph must be topologically sorted, however input '{name}' of node
      - Node input '{name}' is not a graph input, initializer, or output of a previous node
      - Graph output '{name}' is not an output of any node in graph
      - Graph output ({name}) does not exist in the graph
  logged-cycle:
    text: the model's nodes form a cycle
    help: *check-file
    signatures: ["Error: the graph is not acyclic"]
