version: 1
id: dropped-update
level: warning
summary: The exporter silently leaves out a change to a list or a tensor.
explanation: >
  In scripted code, the exporter understands `append`, `insert`, `pop`, `del`, `+=` and assignment
  to an item. It removes `extend`, `reverse`, `remove` and `clear` as dead code, because they
  return nothing. The export succeeds, and the model computes with the list as it was before.
  Releases before 1.10 also drop some in-place operators on tensors.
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
  tensor:
    text: this release drops {op}, so the model will use {name} as it was before this line
    help: compute a new tensor from supported operators, and assign it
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
