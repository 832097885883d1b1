version: 1
rules:
  autograd-function:
    no-symbolic:
      level: error
      text: "`{name}` is an autograd Function without a symbolic method, which this release needs"
      help: add a static symbolic(g, ...) method, or upgrade to PyTorch 2, which translates the body
  complex-tensor:
    sample:
      text: the input `{name}` is a complex tensor, which this exporter cannot translate
      help: pass torch.view_as_real of it, and compute with the real and imaginary parts
  fixed-axis:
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
  frozen-value:
    dynamic-size:
      text: >
        the model keeps the sample's size here, though it follows axis {axis} of `{name}`, which is
        dynamic
      help: compute with x.shape[i] itself, and not with len(), int(), math or torch.tensor
    dynamic-branch:
      text: >
        the model keeps the branch that the sample's size took here, though axis {axis} of `{name}`
        is dynamic
      help: make one arm serve every size, or move the branch into a function under torch.jit.script
    dynamic-loop:
      text: >
        the model keeps the sample's number of trips here, though that follows axis {axis} of
        `{name}`, which is dynamic
      help: &loop work on the whole tensor, or move the loop into a function under torch.jit.script
    data-loop:
      text: the model keeps the sample's number of trips here, so it is wrong for inputs that give another
      help: *loop
    rebuilt-tensor:
      text: this makes a constant of the sample's values, so the model ignores its input here
      help: use the tensor itself, or join several with torch.stack
  incomplete-analysis:
    large-model:
      level: note
      text: the model's code is too large or too deep to follow to its end, so part of it was not checked
      help: check the real export with `exportlint run`
    syntax-error:
      text: "this statement was not checked, since it cannot be parsed: {cause}"
      help: correct its syntax
  needs-static-size:
    dynamic-pool:
      level: error
      text: "{op} exports only while the pooled axes have fixed sizes, and one of them is dynamic"
      help: leave those axes out of dynamic_axes, pool to size 1, or pass dynamo=True
    dynamic-channels:
      level: error
      text: "{op} has no weight, so it needs the number of channels, and that axis is dynamic"
      help: leave that axis out of dynamic_axes
    dynamic-unfold:
      level: error
      text: "{op} exports only while the unfolded axis has a fixed size, and it is dynamic"
      help: leave that axis out of dynamic_axes, or use F.unfold
  non-constant-argument:
    traced-kernel:
      text: the kernel size is computed from a tensor's size, which under tracing is no Python int
      help: write int(x.size(d)), which fixes the sample's size, or use adaptive pooling to size 1
  removed-api:
    moved-cache:
      level: warning
      text: >
        {function} has {name} in transformers {lowest} but not in {release}, where this import fails
      help: import it from {value}
    removed-cache:
      level: warning
      text: >
        {function} has {name} in transformers {lowest} but not in {release}, where this import fails
      help: use DynamicCache or StaticCache, which take the model's config, or pin transformers
  uncapturable-code:
    listed-layer:
      text: >
        this calls the {type} of line {line}, which the model keeps in a plain list or dict; its
        weights are then no parameters, and the tracer refuses them
      help: keep the layers in nn.ModuleList or nn.ModuleDict
