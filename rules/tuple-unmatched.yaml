version: 1
id: tuple-unmatched
level: error
about: [tuple]
summary: A tuple is unpacked where the exporter cannot see how it was built.
explanation: >
  The TorchScript exporter removes a tuple by matching each unpacking to a construction. A tuple
  that comes out of an `Optional`, or out of an operator, has none, and the export stops with "not
  matched to tuple construct".
remedy: >
  Use one `Optional` for each element, or start from tensors instead of `None`.
examples:
  language: python
  failing: |
    class Model(nn.Module):
        def forward(self, x):
            state: Optional[Tuple[Tensor, Tensor]] = None
            out = x[0]
            for step in range(x.size(0)):
                if state is not None:
                    hidden, cell = state
                    out = hidden * cell
                state = (out + x[step], out.tanh())
            return out

    model = torch.jit.script(Model())
  passing: |
    class Model(nn.Module):
        def forward(self, x):
            out = x[0]
            state = (out, torch.ones_like(out))
            for step in range(x.size(0)):
                hidden, cell = state
                out = hidden * cell
                state = (out + x[step], out.tanh())
            return out

    model = torch.jit.script(Model())
messages:
  optional:
    text: a {type} comes out of an Optional, so the exporter cannot match it to its construction
    help: start from a tuple of tensors instead of None, or use one Optional for each element
  carried:
    level: warning
    text: this loop carries a {type}; in this PyTorch release the export usually fails on that
    help: use a separate variable for each element
    probe: |
      @torch.jit.script
      def scan(x):
          state = (x, x.exp())
          for _ in range(x.size(0)):
              first, second = state
              state = (first + second, first)
          return state[0]

      scan(x)
  into-optional:
    text: a tuple is assigned to an {type}, where the exporter cannot flatten it
    help: start from a tuple of tensors instead of None, or use one Optional for each element
    probe: |
      @torch.jit.script
      def maybe(x):
          pair: Optional[Tuple[Tensor, Tensor]] = None
          if bool(x.sum() > 0):
              pair = (x.exp(), x.sin())
          if pair is None:
              x = x + 1
          return x

      maybe(x)
  operator:
    text: a {type} comes out of {op}, so the exporter cannot match it to its construction
    help: keep the elements in variables of their own
  logged:
    text: scripted code unpacks a tuple that came out of an Optional, or was nested across a branch or a loop
    help: use flat tuples or separate variables, and initialize them with tensors instead of None
    signatures:
      - not matched to tuple construct
