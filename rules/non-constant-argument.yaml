version: 1
id: non-constant-argument
level: error
summary: An argument that ONNX stores as an attribute is computed at run time.
explanation: >
  Kernel sizes, most axes and similar arguments become attributes of an ONNX node, so they must be
  constants. The export stops with "Expected node type 'onnx::Constant'" or "because it is not
  constant" otherwise.
remedy: >
  Pass a Python number. Under tracing, `int(...)` around a size freezes it at the sample's value.
examples:
  language: python
  failing: |
    @torch.jit.script
    def normalize(x, count):
        return x.softmax(int(count))

    normalize(x, count)
  passing: x.softmax(1)
messages:
  from-data:
    text: "{op} needs {name} to be a constant, but it is computed from the model's inputs"
    help: pass a Python number, or make it an attribute of the module
  from-size:
    text: "{op} needs {name} to be a constant, but it is computed from a tensor's size"
    help: pass a Python number; under tracing, int(x.size(d)) freezes the sample's size
    probe: F.avg_pool2d(image, (image.size(2), image.size(3)))
