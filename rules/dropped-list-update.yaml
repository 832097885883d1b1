version: 1
id: dropped-list-update
level: warning
summary: The exporter silently leaves out a change to a list.
explanation: >
  In scripted code, the exporter understands `append`, `insert`, `pop`, `del`, `+=` and assignment
  to an item. It removes `extend`, `reverse`, `remove` and `clear` as dead code, because they
  return nothing. The export succeeds, and the model computes with the list as it was before.
remedy: >
  Use `append` or `+=`, or build a new list.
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
  dropped:
    text: the exporter drops {op}, so the model will use {name} as it was before this line
    help: use append or +=, or build a new list
