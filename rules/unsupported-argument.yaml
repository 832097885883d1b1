version: 1
id: unsupported-argument
level: error
summary: An operator is translated, but not with these arguments, types or sizes.
explanation: >
  Many translations cover only the cases that ONNX has an operator for. Each such limit is
  measured by a small export, under every release and opset.
remedy: >
  Change the call as the finding says, or use the opset or release that it names.
examples:
  language: python
  failing: F.adaptive_avg_pool2d(image, (3, 3))
  passing: F.avg_pool2d(image, kernel_size=4, stride=2)
messages:
  overload:
    text: the translation of {op} does not take this form of the call, with {count}
    help: leave out the optional keyword arguments that select this form, such as stable= or decimals=
  uneven-pool:
    text: "{op} pools to a size that does not divide the input's, which ONNX has no operator for"
    help: pool with a fixed kernel and stride, or resize the input to a multiple of the output size
    probe: F.adaptive_avg_pool2d(image, (3, 3))
  volume-grid:
    text: "{op} samples a 5-D input, which opset {opset} of this release cannot"
    help: sample each depth slice as a 4-D input
    probe: F.grid_sample(volume, volume.permute(0, 2, 3, 4, 1)[..., [0, 1, 0]], align_corners=False)
  attention-scale:
    text: "{op} is given scale=, which this release's translation cannot take"
    help: multiply the query by scale * sqrt(query.size(-1)), and leave scale out
    probe: F.scaled_dot_product_attention(image, image, image, scale=0.5)
  integer-or:
    text: "{op} has integer operands, and is translated only for booleans"
    help: for flags that share no bits, add them; for masks, convert both operands with .bool()
    probe: index | index
  slice-assignment:
    text: assigning to a slice needs a scatter that opset {opset} does not have
    help: build the result with torch.cat or torch.where
    probe: |
      def assign(x, v):
          x = x.clone()
          x[0] = v
          return x

      assign(x, v)
