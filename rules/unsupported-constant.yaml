version: 1
id: unsupported-constant
level: error
summary: A constant list that ONNX cannot hold is needed at run time.
explanation: >
  The TorchScript exporter turns constant lists of ints, floats and tensors into ONNX constants. Any
  other list may be read only with constant indices, or the export stops with "Unsupported
  prim::Constant kind".
remedy: >
  Keep the values in a tensor or a buffer, and index that.
examples:
  language: python
  failing: |
    @torch.jit.script
    def shift(x, count):
        return x + [[1, 2], [3, 4]][int(count)][0]

    shift(x, count)
  passing: |
    @torch.jit.script
    def shift(x, count):
        return x + torch.tensor([[1, 2], [3, 4]])[int(count)][0]

    shift(x, count)
messages:
  nested-list:
    text: "{name} is a constant {type} that is needed at run time, and ONNX cannot hold it"
    help: keep the values in a tensor, and index that
    probe: |
      @torch.jit.script
      def shift(x, count):
          return x + [[1, 2], [3, 4]][int(count)][0]

      shift(x, count)
  bool-list:
    text: "{name} is a constant {type} that is needed at run time, and ONNX cannot hold it"
    help: use a list of ints, or a tensor
    probe: |
      @torch.jit.script
      def gate(x, count):
          return x * int([True, False][int(count)])

      gate(x, count)
  string-list:
    text: "{name} is a constant {type} that is needed at run time, and ONNX cannot hold it"
    help: number the choices, and use a list of ints
    probe: |
      @torch.jit.script
      def gate(x, count):
          return x * int(["on", "off"][int(count)] == "on")

      gate(x, count)
  logged:
    text: a constant list, dict or object is needed at run time, and ONNX cannot hold it
    help: keep the values in a tensor or a buffer, and index that
    signatures:
      - Unsupported prim::Constant kind
