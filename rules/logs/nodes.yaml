# How the runtimes' errors name a node of the model. {name} is the node's name, {value} that of its
# output, and {kind} its operator. The first that matches counts.
version: 1
entries:
  # TensorRT
  - "In node {_} with name: {name} and operator: {kind} ("
  - '--- Begin node ---{_} name: "{name}" op_type: "{kind}"'
  - 'parsing node number {_} [{kind} -> "{value}"]'
  - "parsing node number {_} [{kind}]"
  - "Invalid Node - {name}"
  # OpenVINO
  - "ONNX node '<Node({kind}): {name}>'"
  - "Unsupported operation of type: {_} name: {name}" # Its types are not ONNX's.
  - "[CPU] {_} node with name '{name}'"
  - "No conversion rule found for operations: {kind}-"
  - "does not support the following ONNX operations: {kind}"
  # ONNX Runtime and its web backends
  - 'Kernel "[{kind}] {name}" failed'
  - "cannot resolve operator '{kind}'"
  - "Failed to find kernel for {kind}({_} (node:'{name}'"
  - "Provider type for {kind} node with name '{name}'"
  - "Provider type for {kind} node"
  - "while running {kind} node. Name:'{name}'"
  - "while running Node: {name} Status"
  - 'In Node, ("{name}", {kind},'
  - "Node ({name}) Op ({kind})"
  - "(op_type:{kind}, node name: {name})"
  - "Name: {name} OpType: {kind}"
