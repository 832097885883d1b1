version: 1
id: autograd-function
level: warning
about: [hidden-translation]
summary: A custom torch.autograd.Function may not be exportable to ONNX.
explanation: >
  A Function exports if its class has a static `symbolic` method. Without one, old releases fail,
  and newer ones translate the operators of its `forward`. A printed graph shows neither the method
  nor those operators. If one of them is unsupported, the exporter's error can name another.
remedy: >
  Give the class a `symbolic` method, or call its `forward` code directly when exporting.
examples:
  language: python
  failing: |
    class Probit(torch.autograd.Function):
        @staticmethod
        def forward(ctx, p):
            return torch.erfinv(2 * p - 1)

    Probit.apply(p)
  passing: torch.log(p / (1 - p))
messages:
  needs-symbolic:
    text: "`{name}` is an autograd Function; the export fails unless it has a symbolic method"
    help: &symbolic >
      add a @staticmethod symbolic(g, x) that returns g.op("OnnxOpName", x), or call the code of its
      forward directly when exporting
    probe: |
      class Double(torch.autograd.Function):
          @staticmethod
          def forward(ctx, x):
              return x + x

      Double.apply(x)
  hidden-body:
    text: >
      `{name}` is an autograd Function whose body this graph does not show; the export fails unless
      it has a symbolic method or uses only supported operators
    help: *symbolic
  no-symbolic:
    level: error
    text: "`{name}` is an autograd Function without a symbolic method, which this PyTorch release needs"
    help: >
      add a @staticmethod symbolic(g, x) that returns g.op("OnnxOpName", x), or upgrade to PyTorch
      2, which exports the code of its forward
  not-inlined:
    level: error
    text: "`{name}` is an autograd Function without a symbolic method, and the call has autograd_inlining=False"
    help: leave that option out, or add a @staticmethod symbolic(g, x) that returns g.op("OnnxOpName", x)
  scripted:
    level: error
    text: "`{name}` is an autograd Function, which cannot be exported from scripted code"
    help: export the model without torch.jit.script, or call the code of its forward directly
  logged:
    level: error
    text: >
      `{name}` is a Python operator that cannot be exported: an autograd Function with no symbolic
      method, or a function under torch.jit.ignore
    help: >
      add a @staticmethod symbolic(g, x) that returns g.op("OnnxOpName", x), or call the code of its
      forward directly when exporting
    signatures:
      - says: "ONNX export failed: Couldn't export Python operator {name}"
        facts: {op: "prim::PythonOp"}
      - says: "ONNX export failed: Couldn't export operator "
        after: "Unable to inline PythonOp: {name} due to"
