before-an-open-branch:
  torch: "2.4"
  script: |
    import os
    class Model(nn.Module):
        def forward(self, x):
            x = x.lgamma()  # error[unsupported-operator]
            if os.environ.get("ACTIVE"):
                x = x.relu()
            return x
    model = Model()
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
used-by-one-arm:
  torch: "2.4"
  script: |
    import os
    class Model(nn.Module):
        def forward(self, x):
            y = x.lgamma()  # warning[unsupported-operator]
            return y if os.environ.get("EXACT") else x
    model = Model()
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
in-both-arms:
  torch: "2.4"
  script: |
    import os
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # error[unsupported-operator]
    class Model(nn.Module):
        inner = Odd()
        def forward(self, x):
            if os.environ.get("RESIDUAL"):
                return x + self.inner(x)
            return self.inner(x)
    model = Model()
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
added-after-an-early-return:
  torch: "2.4"
  script: |
    import os
    class Model(nn.Module):
        def forward(self, x):
            outputs = [x + 1]
            if not os.environ.get("MORE"):
                return outputs
            outputs.append(x.lgamma())  # warning[unsupported-operator]
            return outputs
    model = Model()
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
updated-in-place-by-one-arm:
  torch: "2.4"
  script: |
    import os
    class Model(nn.Module):
        def forward(self, x):
            y = x + 1
            if os.environ.get("MORE"):
                y.add_(x.lgamma())  # warning[unsupported-operator]
            return y
    model = Model()
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
unknown-depth:
  torch: "2.4"
  script: |
    import os
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # error[unsupported-operator]
    depth = int(os.environ.get("DEPTH", "2"))
    model = nn.Sequential(*[Odd() for _ in range(depth)])
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
depth-that-may-be-zero:
  torch: "2.4"
  script: |
    import os
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # warning[unsupported-operator]
    depth = int(os.environ.get("DEPTH", "1"))
    model = nn.Sequential(nn.ReLU(), *[Odd() for _ in range(depth - 1)])
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
count-that-is-zero-by-default:
  torch: "2.4"
  script: |
    import json
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # warning[unsupported-operator]
    class Model(nn.Sequential):
        def __init__(self, extra=0):
            super().__init__(nn.ReLU(), *[Odd() for _ in range(extra)])
    model = Model(**json.loads("{}"))
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
unknown-widths:
  torch: "2.4"
  script: |
    import json
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # error[unsupported-operator]
    class Model(nn.Module):
        def __init__(self, widths, block=None):
            super().__init__()
            self.stages = nn.ModuleList(nn.Sequential(nn.Linear(w, w), Odd()) for w in widths)
        def forward(self, x):
            features = []
            for stage in self.stages:
                x = stage(x)
                features.append(x)
            return torch.cat(features, 1)
    model = Model(**json.loads('{"widths": [4, 4]}'))
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
through-an-unseen-layer:
  torch: "2.4"
  script: |
    import torchvision
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # error[unsupported-operator]
    model = nn.Sequential(Odd(), torchvision.ops.MLP(4, [4]))
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")  # note[incomplete-analysis]
given-to-an-unseen-function:
  torch: "2.4"
  script: |
    import pickle
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # error[unsupported-operator]
    model = Odd()
    pickle.dumps(model.state_dict())
    import gc; gc.is_tracked(model)
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")  # note[incomplete-analysis]
handed-back:
  torch: "2.4"
  live: false
  script: |
    import checkpoints
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # error[unsupported-operator]
    model = Odd()
    model = checkpoints.restore(model, "best")
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")  # note[incomplete-analysis]
rewritten-by-an-unseen-function:
  torch: "2.4"
  live: false
  script: |
    import deployment
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # warning[unsupported-operator]
    model = nn.Sequential(Odd())
    deployment.replace_layers(model)
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")  # note[incomplete-analysis]
every-class-of-a-long-table:
  torch: "2.4"
  script: |
    import os
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # error[unsupported-operator]
    kinds = {f"k{i}": type_ for i, type_ in enumerate([lambda: nn.Sequential(Odd()) for _ in range(60)])}
    model = kinds[os.environ.get("KIND", "k7")]()
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
one-class-of-a-table:
  torch: "2.4"
  script: |
    import os
    class Odd(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)  # warning[unsupported-operator]
    model = {"odd": Odd, "plain": nn.ReLU}[os.environ.get("KIND", "plain")]()
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
data-branch-in-every-choice:
  torch: "2.9"
  script: |
    import os
    class Gate(nn.Module):
        def forward(self, x):
            return x if x.sum() > 0 else -x  # error[data-dependent-code]
    model = (nn.Sequential(Gate()) if os.environ.get("DEEP") else Gate()).eval()
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")
pickled:
  raises: true
  torch: "2.4"
  script: |
    import nets
    torch.save(nets.Odd(), "m.pt")
    model = torch.load("m.pt", weights_only=False)
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")  # note[incomplete-analysis]
  files:
    nets.py: |
      class Odd(nn.Module):
          def forward(self, x):
              return torch.lgamma(x)  # warning[unsupported-operator]
      class RankLoss(nn.Module):
          def forward(self, x):
              return x.median()
imported-by-a-computed-name:
  raises: true
  torch: "2.4"
  script: |
    import importlib, os
    model = importlib.import_module("nets." + os.environ.get("NET", "odd")).Odd()
    torch.onnx.export(model, torch.rand(2, 4), "model.onnx")  # note[incomplete-analysis]
  files:
    nets/odd.py: |
      class Odd(nn.Module):
          def forward(self, x):
              return torch.lgamma(x)  # warning[unsupported-operator]
