extended: |
  class Model(nn.Module):
      def forward(self, x):
          parts = [x]
          parts.extend([x.lgamma()])  # warning[dropped-update]
          return torch.cat(parts)

  model = torch.jit.script(Model())

reversed-after-last-read: |
  class Model(nn.Module):
      def forward(self, x):
          parts = [x, x.exp()]
          joined = torch.cat(parts)
          parts.reverse()
          return joined

  model = torch.jit.script(Model())

plain-updates-need-no-sequences: |
  opset = 9
  class Model(nn.Module):
      def forward(self, x):
          parts = [x]
          for i in range(2):
              parts.append(x + i)
          parts.insert(0, x.exp())
          parts[1] = x.cos()
          return torch.cat(parts)

  model = torch.jit.script(Model())

appended-in-loop-needs-sequences: |
  opset = 9
  @torch.jit.script
  def rows(x):
      kept = []
      for i in range(x.size(0)):
          kept.append(x[i])  # error[opset-too-low]
      return torch.stack(kept)

  rows(x)

chunks-need-no-sequences: |
  opset = 9
  image.chunk(2, 1)

returned: |
  class Model(nn.Module):
      def forward(self, x):
          return [x.relu(), x.exp()]

  model = torch.jit.script(Model())

returned-before-sequences: |
  opset = 10
  class Model(nn.Module):
      def forward(self, x):
          return [x.relu(), x.exp()]  # error[unsupported-output]

  model = torch.jit.script(Model())

returned-nested: |
  class Model(nn.Module):
      def forward(self, x):
          return [[x.relu(), x.exp()], [x.abs()]]  # error[unsupported-output]

  model = torch.jit.script(Model())
sorted-in-place: |
  @torch.jit.script
  def model(x):
      sizes = [x.size(1), 1]
      sizes.sort()  # warning[dropped-update]
      return x.new_zeros(sizes)
