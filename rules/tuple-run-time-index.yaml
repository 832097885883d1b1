version: 1
id: tuple-run-time-index
level: error
about: [tuple]
summary: A tuple is indexed by a value that is not a constant.
explanation: >
  The TorchScript exporter replaces `t[i]` by the element itself, so it must know `i`. It stops
  with "tuple index with non-constant index" otherwise. It does this before it folds constants, so
  in a scripted function that a traced model calls, even `t[n - 1]` with a constant `n` fails, and
  so does an index in a branch that never runs.
remedy: >
  Index a tensor or a list instead of the tuple.
examples:
  language: python
  failing: |
    class Model(nn.Module):
        def forward(self, x, count):
            views = (x.exp(), x.abs())
            return views[int(count)]

    model = torch.jit.script(Model())
  passing: |
    class Model(nn.Module):
        def forward(self, x, count):
            views = torch.stack((x.exp(), x.abs()))
            return views[int(count)]

    model = torch.jit.script(Model())
messages:
  index:
    text: a {type} is indexed by a value that is not a constant
    help: >
      index torch.stack of the elements (torch.tensor for numbers), or a list of them if their
      shapes differ
  logged:
    text: scripted code indexes a tuple by a value that is not a constant
    help: index torch.stack of the elements (torch.tensor for numbers), or a list of them if their shapes differ
    signatures:
      - tuple index with non-constant index
behaviours:
  lowers-tuples-before-folding:
    probe: |
      @torch.jit.script
      def pick(x, n: int):
          return (x.exp(), x.abs())[n - 1]

      pick(x, 1)
