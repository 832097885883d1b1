several-at-once: |
  opset = 11
  def head(x, square):
      y = torch.cummax(x, 1).values  # error[unsupported-operator]
      z = torch.einsum("ij,jk->ik", square, y)  # error[opset-too-low]
      return torch.tril(z)  # error[opset-too-low]

  head(x, square)

at-their-lowest-opset: |
  opset = 14
  torch.tril(torch.einsum("ij,jk->ik", square, x))

registered-only-to-raise: |
  # torch: 1.6 2.13
  opset = 10
  x.cumsum(1)  # error[opset-too-low]

needs-newer-release: |
  # torch: 1.10
  x.amax(1)  # error[unsupported-operator]

inside-a-layer: |
  class Model(nn.Module):
      def __init__(self):
          super().__init__()
          self.pool = nn.FractionalMaxPool2d(2, output_size=3)

      def forward(self, image):
          image = image.relu()
          pooled = self.pool(image)  # error[unsupported-operator]
          return pooled + 1

  model = Model()

other-overload: |
  torch.sort(x, stable=True, dim=1).values  # error[unsupported-argument]

plain-overload: |
  torch.sort(x, dim=1).values

axis-from-data: |
  class Model(nn.Module):
      def forward(self, x, axis: int):
          return x.log_softmax(axis)  # error[non-constant-argument]

  model = torch.jit.script(Model())
  inputs = (torch.ones(2, 3), 1)

kernel-from-size: |
  def pool(image):
      height = image.size(2)
      return F.max_pool2d(image, (height, 1))  # note[needs-static-size]

  pool(image)

kernel-from-size-in-1.6: |
  # torch: 1.6
  def pool(image):
      height = image.size(2)
      return F.max_pool2d(image, (height, 1))  # error[non-constant-argument]

  pool(image)

complex-scalar: |
  (x * 1j).abs()  # error[complex-tensor]

complex-input-that-only-makes-a-real-tensor: |
  class Model(nn.Module):
      def forward(self, x, z):
          return x + z.new_ones(4, dtype=torch.float32)

  model, inputs = Model(), (torch.ones(4), torch.ones(2, dtype=torch.complex64))

complex-folded-away: |
  x * torch.fft.fft(torch.ones(4)).abs()

fourier-round-trip: |
  def lowpass(x):
      spectrum = torch.fft.rfft(x) * 0.5  # error[unsupported-operator]
      return torch.fft.irfft(spectrum)  # error[unsupported-operator]

  lowpass(x)

ignored-method: |
  # torch: 1.10 2.13
  class Model(nn.Module):
      @torch.jit.ignore
      def tweak(self, x: Tensor) -> Tensor:
          return x * 2

      def forward(self, x):
          return self.tweak(x) + 1  # error[python-call]

  model = torch.jit.script(Model())

ignored-logging: |
  @torch.jit.ignore
  def log(x: Tensor) -> None:
      pass

  class Model(nn.Module):
      def forward(self, x):
          log(x)  # error[python-call]
          return x + 1

  model = torch.jit.script(Model())

ignored-logging-in-1.10: |
  # torch: 1.10
  @torch.jit.ignore
  def log(x: Tensor) -> None:
      pass

  class Model(nn.Module):
      def forward(self, x):
          log(x)
          return x + 1

  model = torch.jit.script(Model())

function-with-odd-arguments: |
  # torch: 1.10 2.13
  class Tagged(torch.autograd.Function):
      @staticmethod
      def forward(ctx, x, tag, shape):
          return x * 2

  def run(x):
      x = x.relu()
      return Tagged.apply(x, "a)(b\n # c", (1, None))  # warning[autograd-function]

  run(x)

symbolic-registered-in-the-model's-file: |
  torch.onnx.register_custom_op_symbolic("::sinh", lambda g, x: g.op("Sinh", x), 9)
  torch.sinh(x)  # note[custom-operator]

torchvision-translated: |
  from torchvision.ops import nms
  nms(torch.cat([p[:, :2], p[:, :2] + 1], 1), p[:, 0], 0.5)

torchvision-untranslated: |
  from torchvision.ops import deform_conv2d
  def warp(image):
      offsets = image[:, :2] * 0
      return deform_conv2d(image, offsets, torch.ones(1, 4, 1, 1))  # error[unsupported-operator]

  warp(image)

none-and-numbers-returned: |
  class Model(nn.Module):
      def forward(self, x):
          return x.relu(), None, x.size(0), 0.5

  model = torch.jit.script(Model())

scripted-layers: |
  model = torch.jit.script(
      nn.Sequential(nn.Conv2d(4, 2, 3), nn.BatchNorm2d(2), nn.Dropout(), nn.Upsample(scale_factor=2.0))
  ).eval()
  inputs = (torch.ones(1, 4, 8, 8),)

optional-before-optionals: |
  opset = 13
  @torch.jit.script
  def maybe(x):
      extra: Optional[Tensor] = None
      if bool(x.sum() > 0):  # error[opset-too-low]
          extra = x.exp()
      if extra is not None:
          x = x + extra
      return x

  maybe(x)

object-returned: |
  @torch.jit.script
  class Box:
      def __init__(self, value: Tensor):
          self.value = value

  class Model(nn.Module):
      def forward(self, x):
          return Box(x.relu())  # error[unsupported-output]

  model = torch.jit.script(Model())
