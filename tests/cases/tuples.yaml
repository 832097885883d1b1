list-literal-in-function: |
  # torch: 1.8 1.10 2.13
  @torch.jit.script
  def area(x):  # hidden from users
      sides = [(x.min(), x.max()), (x.mean(), x.sum())]  # error[tuple-not-forwarded]
      low, high = sides[1]
      return high - low

  area(x)

list-literal-folded-by-freezing: |
  class Model(nn.Module):
      def forward(self, x):
          sides = [(x.min(), x.max()), (x.mean(), x.sum())]
          low, high = sides[1]
          return high - low

  model = torch.jit.script(Model())

appended-in-loop: |
  # torch: 1.6 2.13
  class Model(nn.Module):
      def forward(self, x):
          kept: List[Tuple[Tensor, int]] = []
          for i in range(x.size(0)):
              kept.append((x[i], i))  # error[tuple-not-forwarded]
          row, n = kept[-1]
          return row * n

  model = torch.jit.script(Model())

appended-in-unrolled-loop: |
  class Model(nn.Module):
      def forward(self, x):
          kept: List[Tuple[Tensor, Tensor]] = []
          for i in range(2):
              kept.append((x[i], x[i + 1]))
          a, b = kept[1]
          return a * b

  model = torch.jit.script(Model())

dead-list-is-harmless: |
  # torch: 1.10 2.13
  @torch.jit.script
  def both(x):
      spans = [(x.min(), x.max())]
      return x.relu(), spans[0][0]

  both(x)[0]

dead-list-is-fatal-in-old-releases: |
  # torch: 1.8
  @torch.jit.script
  def both(x):  # hidden from users
      spans = [(x.min(), x.max())]  # error[tuple-not-forwarded]
      return x.relu(), spans[0][0]

  both(x)[0]

stored-in-dict: |
  class Model(nn.Module):
      def forward(self, x):
          cache: Dict[str, Tuple[Tensor, Tensor]] = {}
          cache["kv"] = (x.exp(), x.sin())  # error[tuple-not-forwarded]
          k, v = cache["kv"]
          return k * v

  model = torch.jit.script(Model())

printed: |
  class Model(nn.Module):
      def forward(self, x):
          print((x.min(), x.max()))  # error[tuple-not-forwarded]
          return x + 1

  model = torch.jit.script(Model())

elements-printed: |
  class Model(nn.Module):
      def forward(self, x):
          print(x.min(), x.lgamma())
          return x + 1

  model = torch.jit.script(Model())

formatted-in-assertion: |
  class Model(nn.Module):
      def forward(self, x):
          assert x.size(0) > 1, "bad sizes {}".format((x.size(0), x.size(1)))
          return x + 1

  model = torch.jit.script(Model())

list-of-tuples-input: |
  class Model(nn.Module):
      def forward(self, x, past: List[Tuple[Tensor, Tensor]]):
          for k, v in past:  # error[tuple-not-forwarded]
              x = x * k + v
          return x

  model = torch.jit.script(Model())
  inputs = (torch.ones(4), [(torch.ones(4), torch.ones(4))])

nested-input-and-output: |
  # torch: 1.10 2.13
  class Model(nn.Module):
      def forward(self, x, past: Tuple[Tuple[Tensor, Tensor], Tensor]):
          (k, v), bias = past
          return x * k, (v, (bias + x,))

  model = torch.jit.script(Model())
  inputs = (torch.ones(4), ((torch.ones(4), torch.ones(4)), torch.ones(4)))

function-result-in-1.6: |
  # torch: 1.6
  class Pair(torch.autograd.Function):
      @staticmethod
      def forward(ctx, x):
          return x.abs(), -x

      @staticmethod
      def symbolic(g, x):
          return g.op("Abs", x), g.op("Neg", x)

  Pair.apply(x)  # error[tuple-not-forwarded] warning[autograd-function]

function-result-in-1.8: |
  # torch: 1.8
  class Pair(torch.autograd.Function):
      @staticmethod
      def forward(ctx, x):
          return x.abs(), -x

      @staticmethod
      def symbolic(g, x):
          return g.op("Abs", x), g.op("Neg", x)

  Pair.apply(x)  # warning[autograd-function]

index-from-size: |
  class Model(nn.Module):
      def forward(self, x):
          choices = (x.exp(), x.sin())
          return choices[x.size(0) % 2]  # error[tuple-run-time-index]

  model = torch.jit.script(Model())

index-before-folding: |
  @torch.jit.script
  def pick(x, n: int):
      choices = (x.exp(), x.sin())
      chosen = choices[n - 1]  # error[tuple-run-time-index]
      return chosen

  pick(x, 1)

index-folded-first-in-1.6: |
  # torch: 1.6
  @torch.jit.script
  def pick(x, n: int):
      return (x.exp(), x.sin())[n - 1]

  pick(x, 1)

index-by-attribute: |
  class Model(nn.Module):
      def __init__(self):
          super().__init__()
          self.level = 1
          self.strides = (8, 16)

      def forward(self, x):
          return (x.exp(), x.sin())[self.level] * self.strides[self.level - 1]

  model = torch.jit.script(Model())

index-by-unrolled-counter: |
  class Model(nn.Module):
      def forward(self, x):
          views = (x.exp(), x.sin(), x.cos())
          for i in range(3):
              x = x + views[i]
          return x

  model = torch.jit.script(Model())

index-by-real-counter: |
  class Model(nn.Module):
      def forward(self, x):
          views = (x.exp(), x.sin(), x.cos())
          for i in range(x.size(0)):
              view = views[i]  # error[tuple-run-time-index]
              x = x + view
          return x

  model = torch.jit.script(Model())

negative-index-and-slice: |
  @torch.jit.script
  def last(x):
      views = (x.lgamma(), x.sin(), x.cos())
      return views[-1] + views[1:][0]

  last(x)

flat-through-branch-with-dead-element: |
  @torch.jit.script
  def choose(x):
      if bool(x.sum() > 0):
          pair = (x.exp(), x.lgamma())
      else:
          pair = (x.sin(), x.cos())
      return pair[0]

  choose(x)

flat-through-branch-with-live-element: |
  @torch.jit.script
  def choose(x):
      if bool(x.sum() > 0):
          pair = (x.exp(), x.lgamma())  # error[unsupported-operator]
      else:
          pair = (x.sin(), x.cos())
      return pair[1]

  choose(x)

flat-through-loop: |
  class Model(nn.Module):
      def forward(self, x):
          state = (x[0], x[1])
          for t in range(x.size(0)):
              state = (state[1] + x[t], state[0])
          return state

  model = torch.jit.script(Model())

nested-through-branch: |
  class Model(nn.Module):
      def forward(self, x):
          if bool(x.sum() > 0):  # error[tuple-nested]
              state = (x, (x.exp(), x.sin()))
          else:
              state = (-x, (x.cos(), x.abs()))
          out, (h, c) = state
          return out + h * c

  model = torch.jit.script(Model())

nested-through-branch-and-returned: |
  class Model(nn.Module):
      def forward(self, x):
          if bool(x.sum() > 0):  # error[tuple-nested]
              return x + 1, (x.exp(), x.sin())
          return -x, (x.cos(), x.abs())

  model = torch.jit.script(Model())

nested-through-branch-and-unused: |
  class Model(nn.Module):
      def forward(self, x):
          if bool(x.sum() > 0):  # error[tuple-nested]
              state = (x + 1, (x.exp(), x.sin()))
          else:
              state = (-x, (x.cos(), x.abs()))
          return state[0]

  model = torch.jit.script(Model())

nested-through-frozen-branch: |
  class Model(nn.Module):
      def __init__(self):
          super().__init__()
          self.flip = True

      def forward(self, x):
          if self.flip:
              state = (x, (x.exp(), x.sin()))
          else:
              state = (-x, (x.cos(), x.abs()))
          out, (h, c) = state
          return out + h * c

  model = torch.jit.script(Model())

optional-from-branch: |
  class Model(nn.Module):
      def forward(self, x):
          pair: Optional[Tuple[Tensor, Tensor]] = None
          if bool(x.sum() > 0):
              pair = (x.exp(), x.sin())
          if pair is not None:  # error[tuple-unmatched]
              a, b = pair
              x = a * b
          return x

  model = torch.jit.script(Model())

optional-returned: |
  class Model(nn.Module):
      def forward(self, x) -> Tuple[Tensor, Optional[Tuple[Tensor, Tensor]]]:
          pair: Optional[Tuple[Tensor, Tensor]] = None
          if bool(x.sum() > 0):  # error[tuple-unmatched]
              pair = (x.exp(), x.sin())
          return x + 1, pair

  model = torch.jit.script(Model())

optional-known-to-be-none: |
  class Model(nn.Module):
      def step(self, x, state: Optional[Tuple[Tensor, Tensor]] = None):
          if state is None:
              state = (torch.zeros_like(x), torch.ones_like(x))
          return x + state[0] * state[1]

      def forward(self, x):
          return self.step(x)

  model = torch.jit.script(Model())

named-tuple: |
  class Box(NamedTuple):
      corner: Tensor
      side: Tensor

  class Model(nn.Module):
      def forward(self, x):
          box = Box(x.abs(), x.exp())
          return Box(box.side, box.corner + 1)

  model = torch.jit.script(Model())

containers-under-tracing: |
  [{"pair": (x.min(), x.max())}][0]["pair"]

nested-through-branch-in-1.8: |
  # torch: 1.8
  @torch.jit.script
  def choose(x):
      if bool(x.sum() > 0):
          state = (x + 1, (x.exp(), x.sin()))
      else:
          state = (-x, (x.cos(), x.abs()))
      return state[0] + state[1][0] * state[1][1]

  choose(x)

flat-through-loop-in-1.8: |
  # torch: 1.8
  @torch.jit.script
  def scan(x):
      state = (x[0], x[1])
      for t in range(x.size(0)):  # warning[tuple-unmatched]
          first, second = state
          state = (second + x[t], first)
      return state[1]

  scan(x)
