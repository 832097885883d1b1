# Operators
missing: |
  return torch.lgamma(x)  # error[unsupported-operator]
decomposed-into-missing: |
  return torch.linalg.inv(square)  # error[unsupported-operator]
decomposed-into-translated: |
  return torch.kron(square, square).trace() + torch.nan_to_num(x).sum()
all-at-once: |
  a = torch.kthvalue(x, 2).values  # error[unsupported-operator]
  b = torch.linalg.qr(square).R  # error[unsupported-operator]
  return a + b
in-place-form: |
  y = x + 1
  y.lgamma_()  # error[unsupported-operator]
  return y
out-form: |
  y = torch.empty_like(x)
  torch.lgamma(x, out=y)  # error[unsupported-operator]
  return y
one-overload-fails: |
  return torch.sort(x, stable=True).values  # error[unsupported-operator]
one-overload-exports: |
  return torch.sort(x).values
layers: |
  model = nn.Sequential(nn.Conv2d(4, 2, 3), nn.BatchNorm2d(2), nn.GELU(), nn.AdaptiveAvgPool2d(1))
  inputs = (torch.randn(1, 4, 8, 8),)
one-layer-gru: |
  class Model(nn.Module):
      def __init__(self):
          super().__init__()
          self.gru = nn.GRU(8, 3)

      def forward(self, seq):
          return self.gru(seq)[0]  # error[unsupported-argument]

  model = Model()

# Arguments
defaults-fail: |
  return torch.cdist(x, y)  # error[unsupported-argument]
mode-fails: |
  return torch.linalg.matrix_norm(square, "nuc")  # error[unsupported-argument]
mode-exports: |
  return torch.linalg.matrix_norm(square, "fro")
order-fails: |
  return torch.linalg.matrix_norm(square, 2)  # error[unsupported-argument]
order-exports: |
  return torch.linalg.matrix_norm(square, 1)
rank-fails: |
  return F.scaled_dot_product_attention(seq, seq, seq)  # error[unsupported-argument]
rank-exports: |
  return F.scaled_dot_product_attention(image, image, image, is_causal=True)
empty-takes-a-short-cut: |
  return torch.linalg.matrix_rank(square[:0])
dynamic-batch-fails-too: |
  class Model(nn.Module):
      def forward(self, x):
          return torch.cumprod(x, 1)  # error[unsupported-operator]

  model = Model()
  options = {"dynamic_shapes": ({0: torch.export.Dim("batch")},)}
arithmetic-on-sizes: |
  class Model(nn.Module):
      def forward(self, x):
          half = x.size(0) // 2
          return x[:half].reshape(half * 2, -1) / max(x.size(0), 3)

  model = Model()
  inputs = (torch.randn(8, 4),)
  options = {"dynamic_shapes": ({0: torch.export.Dim.AUTO},)}
data-dependent-size: |
  return x[x > 0].sum() + torch.nonzero(mask).float().mean()

# Complex tensors
complex-fails: |
  z = torch.complex(x, y)
  return torch.view_as_real(z.tanh())  # error[complex-tensor]
complex-exports: |
  z = torch.complex(x, y)
  return torch.view_as_real(z * z)
complex-moved: |
  z = torch.complex(x, y).to(x.device).to(torch.complex64)
  return z.abs()
complex-cast: |
  z = torch.complex(x, y)
  return z.to(torch.complex128).abs()  # error[complex-tensor]
spectral-filter: |
  return torch.fft.irfft(torch.fft.rfft(seq, n=8) * torch.fft.rfft(seq), n=8)  # warning[wrong-translation]
spectrum: |
  return torch.fft.rfft(x).abs()

# Liveness
unused: |
  torch.lgamma(x)
  return x.relu()
unused-chain: |
  y = torch.lgamma(x).exp()
  y.add_(1)
  return x.relu()
unused-after-cast: |
  torch.lgamma(x).to(torch.float64)  # error[unsupported-operator]
  return x.relu()
only-its-size-is-used: |
  return x.reshape(torch.lgamma(x).size(1), -1)
only-its-shape-is-lent: |
  return v.expand_as(torch.lgamma(x))
its-type-is-lent-by-a-node: |
  return ids.type_as(torch.lgamma(x))  # error[unsupported-operator]
written-through-a-view: |
  y = x + 1
  y[0] = torch.lgamma(v)  # error[unsupported-operator]
  return y
written-after-the-last-read: |
  y = x + 1
  z = y * 2
  y.lgamma_()
  return z
view-taken-before-the-write: |
  y = x + 1
  row = y[0]
  y.lgamma_()  # error[unsupported-operator]
  return row
asserted: |
  torch._assert_async(torch.lgamma(x).sum() != 0, "zero")  # error[unsupported-operator]
  return x.relu()
asserted-without-a-message: |
  torch._assert_async(torch.lgamma(x).sum() != 0)
  return x.relu()
printed: |
  torch.ops.aten._print("here")  # error[unsupported-operator]
  return x.relu()
checked-size: |
  count = mask.sum().item()
  torch._check(count >= 0)
  return torch.ones(count) * x.sum()
without-gradient: |
  with torch.no_grad():
      y = torch.lgamma(x)  # error[unsupported-operator]
  return y + x
unused-without-gradient: |
  with torch.no_grad():
      y = x.sin()
      torch.lgamma(x)
  return y + x
under-vmap: |
  return torch.vmap(lambda row: row.cumsum(0) + row.amax(0))(x)

# Control flow
cond-exports: |
  return torch.cond(x.sum() > 0, lambda t: t.sin(), lambda t: t.cos(), (x,))
cond-holds-missing: |
  return torch.cond(x.sum() > 0, lambda t: t.lgamma(), lambda t: t.cos(), (x,))  # error[unsupported-operator]
cond-holds-unused: |
  return torch.cond(x.sum() > 0, lambda t: (t.lgamma(), t.sin())[1], lambda t: t.cos(), (x,))
scan-holds-missing: |
  from torch._higher_order_ops.scan import scan
  return scan(lambda c, t: (c + t.lgamma(), c * t), v, x)  # error[unsupported-operator]
map: |
  from torch._higher_order_ops.map import map
  return map(lambda row: row.sin(), x)  # error[unsupported-operator]

# Custom operators
custom: |
  @torch.library.custom_op("cases::soften", mutates_args=())
  def soften(x: Tensor) -> Tensor:
      return x.tanh()

  soften.register_fake(torch.empty_like)

  class Model(nn.Module):
      def forward(self, x):
          return soften(x)  # warning[custom-operator]

  model = Model()

# Opsets
converts-down: |
  opset = 14
  model = nn.Sequential(nn.Conv2d(4, 2, 3), nn.ReLU())
  inputs = (torch.randn(1, 4, 8, 8),)
does-not-convert-down: |
  class Model(nn.Module):
      def forward(self, image):
          return F.interpolate(image, scale_factor=2.0)  # warning[opset-too-low]

  model = Model()
  opset = 13

mean-does-not-convert-down: |
  class Model(nn.Module):
      def forward(self, image):
          return image.mean((2, 3))  # warning[opset-too-low]

  model = Model()
  opset = 17

# Updates
buffer-accumulates: |
  class Model(nn.Module):
      def __init__(self):
          super().__init__()
          self.register_buffer("total", torch.zeros(4))

      def forward(self, v):
          self.total[:2] += v[:2]  # warning[dropped-update]
          return v / self.total

  model = Model()
buffer-is-scratch: |
  class Model(nn.Module):
      def __init__(self):
          super().__init__()
          self.register_buffer("scratch", torch.zeros(4))

      def forward(self, v):
          self.scratch.copy_(v)
          return self.scratch * 2

  model = Model()
buffer-update-is-translated: |
  class Model(nn.Module):
      def __init__(self):
          super().__init__()
          self.register_buffer("last", torch.zeros(4))

      def forward(self, v):
          self.last.copy_(v.lgamma())  # error[unsupported-operator]
          return v * 2

  model = Model()
input-is-written: |
  x.mul_(2)  # note[dropped-update]
  return x + 1
