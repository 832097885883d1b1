# What imports, hooks and mode switches do to a model before its export.
train-turns-it-off:
  torch: "2.4"
  script: |
    class Switch(nn.Module):
        exact = True
        def train(self, mode=True):
            self.exact = mode
            return super().train(mode)
        def forward(self, x):
            return torch.lgamma(x) if self.exact else x + 1
    model = nn.Sequential(Switch())
    torch.onnx.export(model.eval(), torch.rand(2, 4), "model.onnx")
train-turns-it-on:
  torch: "2.4"
  script: |
    class Switch(nn.Module):
        exact = True
        def train(self, mode=True):
            self.exact = not mode
            return super().train(mode)
        def forward(self, x):
            return torch.lgamma(x) if self.exact else x + 1  # error[unsupported-operator]
    model = Switch()
    model.exact = False
    torch.onnx.export(model.eval(), torch.rand(2, 4), "model.onnx")
train-at-every-depth:
  torch: "2.4"
  script: |
    class Switch(nn.Module):
        exact = True
        def train(self, mode=True):
            self.exact = mode
            return super().train(mode)
        def forward(self, x):
            return torch.lgamma(x) if self.exact else x + 1
    class Level(nn.Sequential):
        def train(self, mode=True):
            return super().train(mode)
    model = Switch()
    for _ in range(30):
        model = Level(model)
    torch.onnx.export(model.eval(), torch.rand(2, 4), "model.onnx")
import-patches-a-class:
  torch: "2.4"
  script: |
    from nets import Odd
    import patches
    model = Odd()
    torch.onnx.export(model.eval(), torch.rand(2, 4), "model.onnx")
  files:
    nets.py: |
      class Odd(nn.Module):
          def forward(self, x):
              return torch.lgamma(x)
    patches.py: |
      import nets
      nets.Odd.forward = lambda self, x: x + 1
import-replaces-an-entry:
  torch: "2.4"
  script: |
    from nets import KNOWN
    import plugin
    model = KNOWN["head"]()
    torch.onnx.export(model.eval(), torch.rand(2, 4), "model.onnx")
  files:
    nets.py: |
      class Odd(nn.Module):
          def forward(self, x):
              return torch.lgamma(x)
      KNOWN = {"head": Odd}
    plugin.py: |
      from nets import KNOWN
      KNOWN["head"] = nn.ReLU
import-registers-by-a-call:
  torch: "2.4"
  script: |
    from registry import KNOWN
    import plugin
    model = KNOWN["Odd"]()
    torch.onnx.export(model.eval(), torch.rand(2, 4), "model.onnx")
  files:
    registry.py: |
      KNOWN = {}
      def register(kind):
          KNOWN[kind.__name__] = kind
    plugin.py: |
      from registry import register
      class Odd(nn.Module):
          def forward(self, x):
              return torch.lgamma(x)  # error[unsupported-operator]
      register(Odd)
subclass-registers-itself:
  torch: "2.4"
  script: |
    class Base(nn.Module):
        known = {}
        def __init_subclass__(cls, key, **options):
            super().__init_subclass__(**options)
            Base.known[key] = cls
    class Odd(Base, key="odd"):
        def forward(self, x):
            return torch.lgamma(x)  # error[unsupported-operator]
    model = Base.known["odd"]()
    torch.onnx.export(model.eval(), torch.rand(2, 4), "model.onnx")
variable-of-a-module:
  torch: "2.4"
  script: |
    import nets
    model = nets.__dict__["Odd"]()
    torch.onnx.export(model.eval(), torch.rand(2, 4), "model.onnx")
  files:
    nets.py: |
      class Odd(nn.Module):
          def forward(self, x):
              return torch.lgamma(x)  # error[unsupported-operator]
global-by-name:
  torch: "2.4"
  script: |
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # error[unsupported-operator]
    model = globals()["Odd"]()
    torch.onnx.export(model.eval(), torch.rand(2, 4), "model.onnx")
enum-by-value:
  torch: "2.4"
  script: |
    import enum
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)
    class Kind(enum.Enum):
        ODD = "odd"
        PLAIN = "plain"
    model = {Kind.ODD: Odd, Kind.PLAIN: nn.ReLU}[Kind("plain")]()
    torch.onnx.export(model.eval(), torch.rand(2, 4), "model.onnx")
layer-deleted:
  torch: "2.4"
  script: |
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # warning[unsupported-operator]
    model = nn.Sequential(nn.ReLU(), Odd())
    del model[-1]
    torch.onnx.export(model.eval(), torch.rand(2, 4), "model.onnx")
map-over-layers:
  torch: "2.4"
  script: |
    class Switch(nn.Module):
        exact = True
        def forward(self, x):
            return torch.lgamma(x) if self.exact else x + 1
    model = nn.Sequential(Switch())
    list(map(lambda layer: setattr(layer, "exact", False), model))
    torch.onnx.export(model.eval(), torch.rand(2, 4), "model.onnx")
mock-started:
  torch: "2.4"
  script: |
    from unittest import mock
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # warning[unsupported-operator]
    mock.patch.object(Odd, "forward", lambda self, x: x + 1).start()
    model = Odd()
    torch.onnx.export(model.eval(), torch.rand(2, 4), "model.onnx")  # note[incomplete-analysis]
command-line-set-by-the-script:
  torch: "2.4"
  script: |
    import argparse, sys
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # warning[unsupported-operator]
    sys.argv = ["export.py", "--plain"]
    parser = argparse.ArgumentParser()
    parser.add_argument("--plain", action="store_true")
    model = nn.ReLU() if parser.parse_args().plain else Odd()
    torch.onnx.export(model.eval(), torch.rand(2, 4), "model.onnx")
exporter-calls-train:
  torch: "2.4"
  script: |
    class Switch(nn.Module):
        exact = True
        def train(self, mode=True):
            self.exact = mode
            return super().train(mode)
        def forward(self, x):
            return torch.lgamma(x) if self.exact else x + 1
    torch.onnx.export(Switch(), torch.rand(2, 4), "model.onnx")
unused-import-of-a-module:
  torch: "2.4"
  script: |
    from build import make
    torch.onnx.export(make(), torch.rand(2, 4), "model.onnx")
  files:
    build.py: |
      import nets, patches
      def make():
          return nets.Odd()
    nets.py: |
      class Odd(nn.Module):
          def forward(self, x):
              return torch.lgamma(x)
    patches.py: |
      import nets
      for kind in [nets.Odd]:
          kind.forward = lambda self, x: x + 1
globals-updated:
  torch: "2.4"
  script: |
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)
    globals().update(Odd=nn.ReLU)
    torch.onnx.export(Odd(), torch.rand(2, 4), "model.onnx")
globals-updated-to-a-blocker:
  torch: "2.4"
  script: |
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # error[unsupported-operator]
    Chosen = nn.ReLU
    globals().update({"Chosen": Odd})
    torch.onnx.export(Chosen(), torch.rand(2, 4), "model.onnx")
registry-of-a-metaclass:
  torch: "2.4"
  script: |
    BLOCKS = {}
    class Registered(type):
        def __init__(cls, name, bases, members):
            super().__init__(name, bases, members)
            BLOCKS[members.get("key")] = cls
    class Block(nn.Module, metaclass=Registered):
        pass
    class Odd(Block):
        key = "odd"
        def forward(self, x):
            return torch.lgamma(x)  # error[unsupported-operator]
    class Replaced(nn.Module):
        def forward(self, x):
            return torch.digamma(x)
    BLOCKS["plain"] = Replaced
    class Plain(Block):
        key = "plain"
        def forward(self, x):
            return x + 1
    torch.onnx.export(nn.Sequential(BLOCKS["plain"](), BLOCKS["odd"]()), torch.rand(2, 4), "model.onnx")
metaclass-that-makes-and-registers:
  torch: "2.4"
  script: |
    BLOCKS = {}
    class Registered(type):
        def __new__(mcs, name, bases, members):
            BLOCKS[name.lower()] = cls = super().__new__(mcs, name, bases, members)
            return cls
    class Odd(nn.Module, metaclass=Registered):
        def forward(self, x):
            return torch.lgamma(x)  # error[unsupported-operator]
    torch.onnx.export(BLOCKS["odd"](), torch.rand(2, 4), "model.onnx")
metaclass-that-changes-members:
  torch: "2.4"
  script: |
    class Replacing(type):
        def __new__(meta, name, bases, members):
            members["forward"] = lambda self, x: x.relu()
            return super().__new__(meta, name, bases, members)
    class Dropping(type):
        def __new__(meta, name, bases, members):
            kept = {key: value for key, value in members.items() if key != "forward"}
            return type.__new__(meta, name, bases, kept)
    class First(nn.Module, metaclass=Replacing):
        def forward(self, x):
            return torch.lgamma(x)
    class Second(nn.ReLU, metaclass=Dropping):
        def forward(self, x):
            return torch.lgamma(x)
    torch.onnx.export(nn.Sequential(First(), Second()), torch.rand(2, 4), "model.onnx")
metaclass-that-makes-the-instance:
  torch: "2.4"
  script: |
    class Factory(type):
        def __call__(cls):
            return nn.ReLU()
    class Passing(type):
        def __call__(cls, *args):
            return type.__call__(cls, *args)
    class Singleton(type):
        made = {}
        def __call__(cls, *args):
            if cls not in cls.made:
                cls.made[cls] = super().__call__(*args)
            return cls.made[cls]
    class Only(nn.Module, metaclass=Singleton):
        def forward(self, x):
            return torch.digamma(x)  # error[unsupported-operator]
    class Replaced(nn.Module, metaclass=Factory):
        def forward(self, x):
            return torch.digamma(x)
    class Odd(nn.Module, metaclass=Passing):
        def forward(self, x):
            return torch.lgamma(x)  # error[unsupported-operator]
    torch.onnx.export(nn.Sequential(Replaced(), Odd(), Only()), torch.rand(2, 4), "model.onnx")
method-that-may-be-replaced:
  torch: "2.4"
  script: |
    import os
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # warning[unsupported-operator]
    if not os.path.exists("odd"):
        Odd.forward = lambda self, x: x.relu()
    torch.onnx.export(Odd(), torch.rand(2, 4), "model.onnx")
export-on-a-line-that-looks-like-a-comment:
  torch: "2.4"
  script: |
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # error[unsupported-operator]
    """
    # """; torch.onnx.export(Odd(), torch.rand(2, 4), "model.onnx")
global-set-by-name:
  torch: "2.4"
  script: |
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)
    globals()["Odd"] = nn.ReLU
    torch.onnx.export(Odd(), torch.rand(2, 4), "model.onnx")
