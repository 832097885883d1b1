version: 1
id: complex-tensor
level: error
about: [operands]
summary: The model computes with complex tensors.
explanation: >
  The TorchScript exporter does not support complex dtypes, and stops with "ScalarType ComplexFloat
  is an unexpected tensor scalar type". Each line where a complex tensor first appears is reported
  once. The dynamo exporter supports complex tensors in a few operators, and each other one is
  reported.
remedy: >
  Keep the real and imaginary parts in two real tensors, or in a last dimension of size 2, as
  `torch.view_as_real` does.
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
    text: "{name} of {op} is a complex tensor, which this exporter does not support"
    help: pass torch.view_as_real(z) instead, and compute with the real and imaginary parts
    probe: |
      class Model(nn.Module):
          def forward(self, field):
              return field * field

      model = Model()
      inputs = (torch.randn(4, dtype=torch.complex64),)
  result:
    text: "{op} returns a complex tensor, which this exporter does not support"
    help: compute the real and imaginary parts as real tensors
  sample:
    text: the input `{name}` is a complex tensor, which this exporter does not support
    help: pass torch.view_as_real(z) instead, and compute with the real and imaginary parts
  real-only:
    text: "{op} can be exported for real tensors only, and here it gets a complex one"
    help: &parts split it with real, imag = torch.view_as_real(z).unbind(-1), and compute with the two parts
  decomposed:
    text: "{op} is decomposed into {culprit} on a complex tensor, which can be exported for real tensors only"
    help: *parts
  logged:
    text: the model computes with complex tensors, which the TorchScript exporter does not support
    help: &real-parts >
      keep the real and imaginary parts in two real tensors; a complex product is (a * c - b * d, a
      * d + b * c)
    signatures:
      - ScalarType Complex{_} is an unexpected tensor scalar type
      - "Unknown scalar type: Complex"
      - "Unknown number type: complex"
      - "ONNX export of operator aten::_conj"
  logged-no-function:
    text: "{op} is given a complex tensor, and the dynamo exporter supports it only for real ones"
    help: *real-parts
    signatures:
      - says: No ONNX function found for <OpOverload(op='{name}', overload='{value}')>{_} for the complex-valued input
        facts: {op: "{name}.{value}"}
      - Cannot find any COMPLEX symbolic function for {op},
phrases:
  an-operand: an operand
