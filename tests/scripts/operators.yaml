function-method-and-layer:
  torch: "2.4"
  script: |
    from torch.linalg import svd as decompose
    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.pool = nn.Sequential(
                nn.Conv2d(3, 4, 3),
                nn.AdaptiveAvgPool2d(4),  # error[unsupported-argument]
            )
        def forward(self, x):
            u = decompose(x)[0]  # error[unsupported-operator]
            middle = (x.abs()
                      .median())  # error[unsupported-operator]
            return u + middle, self.pool(x)
    torch.onnx.export(Model(), (torch.randn(1, 3, 8, 8),), "model.onnx")
even-pool-after-convolution:
  torch: "2.4"
  script: |
    model = nn.Sequential(nn.Conv2d(3, 4, 3, 2, 1), nn.MaxPool2d(2), nn.AdaptiveAvgPool2d(4))
    torch.onnx.export(model, (torch.randn(1, 3, 32, 32),), "model.onnx")
unused-result:
  torch: "2.4"
  forward: |
    self.debug = x.lgamma()
    print(x.median().item())
    return x * 2
constant-operands:
  torch: "2.4"
  forward: return x * torch.lgamma(torch.arange(1.0, 7.0))
updated-after-its-last-use:
  torch: "2.4"
  forward: |
    t = x + 1
    out = t * 2
    t.lgamma_()
    return out
updated-before-its-use:
  torch: "2.4"
  forward: |
    t = x + 1
    t.lgamma_()  # error[unsupported-operator]
    return t
written-into-a-slice:
  torch: "2.4"
  forward: |
    out = torch.zeros_like(x)
    out[0] = x[1].digamma()  # error[unsupported-operator]
    return out
through-containers:
  torch: "2.4"
  forward: |
    parts = {"kept": [x.erfinv()], "spare": [x.lgamma()]}  # error[unsupported-operator]
    spare = x.digamma()
    first, _ = (*parts["kept"], spare)
    return torch.cat([t for t in (first, x)])
training-only:
  torch: "2.4"
  forward: |
    if self.training:
        x = x.lgamma()
    if y is not None:
        return x.digamma()
    return x if torch.onnx.is_in_onnx_export() else x.erfinv()
opset-too-low:
  torch: "2.4"
  options: opset_version=11
  forward: |
    scores = torch.einsum("bij,bkj->bik", x, x)  # error[opset-too-low]
    return scores.triu()  # error[opset-too-low]
old-default-opset:
  torch: "1.10"
  forward: |
    x = x[..., ::2]  # error[unsupported-argument]
    return F.interpolate(x[None], scale_factor=2.0, mode="bilinear", align_corners=True)  # error[unsupported-argument]
arguments:
  torch: "2.4"
  forward: |
    pooled = F.max_pool1d(x, x.size(2))  # error[non-constant-argument]
    fine = F.max_pool1d(x, int(x.size(2)))
    rolled = x.roll(1)  # error[unsupported-argument]
    return pooled, fine, rolled, x.roll(1, 0), x.sort(dim=1)[0], x.sum(1, True)
fallback-to-aten:
  torch: "2.4"
  options: operator_export_type=torch.onnx.OperatorExportTypes.ONNX_ATEN_FALLBACK
  forward: return x.lgamma()
registered-in-an-imported-file:
  torch: "2.4"
  script: |
    import symbolics
    class Model(nn.Module):
        def forward(self, x):
            return torch.asinh(x)
    torch.onnx.export(Model(), torch.randn(2), "model.onnx")
  files:
    symbolics.py: |
      torch.onnx.register_custom_op_symbolic("aten::asinh", lambda g, x: g.op("Asinh", x), 9)
patched:
  torch: "2.4"
  script: |
    torch.lgamma = torch.log
    class Model(nn.Module):
        def forward(self, x):
            return torch.lgamma(x)
    torch.onnx.export(Model(), torch.rand(2), "model.onnx")  # note[incomplete-analysis]
dynamo:
  torch: "2.9"
  forward: |
    unused = x.lgamma()
    return x.cummax(1).values, torch.kron(x, x)  # error[unsupported-operator]
autograd-function-in-an-old-release:
  torch: "1.10"
  script: |
    class Round(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x):
            ctx.scale = 2
            return x.floor()
    class Model(nn.Module):
        def forward(self, x):
            return Round.apply(x)  # error[autograd-function]
    torch.onnx.export(Model(), torch.rand(2), "model.onnx")
layers-in-a-plain-list:
  torch: "2.4"
  script: |
    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.good = nn.ModuleList([nn.Linear(4, 4)])
            self.head = nn.Linear(4, 4)
            self.both = [self.head, nn.ReLU()]
            self.bad = [nn.Linear(4, 4) for _ in range(2)]
        def forward(self, x):
            for layer in [*self.good, *self.both]:
                x = layer(x)
            for layer in self.bad:
                x = layer(x)  # error[uncapturable-code]
            return x
    torch.onnx.export(Model(), torch.rand(2, 4), "model.onnx")
sizes-in-the-newest-tracer:
  torch: "2.13"
  options: dynamo=False
  forward: "return F.avg_pool1d(x, x.shape[-1])"
sizes-in-an-old-tracer:
  torch: "1.10"
  forward: "return F.avg_pool1d(x, x.shape[-1])  # error[non-constant-argument]"
sizes-in-the-last-tracer-to-refuse-them:
  torch: "2.9"
  options: dynamo=False
  forward: "return F.avg_pool1d(x, x.shape[-1])  # error[non-constant-argument]"
sizes-in-the-oldest-tracer:
  torch: "1.6"
  forward: "return F.avg_pool1d(x, x.shape[-1])  # error[non-constant-argument]"
dynamic-channels-in-each-layer:
  torch: "2.4"
  script: |
    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.plain = nn.InstanceNorm1d(4, eps=0.1)
            self.affine = nn.InstanceNorm1d(4, affine=True)
            self.unbatched = nn.InstanceNorm2d(2)
        def forward(self, x):
            y = self.affine(x) + self.unbatched(x)
            return y + self.plain(x)  # error[needs-static-size]
    torch.onnx.export(Model().eval(), torch.rand(2, 4, 6), "model.onnx", input_names=["x"], dynamic_axes={"x": [1]})
dynamic-channels-in-the-oldest-release:
  torch: "1.6"
  options: 'input_names=["x"], dynamic_axes={"x": [1]}'
  forward: "return F.instance_norm(x)"
argument-of-a-late-trip:
  torch: "2.4"
  forward: |
    for limit in [0, 0, 0, 0, 0, 0, 0.5]:
        x = F.threshold(x, limit, 0)  # error[unsupported-argument]
    return x
listed-layers-with-and-without-weights:
  torch: "2.4"
  script: |
    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.layers = [nn.PReLU(), nn.Tanh(), nn.GroupNorm(1, 4, affine=False)]
        def forward(self, x):
            x = self.layers[1](self.layers[2](x))
            return self.layers[0](x)  # error[uncapturable-code]
    torch.onnx.export(Model().eval(), torch.rand(2, 4), "model.onnx")
listed-lstm:
  torch: "2.4"
  script: |
    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.layers = [nn.LSTM(4, 4)]
        def forward(self, x):
            return self.layers[0](x)[0]  # error[uncapturable-code]
    torch.onnx.export(Model().eval(), torch.rand(3, 2, 4), "model.onnx")
listed-gru:
  torch: "2.4"
  script: |
    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.layers = [nn.GRU(4, 4)]
        def forward(self, x):
            return self.layers[0](x)[0]  # error[uncapturable-code]
    torch.onnx.export(Model().eval(), torch.rand(3, 2, 4), "model.onnx")
listed-rnn:
  torch: "2.4"
  script: |
    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.layers = [nn.RNN(4, 4)]
        def forward(self, x):
            return self.layers[0](x)[0]  # error[uncapturable-code]
    torch.onnx.export(Model().eval(), torch.rand(3, 2, 4), "model.onnx")
listed-attention:
  torch: "2.4"
  script: |
    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.layers = [nn.MultiheadAttention(4, 2)]
        def forward(self, x):
            return self.layers[0](x, x, x)[0]  # error[uncapturable-code]
    torch.onnx.export(Model().eval(), torch.rand(3, 2, 4), "model.onnx")
listed-encoder-layer:
  torch: "2.4"
  script: |
    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.layers = [nn.TransformerEncoderLayer(4, 2)]
        def forward(self, x):
            return self.layers[0](x)  # error[uncapturable-code]
    torch.onnx.export(Model().eval(), torch.rand(3, 2, 4), "model.onnx")
dynamic-channels:
  torch: "2.4"
  options: 'input_names=["x"], dynamic_axes={"x": [1]}'
  forward: "return F.instance_norm(x)  # error[needs-static-size]"
dynamic-pooled-axis:
  torch: "2.4"
  options: 'input_names=["x"], dynamic_axes={"x": [2]}'
  forward: "return F.adaptive_avg_pool1d(x, 1), F.adaptive_avg_pool1d(x.relu(), 3)  # error[needs-static-size]"
