version: 1
id: tuple-nested
level: error
about: [tuple]
summary: In scripted code, a nested tuple is assigned in a branch or updated in a loop.
explanation: >
  The TorchScript exporter flattens a tuple only one level deep where it crosses an `if` or a loop.
  The inner tuple stays, and the export stops with "not matched to tuple construct" or an internal
  assertion. A recurrent state such as `(output, (hidden, cell))` is the usual cause.
remedy: >
  Use a flat tuple, or separate variables, and nest them again afterwards.
examples:
  language: python
  failing: |
    class Model(nn.Module):
        def forward(self, x):
            carry = (x[0], (x[1], x[2]))
            for step in range(x.size(0)):
                out, (hidden, cell) = carry
                carry = (out + hidden, (cell, x[step]))
            return carry[0]

    model = torch.jit.script(Model())
  passing: |
    class Model(nn.Module):
        def forward(self, x):
            out, hidden, cell = x[0], x[1], x[2]
            for step in range(x.size(0)):
                out, hidden, cell = out + hidden, cell, x[step]
            return out

    model = torch.jit.script(Model())
messages:
  branch:
    text: this branch yields a {type} inside another tuple, and only the outer one is flattened
    help: assign separate variables in the if and the else, and build the nested tuple after them
    probe: |
      @torch.jit.script
      def choose(x):
          if bool(x.sum() > 0):
              state = (x + 1, (x.exp(), x.sin()))
          else:
              state = (-x, (x.cos(), x.abs()))
          return state[0] + state[1][0] * state[1][1]

      choose(x)
  loop:
    text: this loop carries a {type} inside another tuple, and only the outer one is flattened
    help: carry separate variables, and build the nested tuple after the loop
    probe: |
      @torch.jit.script
      def scan(x):
          state = (x, (x.exp(), x.sin()))
          for _ in range(x.size(0)):
              state = (state[0] + state[1][0], (state[1][1], state[0]))
          return state[0]

      scan(x)
  logged:
    text: in scripted code, a nested tuple is assigned in a branch or updated in a loop
    help: use a flat tuple, or separate variables, and nest them again afterwards
    signatures:
      - blockOutputs.size() == node->outputs().size()
      - outerNode->outputs().size() == node->inputs().size()
