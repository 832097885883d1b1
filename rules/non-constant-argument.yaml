version: 1
id: non-constant-argument
level: error
about: [translation, operands]
summary: An argument that ONNX stores as an attribute is computed at run time.
explanation: >
  Kernel sizes, most `dim` arguments and the like become attributes of an ONNX node, so they must be
  constants. Otherwise the export stops with "Expected node type 'onnx::Constant'" or "because it is
  not constant".
remedy: >
  Pass a Python number. Under tracing, `int(x.size(d))` turns the sample's size into a constant.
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
    text: "{op} needs {name} to be a constant, but it is computed at run time"
    help: pass a Python number, or make it an attribute of the module
  from-size:
    text: "{op} needs {name} to be a constant, but it is computed from a tensor's size"
    help: pass a Python number; under tracing, int(x.size(d)) turns the sample's size into a constant
    probe: F.avg_pool2d(image, (image.size(2), image.size(3)))
  pool-size:
    text: "{op} needs a constant output size, but it is computed from the model's inputs"
    help: pass Python numbers
    probe: F.adaptive_avg_pool2d(image, (count + 1, count + 1))
  pool-by-size:
    text: "{op} needs a constant output size, but it is computed from a tensor's size"
    help: &freeze-size under tracing, write int(x.size(d)), which turns the sample's size into a constant
    probe: F.adaptive_avg_pool2d(image, image.shape[2:])
  quantize-scale:
    text: "{op} needs a constant scale at opset {opset}, but is given a tensor"
    help: pass the scale and the zero point as Python numbers
    probe: torch.fake_quantize_per_tensor_affine(x, p.max(), count.int(), 0, 255)
  randint-bound:
    text: "{op} needs constant bounds, but one is computed from the model's inputs"
    help: write (torch.rand(size) * (high - low)).long() + low
    probe: torch.randint(0, count + 1, (3, 4))
  slice:
    text: a bound of this slice is computed from the model's inputs, and opset {opset} needs a constant
    help: use index_select with torch.arange(start, end)
    probe: x[:count]
  slice-by-size:
    text: a bound of this slice is computed from a tensor's size, and opset {opset} needs a constant
    help: *freeze-size
    probe: x[:y.size(0) - 1]
  pad:
    text: "{op} pads by an amount computed from the model's inputs, and opset {opset} needs a constant"
    help: build the padding as a tensor, and attach it with torch.cat
    probe: F.pad(x, (0, count))
  pad-by-size:
    text: "{op} pads by an amount computed from a tensor's size, and opset {opset} needs a constant"
    help: *freeze-size
    probe: F.pad(x, (0, x.size(0)))
  pad-value:
    text: "{op} pads with a value computed from the model's inputs, and opset {opset} needs a constant"
    help: build the padding as a tensor, and attach it with torch.cat
    probe: |
      @torch.jit.script
      def extend(x, count):
          return F.pad(x, [0, 1], value=float(count))

      extend(x, count)
  circular-pad:
    text: circular padding needs a constant amount, but it is computed from the model's inputs
    help: slice the ends off the input, and attach them with torch.cat
    probe: F.pad(seq, (1, count), mode="circular")
  split:
    text: "{op} is given sizes computed from the model's inputs, and opset {opset} needs constants"
    help: take each piece with index_select and torch.arange(start, end)
    probe: x.split([count, 2])[0]
  split-by-size:
    text: "{op} is given sizes computed from a tensor's size, and opset {opset} needs constants"
    help: *freeze-size
    probe: x.split([x.size(0) - 1, 1])[0]
  traced-kernel:
    text: the kernel size is computed from a tensor's size, which under tracing is a tensor, not a Python int
    help: >
      write int(x.size(d)), which turns the sample's size into a constant; for global pooling, use
      F.adaptive_avg_pool2d(x, 1)
  logged:
    text: an argument of {op} must be a constant, but is computed from a tensor's shape or values
    help: &python-number pass a Python number; under tracing, int(x.size(d)) turns the sample's size into a constant
    signatures:
      - Expected node type 'onnx::Constant'
      - because it is not constant. Please try to make things
      - since it's not constant, please try to make things
      - ONNX symbolic expected a constant value
      - "RuntimeError: Unexpected node type: "
      - ONNX symbolic expected node type prim::ListConstruct
      - ONNX symbolic does not know how to unpack the ListConstruct node
      - ONNX symbolic doesn't know to interpret ListConstruct node
  logged-unnamed:
    text: an argument that ONNX needs to be a constant is computed from a tensor's shape or values
    help: *python-number
    signatures:
      - {says: "Expected node type 'onnx::Constant'", generic: true}
      - {says: "because it is not constant. Please try to make things (e.g.", generic: true}
      - {says: "since it's not constant, please try to make things (e.g.", generic: true}
      - {says: "ONNX symbolic expected a constant value", generic: true}
      - {says: Failed to export an ONNX attribute, generic: true}
  logged-pool:
    text: pooling needs constant sizes, but these are computed from a tensor's size
    help: *python-number
    signatures:
      - adaptive pooling, since output_size is not constant
      - {says: "argument 'kernel_size' {_} must be tuple of ints, not Tensor", through: torch/jit/_}
      - {says: "must be an int, list of ints or tuple of ints of size {_} but got size 0", through: torch/jit/_}
phrases:
  may-take-traced-size: the export fails unless this release takes a traced size for an int
