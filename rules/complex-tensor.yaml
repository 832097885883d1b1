version: 1
id: complex-tensor
level: error
about: [operands]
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
  sample:
    text: the input `{name}` is a complex tensor, which this exporter cannot translate
    help: pass torch.view_as_real of it, and compute with the real and imaginary parts
  real-only:
    text: "{op} is translated for real tensors only, and here it takes a complex one"
    help: &parts take torch.view_as_real of it first, and compute with the real and imaginary parts
  decomposed:
    text: "{op} is decomposed into {culprit} on a complex tensor, and that is translated for real ones only"
    help: *parts
  logged:
    text: the model computes with complex tensors, which the TorchScript exporter cannot translate
    help: &real-parts carry the real and imaginary parts as real tensors, and compute with those
    signatures:
      - ScalarType Complex{_} is an unexpected tensor scalar type
      - "Unknown scalar type: Complex"
      - "Unknown number type: complex"
      - "ONNX export of operator aten::_conj"
  logged-no-function:
    text: "{op} is given a complex tensor, and the dynamo exporter translates it only for real ones"
    help: *real-parts
    signatures:
      - says: No ONNX function found for <OpOverload(op='{name}', overload='{value}')>{_} for the complex-valued input
        facts: {op: "{name}.{value}"}
      - Cannot find any COMPLEX symbolic function for {op},
phrases:
  an-operand: an operand
