result-unused: |
  # torch: 1.6 2.13
  (x.lgamma(), x.relu())[1]

constant-inputs: |
  x * torch.lgamma(torch.arange(1.0, 5.0))

constant-inputs-then-mutated: |
  def weigh(x):
      weights = torch.lgamma(torch.arange(1.0, 5.0))  # error[unsupported-operator]
      weights.clamp_(min=0.5)
      return x * weights

  weigh(x)  # not 1.10: whether it folds differs between machines

random-with-constant-inputs: |
  x + torch.poisson(torch.ones(4))  # error[unsupported-operator]

random-unused: |
  (torch.poisson(p), p + 1)[1]

size-is-no-constant: |
  x * torch.hamming_window(x.size(1))  # error[unsupported-operator]

parameter-is-no-constant: |
  layer = nn.Linear(4, 4)
  x @ layer.weight.lgamma()  # error[unsupported-operator]

plain-attribute-is-constant: |
  class Model(nn.Module):
      def __init__(self):
          super().__init__()
          self.table = torch.rand(4)

      def forward(self, x):
          return x * self.table.lgamma()

  model = torch.jit.script(Model())

buffer-is-no-constant: |
  class Model(nn.Module):
      def __init__(self):
          super().__init__()
          self.register_buffer("table", torch.rand(4))

      def forward(self, x):
          return x * self.table.lgamma()  # error[unsupported-operator]

  model = torch.jit.script(Model())

in-place-then-read: |
  class Model(nn.Module):
      def forward(self, x):
          y = x.abs()
          y.lgamma_()  # error[unsupported-operator]
          return y + 1

  model = torch.jit.script(Model())

in-place-after-last-read: |
  class Model(nn.Module):
      def forward(self, x):
          y = x.abs()
          z = y + 1
          y.lgamma_()
          return z

  model = torch.jit.script(Model())

in-place-read-by-next-trip: |
  class Model(nn.Module):
      def forward(self, x):
          y = x.abs()
          for t in range(x.size(0)):
              x = x + y
              y.lgamma_()  # error[unsupported-operator]
          return x

  model = torch.jit.script(Model())

assigned-to-slice: |
  def fill(x, v):
      out = torch.zeros_like(x)
      out[1, :] = v.lgamma()  # error[unsupported-operator]
      return out

  fill(x, v)

appended-then-stacked: |
  class Model(nn.Module):
      def forward(self, x):
          rows = []
          for t in range(x.size(0)):
              rows.append(x[t].lgamma())  # error[unsupported-operator]
          return torch.stack(rows)

  model = torch.jit.script(Model())

only-in-assertion: |
  class Model(nn.Module):
      def forward(self, x):
          assert bool(torch.isreal(x).all()), "not real"
          return x.relu()

  model = torch.jit.script(Model())

constant-branch-untaken: |
  @torch.jit.script
  def act(x, kind: str, n: int):
      if kind == "gamma" or n * 2 > 8:
          return x.lgamma()
      return x.relu()

  act(x, "relu", 3)

constant-branch-taken: |
  @torch.jit.script
  def act(x, n: int):
      if n % 2 == 1:
          return x.lgamma()  # error[unsupported-operator]
      return x.digamma()

  act(x, 3)

training-branch: |
  class Model(nn.Module):
      def forward(self, x):
          if self.training:
              x = x + torch.poisson(x.abs())
          return x.relu()

  model = torch.jit.script(Model().eval())

attribute-branch-untaken: |
  class Model(nn.Module):
      def __init__(self):
          super().__init__()
          self.fancy = False

      def forward(self, x):
          extra = x.digamma()
          if self.fancy:
              x = x.lgamma() + extra
          return x.relu()

  model = torch.jit.script(Model())

before-attribute-branch: |
  class Model(nn.Module):
      def __init__(self):
          super().__init__()
          self.squash = False

      def forward(self, x):
          x = x.lgamma()  # error[unsupported-operator]
          if self.squash:
              x = x.tanh()
          return x

  model = torch.jit.script(Model())

data-branch: |
  @torch.jit.script
  def act(x):
      if bool(x.sum() > 1e9):
          return x.lgamma()  # error[unsupported-operator]
      return x.relu()

  act(x)

size-branch-untaken: |
  @torch.jit.script
  def act(x):
      if x.size(1) > 64:
          return x.lgamma()  # warning[unsupported-operator]
      return x.relu()

  act(x)

size-branch-taken: |
  class Model(nn.Module):
      def forward(self, x):
          x = x.relu()
          if x.shape[-1] < 64:
              return x.lgamma()  # error[unsupported-operator]
          return x

  model = torch.jit.script(Model())

size-branch-unknown: |
  class Model(nn.Module):
      def forward(self, x):
          x = x.repeat(2, 1)
          if x.size(0) > 64:
              return x.lgamma()  # warning[unsupported-operator]
          return x

  model = torch.jit.script(Model())

rank-branch-untaken: |
  class Model(nn.Module):
      def forward(self, x):
          if x.dim() == 3:
              x = x.lgamma()
          return x.relu()

  model = torch.jit.script(Model())

loop-that-never-runs: |
  @torch.jit.script
  def repeat(x, n: int):
      for _ in range(n):
          x = x.lgamma()
      return x.relu()

  repeat(x, 0)

while-loop: |
  @torch.jit.script
  def shrink(x):
      while bool(x.abs().max() > 1e3):
          x = x.abs().lgamma()  # error[unsupported-operator]
      return x

  shrink(x)

forked: |
  # torch: 1.10 2.13
  @torch.jit.script
  def gamma(x):
      return x.lgamma()  # error[unsupported-operator]

  class Model(nn.Module):
      def forward(self, x):
          later = torch.jit.fork(gamma, x)
          return torch.jit.wait(later) + x

  model = torch.jit.script(Model())

  # not inlined for users
  # not 1.6: the exporter fails on the fork itself
stored-in-attribute-then-read: |
  class Model(nn.Module):
      def __init__(self):
          super().__init__()
          self.register_buffer("state", torch.zeros(3, 4))

      def forward(self, x):
          self.state = x.lgamma()  # error[unsupported-operator]
          return self.state + 1

  model = torch.jit.script(Model())

stored-in-attribute-only: |
  class Model(nn.Module):
      def __init__(self):
          super().__init__()
          self.register_buffer("state", torch.zeros(3, 4))

      def forward(self, x):
          self.state = x.lgamma()
          return x + 1

  model = torch.jit.script(Model())

scripted-class: |
  @torch.jit.script
  class Scaled:
      def __init__(self, value: Tensor):
          self.value = value * 2

  class Model(nn.Module):
      def forward(self, x):
          return Scaled(x).value + 1

  model = torch.jit.script(Model())

in-place-on-slice: |
  @torch.jit.script
  def bend(x):
      y = x.abs()
      y[0].lgamma_()  # error[unsupported-operator]
      return y

  bend(x)

in-place-on-other-view-is-lost: |
  @torch.jit.script
  def bend(x):
      y = x.abs()
      y.view(-1).lgamma_()  # warning[dropped-update]
      return y

  bend(x)

dtype-branch-untaken: |
  class Model(nn.Module):
      def forward(self, x):
          x.requires_grad_(False)
          if x.dtype == torch.float16:
              return x.lgamma()
          return x.relu()

  model = torch.jit.script(Model())

optional-input-branch: |
  class Model(nn.Module):
      def forward(self, x, y: Optional[Tensor] = None):
          if y is not None:
              x = x + y.lgamma()  # error[unsupported-operator]
          return x.relu()

  model = torch.jit.script(Model())

state-is-no-constant: |
  class Model(nn.Module):
      def forward(self, x):
          if torch.is_grad_enabled():  # error[unsupported-operator]
              return x + 1
          return x - 1

  model = torch.jit.script(Model())

in-place-dropped-in-1.6: |
  # torch: 1.6
  @torch.jit.script
  def bend(x):
      y = x.abs()
      y.lgamma_()  # warning[dropped-update]
      return y + 1

  bend(x)

mutated-constant-folds-in-1.8: |
  # torch: 1.8
  def weigh(x):
      weights = torch.lgamma(torch.arange(1.0, 5.0))
      weights.clamp_(min=0.5)
      return x * weights

  weigh(x)  # not 1.10: whether it folds differs between machines

slice-written-on-another-line: |
  def shift(x):
      out = x.abs()
      head = out[:, :2]
      head += x[:, 2:].lgamma()  # warning[dropped-update]
      return out

  shift(x)

written-through-views: |
  def clear(x, ids):
      flat, turned, halved, lifted = x.abs(), x.sin(), x.cos(), x.exp()
      flat.view(-1)[ids] = 0  # warning[dropped-update]
      turned.t().add_(1)  # warning[dropped-update]
      halved.chunk(2, 1)[0].mul_(2)  # warning[dropped-update]
      lifted[None, 0] = 3  # warning[dropped-update]
      return flat + turned + halved + lifted

  clear(x, ids)

written-through-a-view-that-is-read: |
  def clear(x, ids):
      out = x.abs()
      flat = out.view(-1)
      flat[ids] = 0
      first, second = x.sin().chunk(2, 1)
      first.mul_(2)
      return flat.view(3, 4), first + second

  clear(x, ids)

written-through-a-view-after-the-last-read: |
  def clear(x):
      out = x.abs()
      total = out + 1
      out.t().zero_()
      return total

  clear(x)

written-to-a-reshaped-copy-or-to-the-shape-of-a-view: |
  @torch.jit.script
  def keep(x):
      out = x.abs()
      out.t().reshape(-1).zero_()
      out.view(-1).unsqueeze_(0)
      return out

  keep(x)

embedding-with-max-norm: |
  F.embedding(ids, x.abs(), max_norm=1.0)  # warning[dropped-update]

slice-written-on-another-line-and-read: |
  def shift(x):
      head = x.abs()[:, :2]
      head += x[:, 2:].lgamma()  # error[unsupported-operator]
      return head

  shift(x)
constant-written-through-any-view: |
  @torch.jit.script
  def model(x):
      table = torch.ones(4)
      table.unflatten(0, [2, 2]).add_(x[0, 0])  # warning[dropped-update]
      return x + torch.lgamma(table)  # error[unsupported-operator]
random-operator-of-constants-is-not-folded: |
  @torch.jit.script
  def model(x):
      table = F.alpha_dropout(torch.ones(4), 0.5, False)
      return x + torch.lgamma(table)  # error[unsupported-operator]
softmax-may-change-the-dtype: |
  @torch.jit.script
  def model(x):
      z = x.softmax(0, torch.float64)
      if z.dtype == torch.float32:
          return torch.digamma(z)  # warning[unsupported-operator]
      return z
