version: 1
id: tuple-not-forwarded
level: error
about: [tuple]
summary: A tuple goes into, or comes out of, an operator that does not forward tuples.
explanation: >
  ONNX has no tuples, so the TorchScript exporter flattens each one. It can do that across branches,
  loops, inputs and outputs, but not inside a list, a dict or a call of `print`. The export then
  stops with "Couldn't lower all tuples" or, up to PyTorch 1.9, "tuple appears in op that does not
  forward tuples". Only scripted code is affected: tracing never records a Python container.
remedy: >
  Keep one container for each element of the tuple, or stack the elements into one tensor.
examples:
  language: python
  failing: |
    class Model(nn.Module):
        def forward(self, x):
            spans: List[Tuple[Tensor, Tensor]] = []
            for row in x.unbind(0):
                spans.append((row.min(), row.max()))
            return spans[0][1] - spans[-1][0]

    model = torch.jit.script(Model())
  passing: |
    class Model(nn.Module):
        def forward(self, x):
            lows, highs = [], []
            for row in x.unbind(0):
                lows.append(row.min())
                highs.append(row.max())
            return highs[0] - lows[-1]

    model = torch.jit.script(Model())
messages:
  into-list:
    text: a {type} is put in a list, where the exporter cannot flatten it
    help: keep one list for each element of the tuple, or store torch.stack of the elements
  into-dict:
    text: a {type} is put in a dict, where the exporter cannot flatten it
    help: keep the elements in variables of their own
  into-print:
    text: a {type} is printed, and the exporter fails on the tuple before it removes the print
    help: remove the print, or print the elements one by one
  into-operator:
    text: a {type} is passed to {op}, which does not forward tuples
    help: pass the elements one by one, or as a list
  out-of-container:
    text: a {type} is read from a container of tuples, which ONNX cannot hold
    help: pass one list for each element of the tuple, or a tuple of tuples of fixed length
  function-result:
    text: "{name} returns a tuple, which this PyTorch release cannot export even with a symbolic method"
    help: upgrade PyTorch, or return one tensor and split it outside the Function
    probe: |
      class Halves(torch.autograd.Function):
          @staticmethod
          def forward(ctx, x):
              return x + 1, x - 1

          @staticmethod
          def symbolic(g, x):
              return g.op("Abs", x), g.op("Neg", x)

      Halves.apply(x)
  logged:
    text: >
      scripted code keeps a tuple in a list or a dict, or passes it to an operator, where the
      exporter cannot flatten it
    help: &separate keep one container for each element of the tuple, or stack the elements into one tensor
    signatures:
      - Couldn't lower all tuples
      - says: symbolic for __getitem__ produced an incorrect number of outputs
  logged-operator:
    text: scripted code passes a tuple to {kind}, which does not forward tuples
    help: *separate
    signatures:
      - says: Couldn't lower all tuples
        after: "does not forward tuples, unsupported kind: {kind} (function"
      - "does not forward tuples, unsupported kind: {kind}"
  logged-function:
    about: [function-result]
    text: an autograd Function returns a tuple, which this PyTorch release cannot export even with a symbolic method
    help: upgrade PyTorch, or return one tensor and split it outside the Function
    signatures:
      - "does not forward tuples, unsupported kind: prim::PythonOp"
  logged-old:
    about: [function-result]
    text: a tuple reaches an operator that does not forward tuples; usually an autograd Function returns it
    help: upgrade PyTorch, return one tensor from the Function, and do not wrap the model in DataParallel
    signatures:
      - tuple appears in op that does not forward tuples
      - tuple appears in op{_} this op does not forward tuples
behaviours:
  refuses-dead-tuples:
    probe: |
      @torch.jit.script
      def centre(x):
          spans = [(x.min(), x.max())]
          return x.relu(), spans[0][1]

      centre(x)[0]
