version: 1
id: fixed-axis
level: warning
about: [call]
summary: An axis that was asked to be dynamic has a fixed size.
explanation: >
  `torch.export` fixes an axis when the code needs its size as a Python int (`len(x)`, `int(...)`,
  `range`), when a weight's size ties it down, and often when its size in the sample is 0 or 1. With
  a named `Dim` the ONNX exporter then retries with the axis fixed, and the model refuses every
  other size. With `Dim.DYNAMIC`, a string or `dynamic_axes` it raises.
remedy: >
  Use a sample with a size of 2 or more, and `x.shape[0]` in place of `len(x)`; or leave the axis
  fixed.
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
    text: >
      axis {axis} of `{name}` was asked to be dynamic, but the model takes only the size {size}
    help: >
      where the code needs that size, use x.shape[{axis}], and not len(), int() or a Python loop
  came-out-one:
    text: >
      axis {axis} of `{name}` was asked to be dynamic, but came out fixed, since its size in the
      sample is {size}
    help: >
      export with a sample whose size there is 2 or more
  size-one:
    text: >
      axis {axis} of `{name}` is asked to be dynamic, but its size in the sample is {size}, which
      capture often takes as fixed
    help: >
      export with a sample whose size there is 2 or more
  only-static:
    level: error
    text: "the model exports with fixed sizes, but with these dynamic axes it raises: {exception}"
    help: >
      give each dynamic axis a size of 2 or more in the sample; then fix one axis after another to
      find the one at fault, or try a newer PyTorch or dynamo=False
  by-weight:
    text: >
      the features of this {type} follow axis {axis} of `{name}`, which is asked to be dynamic, but
      its weight takes only one size
    help: leave that axis fixed, or pool it to a fixed size first
  python-int:
    text: >
      this makes a Python int of a size that follows axis {axis} of `{name}`, so that dynamic axis
      comes out fixed, or the capture refuses it
    help: compute with x.shape[i] itself, and not with len(), int() or a Python loop
  logged-constant:
    level: error
    text: "{name} was asked to be dynamic, but the code works only with the size {size}"
    help: &free-axis >
      leave that axis fixed, or free the code from the size: no len(), int() or Python loop over it,
      no layer whose weights fix it, and a sample size of 2 or more
    signatures:
      - Constraints violated ({_} You marked {name} as dynamic but your code specialized it to be a constant ({size})
      - Constraints violated ({_} Not all values of {name} = {_} was inferred to be a constant ({size})
      - Constraints violated ({_} Not all values of RelaxedUnspecConstraint({name}) are valid because {_} was inferred to be a constant ({size})
  logged-constraint:
    level: error
    text: "the code does not work for all sizes that dynamic_shapes allows: {cause}"
    help: narrow the Dim as the exporter's "Suggested fixes" say, share one Dim among axes that are equal, or use Dim.AUTO
    signatures:
      - "Constraints violated ({_} - {cause}"
  logged-violated:
    level: error
    text: the code does not work for all sizes that dynamic_shapes allows
    help: *free-axis
    signatures:
      - Constraints violated (
      - in the specified range satisfy the generated guard
      - "ConstraintViolationError: "
      - Found the following conflicts between user-specified ranges and inferred ranges
