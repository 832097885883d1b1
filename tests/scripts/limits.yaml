size-of-a-dynamic-input:
  torch: "2.4"
  options: 'input_names=["x"], dynamic_axes={"x": [0]}'
  forward: |
    return F.layer_norm(x, x.shape[2:])  # error[needs-static-size]
size-of-a-static-input:
  torch: "2.4"
  forward: |
    return F.layer_norm(x, x.shape[2:])
size-that-tracing-freezes:
  torch: "2.4"
  options: 'input_names=["x"], dynamic_axes={"x": [0]}'
  forward: |
    return F.conv1d(x, torch.ones(4, 1, 1), groups=x.size(1))
tensor-for-a-constant:
  torch: "2.4"
  forward: |
    return x.softmax(x.argmax() % 2)  # error[non-constant-argument]
ceil-mode-on-a-dynamic-axis:
  torch: "2.4"
  options: 'opset_version=9, input_names=["x"], dynamic_axes={"x": [2]}'
  forward: |
    return F.max_pool1d(x, 3, 2, ceil_mode=True)  # error[needs-static-size]
ceil-mode-with-a-dynamic-batch:
  torch: "2.4"
  options: 'opset_version=9, input_names=["x"], dynamic_axes={"x": [0]}'
  forward: |
    return F.max_pool1d(x, 3, 2, ceil_mode=True)
area-that-does-not-divide:
  torch: "2.4"
  forward: |
    return F.interpolate(torch.cat([x, x], 1).erf(), 4, mode="area")  # error[unsupported-argument]
area-that-divides:
  torch: "2.4"
  forward: |
    return F.interpolate(x[:, None], (2, 3), mode="area")
exact-nearest:
  torch: "2.4"
  forward: |
    return F.interpolate(x, 4, mode="nearest-exact")  # error[unsupported-operator]
slice-by-data-at-opset-9:
  torch: "2.4"
  options: 'opset_version=9'
  forward: |
    return x[:, : x.argmax()]  # error[non-constant-argument]
slice-by-data-traced:
  torch: "2.4"
  forward: |
    return x[:, : x.argmax()]
slice-by-data-refused:
  torch: "2.9"
  forward: |
    return x[:, : x.argmax()]  # error[data-dependent-code]
slice-by-data-taken:
  torch: "2.16"
  forward: |
    return x[:, : x.argmax()]
builtin-max:
  torch: "2.9"
  forward: |
    return x * max(0, x.max())
square:
  torch: "2.9"
  forward: |
    return x.flatten(1).pow(2)
equal-to-itself:
  torch: "2.4"
  forward: |
    return x + 1 if torch.equal(x, x) else x
axis-beyond-a-literal:
  torch: "2.4"
  script: |
    torch.onnx.export(nn.Sequential(nn.ReLU()), torch.tensor([[1.0, 2.0]]), "model.onnx", input_names=["x"], dynamic_axes={"x": [2]})  # error[dynamic-axes-mismatch]
unnamed-axis-beyond-the-rank:
  torch: "2.9"
  script: |
    torch.onnx.export(nn.Sequential(nn.ReLU()).eval(), (torch.rand(2, 3),), "model.onnx", input_names=["x"], dynamic_axes={"x": {2: "n"}})  # warning[dynamic-axes-mismatch]
symbolic-for-a-higher-opset:
  torch: "2.4"
  script: |
    torch.onnx.register_custom_op_symbolic("aten::erfinv", lambda g, x: g.op("Relu", x), 17)
    class Model(nn.Module):
        def forward(self, x):
            return x.erfinv()  # error[unsupported-operator]
    torch.onnx.export(Model(), torch.rand(2), "model.onnx", opset_version=13)
symbolic-for-a-lower-opset:
  torch: "2.4"
  script: |
    torch.onnx.register_custom_op_symbolic("aten::sinc", lambda g, x: g.op("Relu", x), 9)
    class Model(nn.Module):
        def forward(self, x):
            return x.sinc()
    torch.onnx.export(Model(), torch.rand(2), "model.onnx", opset_version=13)
function-that-is-not-inlined:
  torch: "2.4"
  script: |
    class Shift(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x):
            return x + 1
    class Model(nn.Module):
        def forward(self, x):
            return Shift.apply(x)  # error[autograd-function]
    torch.onnx.export(Model(), torch.rand(2), "model.onnx", autograd_inlining=False)
function-in-scripted-code:
  torch: "2.4"
  script: |
    class Shift(torch.autograd.Function):
        @staticmethod
        def forward(ctx, x):
            return x + 1
    class Model(nn.Module):
        def forward(self, x):
            return Shift.apply(x)  # error[autograd-function]
    torch.onnx.export(torch.jit.script(Model()), torch.rand(2), "model.onnx")
nested-tuple-returned-by-a-branch:
  torch: "2.4"
  script: |
    from typing import Optional, Tuple
    class Model(nn.Module):
        def forward(self, x):
            if bool(x.sum() > 0):
                return x + 1, (x.exp(), x.sin())  # error[tuple-nested]
            return -x, (x.cos(), x.abs())
    torch.onnx.export(torch.jit.script(Model()), torch.rand(2, 4), "model.onnx")
nested-tuple-that-is-not-read:
  torch: "2.4"
  script: |
    from typing import Optional, Tuple
    class Model(nn.Module):
        def forward(self, x):
            both = (x, (x.exp(), x.sin())) if bool(x.sum() > 0) else (-x, (x.cos(), x.abs()))
            return x + 1
    torch.onnx.export(torch.jit.script(Model()), torch.rand(2, 4), "model.onnx")
optional-at-opset-13:
  torch: "2.4"
  script: |
    from typing import Optional, Tuple
    class Model(nn.Module):
        def forward(self, x):
            extra: Optional[torch.Tensor] = None
            if bool(x.sum() > 0):
                extra = x.exp()  # error[opset-too-low]
            if extra is not None:
                x = x + extra
            return x
    torch.onnx.export(torch.jit.script(Model()), torch.rand(2, 4), "model.onnx", opset_version=13)
optional-at-opset-15:
  torch: "2.4"
  script: |
    from typing import Optional, Tuple
    class Model(nn.Module):
        def forward(self, x):
            extra: Optional[torch.Tensor] = None
            if bool(x.sum() > 0):
                extra = x.exp()
            if extra is not None:
                x = x + extra
            return x
    torch.onnx.export(torch.jit.script(Model()), torch.rand(2, 4), "model.onnx", opset_version=15)
recurrent-layer:
  torch: "2.9"
  script: |
    torch.onnx.export(nn.LSTM(4, 3, 2, bidirectional=True).eval(), (torch.rand(3, 2, 4),), "model.onnx")
