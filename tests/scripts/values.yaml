traced:
  torch: "2.4"
  forward: |
    import numpy as np
    if x.sum() > 0:  # warning[frozen-value]
        x = x + 1
    while x.max() > 9:  # warning[frozen-value]
        x = x / 2
    scale = float(x.std())  # warning[frozen-value]
    shift = torch.tensor(np.median(x.numpy()))  # warning[frozen-value]
    count = int((x > 0).sum())  # warning[frozen-value]
    for _ in range(count):
        x = x * 0.9
    return x * scale + shift
traced-checks-and-logging:
  torch: "2.4"
  forward: |
    assert x.isfinite().all()
    if torch.isnan(x).any():
        raise ValueError("NaN")
    if x.max() > 100:
        print("large", x.max().item())
    return x.view(len(x), int(x.shape[1]), -1)
traced-dynamic-axes:
  torch: "2.4"
  options: 'input_names=["x"], dynamic_axes={"x": {0: "batch", 2: "time"}}'
  forward: |
    import math
    x = x.relu().transpose(1, 2)
    batch, time, features = x.shape
    half = math.ceil(time / 2)  # warning[frozen-value]
    rows = [row * 2 for row in x]  # warning[frozen-value]
    if time > 4:  # warning[frozen-value]
        x = x[:, :half]
    return x.reshape(batch, -1) / math.sqrt(features), torch.stack(rows)
features-follow-a-dynamic-axis:
  torch: "2.4"
  script: |
    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.conv, self.head = nn.Conv2d(3, 2, 3), nn.Linear(72, 2)
        def forward(self, x):
            x = self.conv(x)
            return self.head(x.view(x.size(0), -1))  # warning[fixed-axis]
    axes = {"image": {0: "batch", 2: "height"}}
    torch.onnx.export(Model(), torch.rand(1, 3, 8, 8), "model.onnx", input_names=["image"], dynamic_axes=axes)
captured-branch:
  torch: "2.9"
  forward: |
    if x.dim() == 3 and x.sum().item() > 0:  # error[data-dependent-code]
        x = x + 1
    return x
captured-size-of-a-selection:
  torch: "2.9"
  forward: |
    kept = x[x > 0]
    if kept.numel() == 0:  # warning[data-dependent-code]
        return x
    return kept
captured-without-a-branch:
  torch: "2.9"
  forward: |
    if x.shape[0] > 1 and not isinstance(x, list) and x.dtype == torch.float32 and len(x):
        x = x * x.max().item()
    return x
dropout:
  torch: "2.4"
  forward: |
    x = F.dropout(x, 0.1, self.training)
    return F.dropout(x, 0.1)  # warning[training-mode]
scripted:
  torch: "2.4"
  script: |
    from typing import List, Tuple
    class Model(nn.Module):
        def forward(self, x):
            pairs: List[Tuple[torch.Tensor, torch.Tensor]] = []
            for i in range(x.size(0)):
                pairs.append((x[i], x[i] + 1))  # error[tuple-not-forwarded]
            low, high = pairs[-1]
            if bool(low.sum() > 0):
                low = low.lgamma()  # error[unsupported-operator]
            return {"low": low, "high": high}  # error[dict-construct]
    torch.onnx.export(torch.jit.script(Model()), torch.rand(2, 3), "model.onnx")
scripted-and-folded:
  torch: "2.4"
  script: |
    class Model(nn.Module):
        def forward(self, x):
            parts = {"a": x + 1, "b": x * 2}
            pairs = [(parts["a"], parts["b"])]
            a, b = pairs[0]
            size = x.shape[x.dim() - 1]
            if float(a.sum()) > 0:
                a = a * size
            return a + b
    torch.onnx.export(torch.jit.script(Model()), torch.rand(2, 3), "model.onnx")
writes-through-views:
  torch: "2.4"
  forward: |
    flat, turned, halved, named = x.abs(), x.sin(), x.cos(), x.exp()
    flat.view(-1)[0] = 0  # warning[dropped-update]
    turned.mT.add_(1)  # warning[dropped-update]
    first, second = halved.chunk(2, 1)
    first.mul_(2)  # warning[dropped-update]
    row = named.view(-1)
    row += 1  # warning[dropped-update]
    return flat + turned + halved + named
writes-through-views-that-the-model-keeps:
  torch: "2.4"
  forward: |
    out, kept, early = x.abs(), x.sin(), x.cos()
    flat = out.view(2, -1)
    flat[0] = 0
    query, key = x.exp().chunk(2, 1)
    query *= 2
    copy = kept.to(torch.float64)
    copy.add_(1)
    kept.view(-1).unsqueeze_(0)
    kept[:, 0] = 1
    total = early + 1
    early.mT.zero_()
    turned = x.tan().transpose(0, 1)
    merged = turned.reshape(-1)
    merged += 1
    return flat.view_as(out), flat.view(out.size(0), -1), query + key, copy + kept, total, turned
write-through-a-view-under-torch-export:
  torch: "2.9"
  forward: |
    out = x.abs()
    out.view(-1).mul_(2)
    return out
