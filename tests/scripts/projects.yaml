package:
  torch: "2.4"
  script: |
    from nets import build
    from tools.convert import to_onnx
    def main():
        to_onnx(build("gamma", depth=2), torch.rand(2, 4))
    if __name__ == "__main__":
        main()
  files:
    tools/convert.py: |
      import torch.onnx as exporter
      def to_onnx(model, sample):
          with torch.no_grad():
              exporter.export(model.eval(), (sample,), "model.onnx")
    nets/__init__.py: |
      from .registry import build
      from .heads import *
    nets/registry.py: |
      KINDS = {}
      def register(name):
          def add(cls):
              KINDS[name] = cls
              return cls
          return add
      def build(name, **settings):
          return KINDS[name](**settings)
    nets/base.py: |
      class Base(nn.Module):
          def __init__(self, depth):
              super().__init__()
              self.layers = nn.ModuleList(nn.Linear(4, 4) for _ in range(depth))
          def forward(self, x):
              for layer in self.layers:
                  x = self.activate(layer(x))
              return x
          def loss(self, x):
              return x.median()
    nets/heads.py: |
      from . import base
      from .registry import register
      @register("gamma")
      class Gamma(base.Base):
          def activate(self, x):
              return x.digamma()  # error[unsupported-operator]
      @register("other")
      class Other(base.Base):
          def activate(self, x):
              return x.lgamma()
settings-decide:
  torch: "2.4"
  script: |
    import argparse
    class Model(nn.Module):
        def __init__(self, exact, robust=False):
            super().__init__()
            self.exact, self.robust = exact, robust
        def forward(self, x):
            if self.robust:
                x = x - x.median()
            if self.exact:
                x = x.lgamma()  # warning[unsupported-operator]
            return x
    parser = argparse.ArgumentParser()
    parser.add_argument("--exact", action="store_true")
    torch.onnx.export(Model(parser.parse_args().exact), torch.rand(2), "model.onnx")
flag-set-on-every-module:
  torch: "2.4"
  script: |
    class Head(nn.Module):
        export = False
        def forward(self, x):
            return x * 2 if self.export else x.lgamma()
    model = nn.Sequential(Head())
    for module in model.modules():
        module.export = True
    torch.onnx.export(model, torch.rand(2), "model.onnx")
forward-replaced:
  torch: "2.4"
  script: |
    class Model(nn.Module):
        def forward(self, x, targets):
            return x.lgamma()
        def infer(self, x):
            return x * 2
    model = Model()
    model.forward = model.infer
    torch.onnx.export(model, torch.rand(2), "model.onnx")
layer-replaced:
  torch: "2.4"
  script: |
    class Odd(nn.Module):
        def forward(self, x):
            return x.lgamma()
    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.first, self.rest = Odd(), nn.Sequential(nn.ReLU(), Odd())
        def forward(self, x):
            return self.rest(self.first(x))
    model = Model()
    model.first = nn.Tanh()
    model.rest[1] = nn.Identity()
    torch.onnx.export(model, torch.rand(2), "model.onnx")
layers-replaced-by-a-walk:
  torch: "2.4"
  script: |
    class Odd(nn.Module):
        def forward(self, x):
            return x.lgamma()
    def replace(module):
        for name, child in module.named_children():
            if isinstance(child, Odd):
                setattr(module, name, nn.ReLU())
            replace(child)
    model = nn.Sequential(nn.Sequential(Odd()))
    replace(model)
    torch.onnx.export(model, torch.rand(2), "model.onnx")
cached-by-a-warm-up:
  torch: "2.4"
  script: |
    class Model(nn.Module):
        scale = None
        def forward(self, x):
            if self.scale is None:
                self.scale = x.median()
            return x * self.scale
    model, x = Model(), torch.rand(3)
    model(x)
    torch.onnx.export(model, x, "model.onnx")
nothing-exports-it:
  script: |
    class Model(nn.Module):
        def forward(self, x):
            return x.lgamma() if x.sum() > 0 else x
    class Table:
        def export(self, path, example_outputs=None):
            return path
    Table().export("table.csv", example_outputs=1)
function-that-nothing-calls:
  torch: "2.4"
  live: false
  script: |
    class Model(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # error[unsupported-operator]
    class Job:
        def save(self, sample, opset):
            torch.onnx.export(Model(), (sample,), "model.onnx", opset_version=opset)
syntax-error:
  torch: "2.4"
  live: false
  script: |
    x = = 1  # warning[incomplete-analysis]
    torch.onnx.export(nn.ReLU(), torch.rand(2), "model.onnx", example_outputs=None)  # error[removed-api]
mode-set-by-a-context-manager:
  torch: "2.4"
  script: |
    from contextlib import contextmanager
    class Model(nn.Module):
        exact = True
        def forward(self, x):
            return x.lgamma() if self.exact else x.log()
        @contextmanager
        def approximating(self):
            self.exact = False
            try:
                yield
            finally:
                self.exact = True
    model = Model()
    with model.approximating():
        torch.onnx.export(model, torch.rand(2), "model.onnx")
