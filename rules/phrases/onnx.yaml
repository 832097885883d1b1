# Parts of the messages about ONNX models.
version: 1
phrases:
  # What an operator asks of an argument, as the messages of invalid-node end.
  within-input-count: from 1 to the count of its inputs
  a-tensor-type: one of the types of onnx.TensorProto
  no-repeats: free of repeats
  no-negative-numbers: free of negative numbers
  values-attributes: the attributes values_*
  value-attributes: the attributes that give a value
  one-element: a tensor of shape [1]
  not-zero: other than 0
  no-negative-sizes: free of negative sizes
  not-last-axis: another axis than the last
  positive: more than 0
  scales-and-sizes: the inputs scales and sizes
  no-zeros: free of zeros
  zero-for-one-output: 0 for a node with one output
  one-for-three-outputs: 1 for a node with three outputs
  no-negative-axes: free of negative axes
  split-and-num-outputs: the input split and the attribute num_outputs
  not-time-axis: another axis than time_axis
  equation-of-letters: made of letters, with at most one ellipsis in each term
  equation-of-known-labels: one whose output has only labels of its inputs
  equation-with-every-term: one with a term for each input
  heads-for-rank-three: 1 or more for inputs of rank 3
  one-inferred-size: free of negative sizes, except for one -1
  no-zeros-past-rank: free of zeros past the input's last axis
  input-and-type: an input and the attribute type
  auto-pad-and-pads: the attributes auto_pad and pads
  below-kernel: smaller than kernel_shape
  type-of-operand: the type of {operand}
  as-wide-as-operand: a type as wide as {operand}
  within-axis-of-operand: from 0 to the size of that axis of {operand}
  adds-up: a list that adds up to {size}, the size of that axis
  output-count: "{count}, the count of its outputs"
  # How a part of a model is named. The {op} of a node ends in a space, or is empty.
  named-node: "{op}node {name}"
  unnamed-node: the {op}node {name}
  unnamed-node-brief: the one {name}
  node-by-output: for {name}
  node-by-number: number {index}
  node-in-function: "{subject} in function {function}"
  node-in-call: "{subject} in function {function}, called by the node {other},"
  the-graph: the graph
  part-of: the {part} of {subject}
  tensor-of: the tensor of {subject}
  named-tensor-of: tensor {name} of {subject}
  inner-type: type for its elements
  # The types that an operator takes.
  form-tensor: "{names}"
  form-sequence: sequences of {names}
  form-optional: optionals of {names}
  form-optional-sequence: optional sequences of {names}
  form-sparse: sparse {names}
  form-int-map: maps from int64 to {names}
  form-string-map: maps from string to {names}
  form-int-maps: sequences of maps from int64 to {names}
  form-string-maps: sequences of maps from string to {names}
  same-types: those
