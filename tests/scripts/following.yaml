argparse-default:
  torch: "2.4"
  script: |
    import argparse
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # error[unsupported-operator]
    parser = argparse.ArgumentParser()
    parser.add_argument("-k", "--kind", default="odd")
    kind = parser.parse_args([]).kind
    model = Odd() if kind == "odd" else nn.ReLU()
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
argparse-other-value:
  torch: "2.4"
  script: |
    import argparse
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # warning[unsupported-operator]
    parser = argparse.ArgumentParser()
    parser.add_argument("--kind", default="odd")
    parser.set_defaults(kind="plain")
    kind = parser.parse_args([]).kind
    model = Odd() if kind == "odd" else nn.ReLU()
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
export-behind-a-flag:
  torch: "2.4"
  live: false
  script: |
    import argparse
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # error[unsupported-operator]
    parser = argparse.ArgumentParser()
    parser.add_argument("--onnx", action="store_true")
    model = Odd()
    if parser.parse_args().onnx:
        torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
click-default:
  torch: "2.4"
  live: false
  script: |
    import click
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # error[unsupported-operator]
    @click.command()
    @click.option("--kind", default="odd")
    def main(kind):
        model = Odd() if kind == "odd" else nn.ReLU()
        torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
    main()
typer-default:
  torch: "2.4"
  live: false
  script: |
    import enum, typer
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # error[unsupported-operator]
    class Kind(enum.Enum):
        ODD = 1
        PLAIN = 2
    app = typer.Typer()
    @app.command()
    def main(kind: Kind = typer.Option(Kind.ODD)):
        match kind:
            case Kind.PLAIN:
                model = nn.ReLU()
            case Kind.ODD:
                model = Odd()
        torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
    app()
registry-filled-by-an-import:
  torch: "2.4"
  script: |
    import kinds, nets.odd
    model = kinds.KNOWN["Odd"]()
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
  files:
    kinds.py: |
      KNOWN = {}
      def known(cls):
          KNOWN[cls.__name__] = cls
          return cls
    nets/odd.py: |
      from kinds import known
      @known
      class Odd(nn.Module):
          def forward(self, x):
              return torch.lgamma(x)  # error[unsupported-operator]
registry-of-a-library:
  torch: "2.4"
  live: false
  script: |
    from mmengine import Registry
    MODELS = Registry("models")
    @MODELS.register_module()
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # error[unsupported-operator]
    model = MODELS.build(dict(type="Odd"))
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
copy-is-changed:
  torch: "2.4"
  script: |
    import copy
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)
    trained = nn.Sequential(nn.Sequential(Odd()))
    model = copy.deepcopy(trained)
    model[0][0] = nn.ReLU()
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
original-of-a-changed-copy:
  torch: "2.4"
  script: |
    import copy
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # error[unsupported-operator]
    model = nn.Sequential(nn.Sequential(Odd()))
    copy.deepcopy(model)[0][0] = nn.ReLU()
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
static-forward:
  torch: "2.4"
  script: |
    class Model(nn.Module):
        @staticmethod
        def forward(x):
            return x.lgamma()  # error[unsupported-operator]
    model = Model()
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
forward-bound-later:
  torch: "2.4"
  script: |
    import types
    def infer(self, x):
        return x.lgamma()  # error[unsupported-operator]
    model = nn.ReLU()
    model.forward = types.MethodType(infer, model)
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
layers-by-computed-names:
  torch: "2.4"
  script: |
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # error[unsupported-operator]
    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            for i in (1, 2):
                self.add_module("stage%d" % i, Odd() if i == 2 else nn.ReLU())
        def forward(self, x):
            return getattr(self, f"stage{1 + 1}")(x)
    model = Model()
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
switched-to-deploy:
  torch: "2.4"
  script: |
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)
    class Block(nn.Module):
        def __init__(self):
            super().__init__()
            self.branch = Odd()
        def switch_to_deploy(self):
            self.merged = nn.ReLU()
            del self.branch
        def forward(self, x):
            return self.merged(x) if hasattr(self, "merged") else self.branch(x)
    model = nn.Sequential(Block(), nn.ReLU())
    for layer in model.modules():
        if isinstance(layer, Block):
            layer.switch_to_deploy()
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
sys-path:
  torch: "2.4"
  script: |
    import sys
    from pathlib import Path
    sys.path.insert(0, str(Path(__file__).resolve().parent / "third_party"))
    from odd_net import Odd
    model = Odd()
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
  files:
    third_party/odd_net.py: |
      class Odd(nn.Module):
          def forward(self, x):
              return torch.lgamma(x)  # error[unsupported-operator]
caller-in-another-file:
  torch: "2.4"
  script: |
    from saving import save
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # error[unsupported-operator]
    save(Odd())
  files:
    saving.py: |
      def save(model):
          torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
version-test-in-the-caller:
  torch: "2.4"
  script: |
    from saving import save
    if torch.__version__ < "1.11":
        save()
    else:
        torch.onnx.export(nn.ReLU(), torch.rand(2), "model.onnx")
  files:
    saving.py: |
      def save():
          torch.onnx.export(nn.ReLU(), torch.rand(2), "model.onnx", example_outputs=None)
private-export:
  torch: "2.4"
  script: |
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # error[unsupported-operator]
    torch.onnx._export(Odd(), torch.rand(2), "model.onnx", onnx_shape_inference=True)
private-export-is-gone:
  torch: "2.9"
  script: |
    torch.onnx._export(nn.ReLU(), torch.rand(2), "model.onnx")  # error[removed-api]
lightning:
  torch: "2.4"
  live: false
  script: |
    import lightning
    class Model(lightning.LightningModule):
        def __init__(self, exact=True):
            super().__init__()
            self.save_hyperparameters()
        def forward(self, x):
            return x.triu() if self.hparams.exact else x  # error[opset-too-low]
    Model().to_onnx("model.onnx", torch.rand(2, 2), opset_version=13)
one-opset-warning:
  torch: "2.9"
  script: |
    model = nn.Sequential(nn.BatchNorm1d(4), nn.ReLU(), nn.BatchNorm1d(4)).eval()
    torch.onnx.export(model, (torch.rand(2, 4),), "model.onnx", opset_version=11)  # warning[opset-too-low]
