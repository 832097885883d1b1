version: 1
id: return-in-loop
level: error
summary: Scripted code returns a tensor from inside a loop.
explanation: >
  TorchScript turns an early `return` into a loop that carries the result, which has no value before
  the first iteration. The exporter cannot give that an ONNX type, and stops with an internal
  assertion. A loop over a `ModuleList` is unrolled, and so is not affected.
remedy: >
  Assign the result to a variable that has a value before the loop, and use `break`.
examples:
  language: python
  failing: |
    class Model(nn.Module):
        def forward(self, x):
            for i in range(x.size(0)):
                if bool(x[i].sum() > 0):
                    return x[i]
            return x[0]

    model = torch.jit.script(Model())
  passing: |
    class Model(nn.Module):
        def forward(self, x):
            found = x[0]
            for i in range(x.size(0)):
                if bool(x[i].sum() > 0):
                    found = x[i]
                    break
            return found

    model = torch.jit.script(Model())
messages:
  tensor:
    text: this scripted loop has a return statement in it, which the exporter does not support
    help: assign the result to a variable that is set before the loop, and use break
    probe: |
      @torch.jit.script
      def first_positive(x):
          for i in range(x.size(0)):
              if bool(x[i].sum() > 0):
                  return x[i]
          return x[0]

      first_positive(x)
  logged:
    text: a value that starts as None, or a result that is returned from inside a loop, was left with no ONNX type
    help: assign the result to a variable that is set before the loop, and use break
    signatures:
      - "!node->kind().is_aten() && !node->kind().is_prim()"
      - Cannot infer shape and type for ONNX If with uninitialized output
