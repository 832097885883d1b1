# Snippets, as in tests/cases, for what only an archive shows. The comments say what is reported
# on the archive under PyTorch 2.4 and later; the real export of the loaded module is the judge.
flags-decide: |
  import enum
  class Mode(enum.Enum):
      FAST = 1
      EXACT = 2
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.mode, self.name, self.rate, self.table = Mode.FAST, "relu", 0.2, {"a": 1}
      def forward(self, x):
          if self.mode == Mode.EXACT or self.name in ["gelu", "silu"] or self.rate * 2 > 1.0:
              x = x.digamma()
          if "a" in self.table and self.name.startswith("re"):
              x = x.lgamma()  # error[unsupported-operator]
          return x
  model = torch.jit.script(M())
kinds-of-tensor: |
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.plain, self.weight = torch.ones(4), nn.Parameter(torch.ones(4))
          self.register_buffer("buffer", torch.ones(4))
      def forward(self, x):
          x = x + self.plain.digamma()
          return x + self.buffer.digamma()  # error[unsupported-operator]
  model = torch.jit.script(M())
plain-tensor-folds: |
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.plain, self.steps = torch.ones(4), 0
      def forward(self, x):
          if self.training:
              self.steps += 1
          return x.digamma() if self.steps > 0 else x + self.plain.digamma()
  model = torch.jit.script(M())
longest-unrolled-loop: |
  class M(nn.Module):
      def forward(self, x):
          pairs = [(x + i, x) for i in range(63)]
          return pairs[1][0]
  model = torch.jit.script(M())
loop-too-long-to-unroll: |
  class M(nn.Module):
      def forward(self, x):
          pairs = [(x + i, x) for i in range(64)]  # error[tuple-not-forwarded]
          return pairs[1][0]
  model = torch.jit.script(M())
counter-indexes-tuple: |
  class M(nn.Module):
      def forward(self, x):
          views = (x, x + 1, x + 2)
          for i in range(2, 0, -1):
              for j in range(2):
                  x = x + views[i - j]
          return x
  model = torch.jit.script(M())
counter-indexes-list-of-tuples: |
  class M(nn.Module):
      def forward(self, x):
          pairs = [(x * 2, x), (x, x + 1)]  # error[tuple-not-forwarded]
          for first, second in pairs:
              x = x + first
          return x
  model = torch.jit.script(M())
inner-trips-from-counter: |
  class M(nn.Module):
      def forward(self, x):
          views = (x, x + 1, x)
          for i in range(3):
              for j in range(i):
                  x = x + views[j]  # error[tuple-run-time-index]
          return x
  model = torch.jit.script(M())
object-attribute: |
  @torch.jit.script
  class Coder:
      def __init__(self, scale: int):
          self.scale = scale
      def encode(self, x):
          return x * self.scale  # error[unexportable-model]
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.coder = Coder(2)
      def forward(self, x):
          return self.coder.encode(x)
  model = torch.jit.script(M())
object-attribute-unread: |
  @torch.jit.script
  class Coder:
      def __init__(self, scale: int):
          self.scale = scale
      def encode(self, x):
          return x * 2
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.coder = Coder(2)
      def forward(self, x):
          return self.coder.encode(x)
  model = torch.jit.script(M())
module-picked-by-interface: |
  @torch.jit.interface
  class Layer(nn.Module):
      def forward(self, input: Tensor) -> Tensor:
          pass
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.layers = nn.ModuleList([nn.Tanh(), nn.Sigmoid()])
      def forward(self, x, count):
          layer: Layer = self.layers[int(count)]  # error[unexportable-model]
          return layer.forward(x)
  model = torch.jit.script(M())
module-picked-in-a-loop: |
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.layers = nn.ModuleList([nn.Tanh(), nn.Sigmoid()])
      def forward(self, x, count):
          for index, layer in enumerate(self.layers):
              if index == int(count):
                  x = layer(x)
          return x
  model = torch.jit.script(M())
list-as-state: |
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.cache = [torch.ones(1, 4)]
      def forward(self, x):
          self.cache.append(x)  # warning[dropped-update]
          return torch.cat(self.cache)
  model = torch.jit.script(M())
list-assigned-before-it-is-read: |
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.cache = [torch.ones(1, 4)]
      def forward(self, x):
          self.cache = [x, x]
          return torch.cat(self.cache)
  model = torch.jit.script(M())
transposed-after-unflatten: |
  seq.unflatten(-1, (2, 4)).transpose(0, 2)  # error[unsupported-argument]
transposed-some-steps-after-unflatten: |
  (seq.unflatten(-1, (2, 4)).softmax(1)[0] * 2).transpose(0, 2)  # error[unsupported-argument]
moved-after-unflatten: |
  seq.unflatten(-1, (2, 4)).movedim(0, 1)  # error[unsupported-argument]
permuted-after-unflatten: |
  seq.unflatten(-1, (2, 4)).permute(1, 0, 2, 3).transpose(0, 2)
transposed-in-place-after-unflatten: |
  seq.unflatten(-1, (2, 4)).transpose(1, 1)
transposed-after-reshape: |
  seq.reshape(seq.size(0), seq.size(1), 2, 4).transpose(0, 2)
traced-attention: |
  attention = nn.MultiheadAttention(8, 2)
  attention(seq, seq, seq)[0]  # error[unsupported-argument]
layers: |
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.image = nn.Sequential(
              nn.Conv2d(4, 4, 3, padding=1, padding_mode="reflect"), nn.BatchNorm2d(4), nn.GELU(),
              nn.ConvTranspose2d(4, 4, 2), nn.GroupNorm(2, 4), nn.Dropout2d(), nn.MaxPool2d(2),
              nn.Upsample(scale_factor=2.0), nn.AdaptiveAvgPool2d(1), nn.Flatten())
          self.lstm = nn.LSTM(8, 4)
      def forward(self, image, seq):
          return self.image(image), self.lstm(seq)[0]
  model = torch.jit.script(M().eval())
layer-inside-a-traced-part: |
  class Part(nn.Module):
      def forward(self, x):
          return F.threshold(x, 0.5, 1.0)  # error[unsupported-argument]
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.part = torch.jit.trace(Part(), torch.ones(3, 4))
      def forward(self, x):
          return self.part(x) + 1
  model = torch.jit.script(M())
already-frozen: |
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.linear = nn.Linear(4, 4)
      def forward(self, x):
          return self.linear(x).digamma()  # error[unsupported-operator]
  model = torch.jit.freeze(torch.jit.script(M().eval()))
odd-constants: |
  class M(nn.Module):
      def __init__(self):
          super().__init__()
          self.device, self.parts = torch.device("cpu"), nn.ModuleDict({"lambda": nn.Tanh()})
      def forward(self, x):
          print("é\n\"", 2j)
          with torch.no_grad():
              for name, part in self.parts.items():
                  x = part(x)
          return x.to(self.device).clamp(float("-inf"), 1e20)
  model = torch.jit.script(M())
