version: 1
id: dropped-update
level: warning
about: [hazard, wrong-values]
summary: The exporter silently drops an in-place change to a list or a tensor.
explanation: >
  In scripted code, the exporter understands `append`, `insert`, `pop`, `del`, `+=` and assignment
  to an item. It removes `extend`, `reverse`, `sort`, `remove` and `clear` as dead code, because
  they return nothing. The export succeeds, and the model computes with the list as it was before.
  It loses a write through any view but a slice, as in `x.view(-1)[i] = 0`, and the rescaling by an
  embedding's `max_norm`. Under tracing it also loses a write to a slice that was taken on an earlier
  line. Releases before 1.10 drop other in-place changes too. The dynamo exporter drops every update
  of a buffer.
remedy: >
  Use `append` or `+=`, or make a new value and assign it.
examples:
  language: python
  failing: |
    class Model(nn.Module):
        def forward(self, x):
            parts = [x]
            parts.extend([x.sin(), x.cos()])
            return torch.cat(parts)

    model = torch.jit.script(Model())
  passing: |
    class Model(nn.Module):
        def forward(self, x):
            parts = [x]
            parts += [x.sin(), x.cos()]
            return torch.cat(parts)

    model = torch.jit.script(Model())
messages:
  list:
    text: the exporter drops {op}, so the model will use {name} as it was before this line
    help: use append or +=, or build a new list
  slice:
    text: >
      this writes in place to a slice that was taken on another line, so in the exported model the
      original tensor does not change
    help: slice and write on one line, as x[:, :2] += y
  view:
    text: >
      this writes in place to a view; the exporter drops that, so the model will use {name} as it
      was before this line
    help: >
      index the tensor itself, as x[i, j] = y, or compute a new one from the view, as
      x = x.view(-1).index_fill(0, i, 0).view_as(x)
  max-norm:
    text: >
      max_norm rescales the embedding's rows in place; the exporter drops that, so the model will
      look up rows that were not rescaled
    help: >
      rescale them all before the export, with layer.weight.data =
      layer.weight.renorm(layer.norm_type, 0, layer.max_norm), and set layer.max_norm = None
  old-release:
    text: this PyTorch release drops {op}, so the model will use {name} as it was before this line
    help: compute a new value from supported operators, and assign it
  program-state:
    text: >
      this updates `{name}`, but an ONNX model has no state: every run will start from the value
      that it had at export time
    help: make it an input of forward and return its new value, or call model.eval() if only training needs it
  program-input:
    level: note
    text: this writes to the input `{name}`, which the ONNX model will leave as it is
    help: return the new value if the caller needs it
  state:
    text: >
      forward both reads and changes {name}, of type {type}; ONNX keeps no state, so the export
      fails, or the model starts from the saved value on every run
    help: pass the state in as an input, and return the new state as an output
behaviours:
  translates-in-place-updates:
    probe: |
      @torch.jit.script
      def bend(x):
          y = x.abs()
          y.lgamma_()
          return y + 1

      bend(x)
  translates-in-place-slices:
    probe: |
      @torch.jit.script
      def bend(x):
          y = x.abs()
          y[0].lgamma_()
          return y + 1

      bend(x)
  translates-item-updates:
    probe: |
      @torch.jit.script
      def bend(x):
          sizes = x.size()
          sizes[0] = x.lgamma().size(0)
          return x.reshape(sizes)

      bend(x)  # not 1.6: we take what the dropped update stores as live
phrases:
  the-value: the value
  viewed-tensor: the tensor behind the view
