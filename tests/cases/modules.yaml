# Scripted modules, whose own graph shows more than the exporter keeps after freezing.
data-cond-training-after: |
  class M(nn.Module):
      def forward(self, x):
          if bool(torch.rand(1) < 0.5) and self.training:
              x = torch.digamma(x)
          return x + 1
  model = torch.jit.script(M().eval())

data-cond-flag-after: |
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.clip = False
      def forward(self, x):
          if bool(x.sum() > 0) and self.clip:
              x = torch.digamma(x)
          return x + 1
  model = torch.jit.script(M().eval())

actnorm-flag: |
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.done = True
      def forward(self, x):
          if not self.done:
              x = torch.digamma(x)  # warning[unsupported-operator]
              self.done = True
          return x + 1
  model = torch.jit.script(M().eval())

train-only-setattr-dim: |
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.d = 1
      def forward(self, x):
          if self.training:
              self.d = 0
          return x.softmax(self.d)
  model = torch.jit.script(M().eval())

same-attr-name: |
  class A(nn.Module):
      def __init__(self):
          super().__init__()
          self.state = torch.zeros(3, 4)
      def forward(self, x):
          self.state = torch.digamma(x)
          return x
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.a = A()
          self.state = torch.ones(3, 4)
      def forward(self, x):
          return self.a(x) + self.state
  model = torch.jit.script(M().eval())

attr-overwritten: |
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.s = torch.zeros(3, 4)
      def forward(self, x):
          self.s = torch.digamma(x)
          self.s = x + 1
          return self.s
  model = torch.jit.script(M().eval())

class-dim: |
  @torch.jit.script
  class Cfg:
      def __init__(self, d: int):
          self.d = d
  class M(nn.Module):
      def forward(self, x):
          return x.softmax(Cfg(1).d)
  model = torch.jit.script(M().eval())

loop-dead-carried-unrolled: |
  class M(nn.Module):
      def forward(self, x):
          aux = torch.zeros(3, 4)
          for i in range(3):
              x = x + 1
              aux = aux + torch.digamma(x)
          return x
  model = torch.jit.script(M().eval())

loop-attr-zero: |
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.extra = 0
      def forward(self, x):
          for i in range(self.extra):
              x = torch.digamma(x)
          return x + 1
  model = torch.jit.script(M().eval())

loop-last-only: |
  class M(nn.Module):
      def forward(self, x):
          z = torch.digamma(x)
          for i in range(3):
              z = x * i
          return z
  model = torch.jit.script(M().eval())

list-index-by-attr: |
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.k = 0
      def forward(self, x):
          l = [x + 1, torch.digamma(x)]
          return l[self.k]
  model = torch.jit.script(M().eval())

dict-key-by-attr: |
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.k = "a"
      def forward(self, x):
          d = {"a": x + 1, "b": torch.digamma(x)}
          return d[self.k]
  model = torch.jit.script(M().eval())

flag-dict-aux: |
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.aux = False
      def forward(self, x):
          d = {"out": x + 1}
          if self.aux:
              d["aux"] = x * 2
          return d["out"]
  model = torch.jit.script(M().eval())

unrolled-dict: |
  class M(nn.Module):
      def forward(self, x):
          d = {"h": x}
          for i in range(3):
              d = {"h": d["h"] + 1}
          return d["h"]
  model = torch.jit.script(M().eval())

list-of-dicts: |
  class M(nn.Module):
      def forward(self, x, y):
          l = [{"a": x}, {"a": y}]
          z = x
          for t in l:
              z = z + t["a"]
          return z
  model = torch.jit.script(M().eval())

attr-index-tuple-list: |
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.k = 1
      def forward(self, x, y):
          l = [(x, y), (y, x + 1)]
          a, b = l[self.k]
          return a + b
  model = torch.jit.script(M().eval())

list-train-append: |
  class M(nn.Module):
      def forward(self, x):
          r = [x + 1, torch.digamma(x)]
          if self.training:
              r.append(x)
          return r[0]
  model = torch.jit.script(M().eval())

tuple-list-train: |
  class M(nn.Module):
      def forward(self, x):
          log: List[Tuple[Tensor, Tensor]] = []
          if self.training:
              log.append((x, x))
          for a, b in log:
              x = x + a * b
          return x + 1
  model = torch.jit.script(M().eval())

const-dropout: |
  class M(nn.Module):
      def forward(self, x):
          return x + torch.digamma(F.dropout(torch.ones(4), 0.1, False))
  model = M().eval()

script-with-traced-child: |
  class S(nn.Module):
      def __init__(self):
          super().__init__()
          self.l = nn.Linear(4, 4)
      def forward(self, x):
          return self.l(x).view(x.size(0), -1)
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.s = torch.jit.trace(S().eval(), torch.randn(3, 4))
          self.w = torch.rand(4)
      def forward(self, x):
          return self.s(x) + torch.digamma(self.w)
  model = torch.jit.script(M().eval())

script-with-traced-child-dict: |
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.s = torch.jit.trace(nn.Linear(4, 4).eval(), torch.randn(3, 4))
      def forward(self, x):
          return {"a": self.s(x)}  # error[dict-construct]
  model = torch.jit.script(M().eval())

loop-return-tuple: |
  class M(nn.Module):
      def forward(self, x):
          for i in range(x.size(0)):  # error[return-in-loop]
              if x[i].sum() > 0:
                  return x, x[i]
          return x, x[0]
  model = torch.jit.script(M().eval())

while-return: |
  class M(nn.Module):
      def forward(self, x):
          while x.abs().max() < 100:  # error[return-in-loop]
              x = x * 2
              if x.sum() > 10:
                  return x
          return x + 1
  model = torch.jit.script(M().eval())

optional-loop-13: |
  class M(nn.Module):
      def forward(self, x):
          h: Optional[Tensor] = None
          for i in range(x.size(0)):  # error[opset-too-low]
              if h is None:
                  h = x[i]
              else:
                  h = h + x[i]
          assert h is not None
          return h
  model = torch.jit.script(M().eval())
  opset = 13

optional-input-14: |
  class M(nn.Module):
      def forward(self, x, y: Optional[Tensor] = None):
          if y is not None:  # error[opset-too-low]
              x = x + y
          return x
  model = torch.jit.script(M().eval())
  opset = 14

shape-out: |
  class M(nn.Module):
      def forward(self, x):
          return x + 1, x.shape  # error[unsupported-output]
  model = torch.jit.script(M().eval())

max-shape: |
  class M(nn.Module):
      def forward(self, image):
          return image * max(image.shape[-2:])  # error[unsupported-argument]
  model = torch.jit.script(M().eval())

linear-in-1.8: |
  # torch: 1.8
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.l = nn.Linear(4, 2)
      def forward(self, x):
          return self.l(x)
  model = torch.jit.script(M().eval())
