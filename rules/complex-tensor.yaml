version: 1
id: complex-tensor
level: error
summary: The model computes with complex tensors.
explanation: >
  The TorchScript exporter has no arithmetic for complex numbers, and stops with "unexpected tensor
  scalar type". Each place where they enter is reported once. The dynamo exporter translates a few
  operators for complex tensors, and each other one is reported.
remedy: >
  Carry the real and imaginary parts as two real tensors, or as a last axis of size 2.
examples:
  language: python
  failing: |
    class Model(nn.Module):
        def forward(self, field):
            return field * field

    model = Model()
    inputs = (torch.randn(4, dtype=torch.complex64),)
  passing: |
    class Model(nn.Module):
        def forward(self, real, imag):
            return real * real - imag * imag, 2 * real * imag

    model = Model()
    inputs = (torch.randn(4), torch.randn(4))
messages:
  operand:
    text: "{name} of {op} is a complex tensor, which this exporter cannot translate"
    help: pass torch.view_as_real of it, and compute with the real and imaginary parts
    probe: |
      class Model(nn.Module):
          def forward(self, field):
              return field * field

      model = Model()
      inputs = (torch.randn(4, dtype=torch.complex64),)
  result:
    text: "{op} makes a complex tensor, which this exporter cannot translate"
    help: compute the real and imaginary parts as real tensors
