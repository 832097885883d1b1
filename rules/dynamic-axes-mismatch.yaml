version: 1
id: dynamic-axes-mismatch
level: error
about: [call, hazard]
summary: The `dynamic_axes` or `dynamic_shapes` of the call do not match the inputs.
explanation: >
  `dynamic_axes` is keyed by `input_names` and `output_names`; the TorchScript exporter ignores any
  other key. `dynamic_shapes` mirrors the inputs: a tuple with one entry for each, or a dict keyed
  by the parameter names of `forward`, nested as the inputs are. The dynamo exporter converts the
  first to the second by order, with one entry for every flattened input, tensor or not.
remedy: >
  With the dynamo exporter use `dynamic_shapes`, with None for each input that has no dynamic
  dimension: `dynamic_shapes=({0: "batch"}, None)`.
examples:
  language: script
  failing: |
    import torch

    class Model(torch.nn.Module):
        def forward(self, x):
            return x * 2

    torch.onnx.export(Model().eval(), (torch.ones(2, 3),), "model.onnx", input_names=["image"],
                      dynamic_shapes={"image": {0: "batch"}}, dynamo=True)
  passing: |
    import torch

    class Model(torch.nn.Module):
        def forward(self, x):
            return x * 2

    torch.onnx.export(Model().eval(), (torch.ones(2, 3),), "model.onnx", input_names=["image"],
                      dynamic_shapes={"x": {0: "batch"}}, dynamo=True)
messages:
  unknown-name:
    level: warning
    about: [unknown-name]
    text: >
      "{name}" in dynamic_axes is not in input_names or output_names, so those dimensions stay fixed
    help: "use a name from input_names or output_names: [{names}]"
  not-an-index:
    text: >
      the axes of "{name}" in dynamic_axes must be integers
    help: >
      write them as "{name}": {value}
  no-such-axis:
    text: "`{name}` has {count}, so there is no dimension {axis} to make dynamic"
    help: dimensions count from 0, so the last one is x.dim() - 1
  ignored-axis:
    level: warning
    text: "`{name}` has {count}, so dimension {axis} cannot be made dynamic"
    help: dimensions count from 0, so the last one is x.dim() - 1
  unconvertible:
    text: >
      the dynamo exporter cannot convert dynamic_axes: with input_names it covers {count}, but the
      inputs flatten to {limit}
    help: >
      pass dynamic_shapes={shapes} instead
  out-of-order:
    level: warning
    text: >
      the dynamo exporter applies dynamic_axes in the order of its keys, so the axes of "{name}" go
      to "{value}"
    help: >
      list every input in dynamic_axes, in the order of input_names, or use dynamic_shapes
  shifts-keyword:
    level: warning
    text: >
      with dynamic_axes the dynamo exporter passes keyword inputs by position, so `{name}` goes to
      the parameter `{value}`
    help: >
      pass dynamic_shapes={shapes} instead
  wrong-keys:
    text: >
      the keys of dynamic_shapes must be the parameters of forward that get an input, [{names}], not
      [{keys}]
    help: use those keys, with None for an input that has no dynamic dimension, or pass a tuple in that order
  wrong-count:
    text: >
      dynamic_shapes has {count} for {name}, but the sample has {limit}
    help: >
      give one entry for each of [{names}], with None where nothing is dynamic
  wrong-nesting:
    text: >
      `{name}` is a {type}, but its entry in dynamic_shapes is a {value}
    help: give dynamic_shapes the same structure of tuples, lists and dicts as the inputs
  needs-dynamo:
    text: >
      the TorchScript exporter does not take dynamic_shapes
    help: >
      use dynamic_axes={"input": {0: "batch"}} with input_names=["input"], or pass dynamo=True
    signatures:
      - The exporter only supports dynamic shapes through parameter dynamic_axes when dynamo=False
  wrong-rank:
    text: "`{name}` has {limit}, but its entry in dynamic_shapes has {count}"
    help: >
      give one item for each dimension, or a dict such as {0: "batch"}
  no-names:
    level: warning
    about: [unknown-name]
    text: >
      the call has no input_names or output_names, so "{name}" in dynamic_axes matches nothing, and
      those dimensions stay fixed
    help: pass input_names and output_names, with "{name}" at the position of that tensor
  logged-unknown-name:
    level: warning
    text: >
      "{name}" in dynamic_axes is not in input_names or output_names, so those dimensions stay fixed
    help: use the same name in input_names or output_names as in dynamic_axes
    signatures:
      - warns: Provided key {name} for dynamic axes is not a valid input/output name
  logged-not-an-index:
    text: the axes in dynamic_axes must be integers
    help: 'write each entry as "input": {0: "batch"}, or as "input": [0]'
    signatures:
      - The type of axis index is expected to be an integer
      - The axis in dynamic_axes must be in the form of
      - Unsupported dynamic_axes format
      - "_jit_pass_onnx_set_dynamic_input_shape(): incompatible function arguments"
  logged-no-such-axis:
    text: dynamic_axes or dynamic_shapes names a dimension that the input does not have
    help: count the dimensions from 0, and check that input_names is in the order of the inputs
    signatures:
      - Dynamic shape axis should be no more than the shape dimension for
      - to have the same length as the actual tensor shape
  logged-unconvertible:
    text: the dynamo exporter cannot convert dynamic_axes, since input_names does not cover the flattened inputs
    help: >
      pass dynamic_shapes, with the structure of the inputs and None for each non-tensor, as in ({0:
      "batch"}, None); or pass dynamo=False
    signatures:
      - Failed to convert 'dynamic_axes' to 'dynamic_shapes'
  logged-wrong-keys:
    text: the keys of dynamic_shapes must be the parameters of forward that get an input, [{names}], not [{keys}]
    help: use those keys, with None for an input that has no dynamic dimension, or pass a tuple in that order
    signatures:
      - its top-level keys must be the arg names [{names}] of `inputs`, but here they are [{keys}]
  logged-structure:
    text: "dynamic_shapes does not have the same structure as the inputs: {cause}"
    help: >
      give one entry for each input, in the same tuples, lists and dicts, with None where nothing is
      dynamic, as in ({0: "batch"}, None)
    signatures:
      - "Detected mismatch between the structure of `{_}` and `dynamic_shapes`: {cause}"
  logged-entry:
    text: "an entry of dynamic_shapes is not valid: {exception}"
    help: 'give each tensor a dict such as {0: torch.export.Dim.DYNAMIC}, and everything else None'
    signatures:
      - " specified at `dynamic_shapes"
      - Found different definitions {_} for the same symbolic dimension
      - Unable to specify input integers as dynamic through named Dims
      - Only increasing linear operations with integer coefficients are supported
      - Expected shape[{_} of input Tensor to be of the form
      - Dim name must be a valid identifier
      - Failed to convert dynamic_shapes to dynamic_axes
phrases:
  may-fall-back: the export fails, or falls back to static shapes
  all-inputs: the inputs
  overlooked-in-output: only the dynamo exporter ignores that for an output
  entry-for-each-parameter: "{...}, with an entry for each parameter,"
