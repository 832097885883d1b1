version: 1
id: fixed-axis
level: warning
about: [call]
summary: A dimension that was marked dynamic is specialized to a fixed size.
explanation: >
  `torch.export` specializes a dimension to a constant when the code needs its size as a Python int
  (`len(x)`, `int(...)`, `range`), when it must match a weight's shape, and often when its size in
  the sample input is 0 or 1. With a named `Dim` the ONNX exporter then retries with a static shape,
  and the model rejects every other size. With `Dim.DYNAMIC`, a string or `dynamic_axes` it raises
  "Constraints violated".
remedy: >
  Use a sample input with a size of 2 or more, and `x.shape[0]` in place of `len(x)`; or leave the
  dimension static.
examples:
  language: script
  failing: |
    import torch

    class Model(torch.nn.Module):
        def forward(self, x):
            return x * 2

    batch = torch.export.Dim("batch")
    torch.export.export(Model().eval(), (torch.ones(1, 3),), dynamic_shapes=({0: batch},))
  passing: |
    import torch

    class Model(torch.nn.Module):
        def forward(self, x):
            return x * 2

    batch = torch.export.Dim("batch")
    torch.export.export(Model().eval(), (torch.ones(2, 3),), dynamic_shapes=({0: batch},))
messages:
  came-out-fixed:
    text: dimension {axis} of `{name}` is marked dynamic, but the exported model takes only the size {size}
    help: where the code needs that size, use x.shape[{axis}], not len(), int() or a Python loop
  came-out-one:
    text: >
      dimension {axis} of `{name}` is marked dynamic, but was exported as static, since its size in
      the sample input is {size}
    help: export with a sample input whose size in that dimension is 2 or more
  size-one:
    text: >
      dimension {axis} of `{name}` is marked dynamic, but its size in the sample input is {size},
      which torch.export often specializes to a constant
    help: export with a sample input whose size in that dimension is 2 or more
  only-static:
    level: error
    text: "the model exports with static shapes, but with these dynamic dimensions it raises: {exception}"
    help: >
      give each dynamic dimension a size of 2 or more in the sample input; then make them static one
      at a time to find the one at fault, or try a newer PyTorch or dynamo=False
  by-weight:
    text: >
      the input features of this {type} depend on dimension {axis} of `{name}`, which is marked
      dynamic, but its weight has a fixed shape
    help: leave that dimension static, or pool it to a fixed size first, as with nn.AdaptiveAvgPool2d(1)
  python-int:
    text: >
      this converts a size that depends on dimension {axis} of `{name}` to a Python int, so that
      dynamic dimension is specialized to a constant, or torch.export raises
    help: compute with x.shape[i] itself, not with len(), int() or a Python loop
  logged-constant:
    level: error
    text: "{name} is marked dynamic, but the code specializes it to the constant {size}"
    help: &free-axis >
      use a sample size of 2 or more, and x.shape[i] in place of len(), int() or a Python loop over
      that dimension; if a layer's weights fix its size, leave it static
    signatures:
      - You marked {name} as dynamic but your code specialized it to be a constant ({size})
      - Not all values of {name} = {_} was inferred to be a constant ({size})
      - Not all values of RelaxedUnspecConstraint({name}) are valid because {_} was inferred to be a constant ({size})
  logged-dimension:
    level: error
    text: dimension {axis} of `{name}` is marked dynamic, but the code specializes it to the constant {size}
    help: *free-axis
    signatures:
      - You marked {name}.size()[{axis}] as dynamic but your code specialized it to be a constant ({size})
      - Not all values of {_} = {name}.size()[{axis}] in the specified range are valid because {_} was inferred to be a constant ({size})
      - Not all values of RelaxedUnspecConstraint({name}.size()[{axis}]) are valid because {_} was inferred to be a constant ({size})
      - inferred a static shape of {size} for dimension {name}.shape[{axis}]
      - specialized due to hint of {size} for dimension {name}.shape[{axis}]
  logged-constraint:
    level: error
    text: "the code does not work for all shapes that dynamic_shapes allows: {cause}"
    help: >
      narrow the Dim as the exporter's "Suggested fixes" say; or use Dim.AUTO, which takes the range
      that the code allows; or share one Dim among dimensions that are equal
    signatures:
      - {says: "Constraints violated ({_} - {cause}", generic: true}
      - {says: "user-specified ranges and inferred ranges{_} - {cause}", generic: true}
      - says: Not all values of {value} in the specified range{_} satisfy the generated guard {condition}
        facts: {cause: "not all values of {value} in its range satisfy the guard {condition}"}
        generic: true
  logged-violated:
    level: error
    text: the code does not work for all shapes that dynamic_shapes allows
    help: *free-axis
    signatures:
      - {says: Constraints violated (, generic: true}
      - {says: in the specified range satisfy the generated guard, generic: true}
      - {says: "ConstraintViolationError: ", generic: true}
      - {says: Found the following conflicts between user-specified ranges, generic: true}
