returned: |
  # torch: 1.6 1.10 2.13
  class Model(nn.Module):
      def forward(self, x):
          boxes = x.sigmoid()
          return {"boxes": boxes, "class id": x.argmax(1)}  # error[dict-construct]

  model = torch.jit.script(Model())

returned-inside-tuple: |
  class Model(nn.Module):
      def forward(self, x):
          extras = {
              "mean": x.mean(),  # error[dict-construct]
              "peak": x.max(),
          }
          return x.relu(), extras

  model = torch.jit.script(Model())

returned-from-traced-module: |
  class Model(nn.Module):
      def forward(self, x):
          return {"depth": x.exp()}  # error[dict-construct]

  model = torch.jit.trace(Model(), torch.ones(3, 4), strict=False)

returned-from-plain-module: |
  {"depth": x.exp(), "edges": x.abs()}

read-by-constant-keys: |
  @torch.jit.script
  def blend(x):
      parts = {"soft": {"a": x.sigmoid(), "b": x.lgamma()}, "hard": {"a": x.relu()}}
      return parts["soft"]["a"] * parts["hard"]["a"] * len(parts)

  blend(x)

read-by-attribute-key: |
  class Model(nn.Module):
      def __init__(self):
          super().__init__()
          self.mode = "soft"

      def forward(self, x):
          return {"soft": x.sigmoid(), "hard": x.relu()}[self.mode]

  model = torch.jit.script(Model())

read-by-run-time-key: |
  @torch.jit.script
  def pick(x, count):
      heads = {0: x.exp(), 1: x.sin()}  # error[dict-construct]
      return heads[int(count)]

  pick(x, count)

values-taken: |
  class Model(nn.Module):
      def forward(self, x):
          heads = {"a": x.exp(), "b": x.sin()}  # error[dict-construct]
          return torch.cat(list(heads.values()))

  model = torch.jit.script(Model())

items-iterated: |
  class Model(nn.Module):
      def forward(self, x):
          heads = {"a": x.exp(), "b": x.sin()}  # error[dict-construct]
          for name, head in heads.items():  # error[tuple-not-forwarded]
              x = x + head
          return x

  model = torch.jit.script(Model())

filled-but-never-read: |
  class Model(nn.Module):
      def forward(self, x):
          log = {"input": x}
          log["peak"] = x.max()
          return x.relu()

  model = torch.jit.script(Model())

input: |
  class Model(nn.Module):
      def forward(self, x, extra: Dict[str, Tensor], y):
          return x + extra["bias"] * y  # error[dict-input]

  model = torch.jit.script(Model())
  inputs = (torch.ones(4), {"bias": torch.ones(4)}, torch.ones(4))

constant-read-by-constant-key: |
  class Model(nn.Module):
      def __init__(self):
          super().__init__()
          self.scales = {"größe": 2.0, 'a"#b': 0.5}

      def forward(self, x):
          return x * self.scales["größe"]

  model = torch.jit.script(Model())

constant-read-by-size: |
  class Model(nn.Module):
      def __init__(self):
          super().__init__()
          self.scales = {3: 2.0, 5: 0.5}

      def forward(self, x):
          return x * self.scales[x.size(0)]  # error[dict-constant]

  model = torch.jit.script(Model())

constant-list-of-lists-folded: |
  class Model(nn.Module):
      def __init__(self):
          super().__init__()
          self.anchors = [[1, 2], [3, 4]]

      def forward(self, x):
          for pair in self.anchors:
              x = x * pair[0] + pair[1]
          return x

  model = torch.jit.script(Model())

constant-list-of-floats-indexed: |
  @torch.jit.script
  def scale(x, count):
      return x * [0.5, 2.0][int(count)]

  scale(x, count)

ordered-dict-returned: |
  from collections import OrderedDict

  class Model(nn.Module):
      def forward(self, x):
          out = OrderedDict()  # error[dict-construct]
          out["mask"] = x.sigmoid()
          return out

  model = torch.jit.script(Model())
