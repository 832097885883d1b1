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
    help: leave out the optional keyword arguments that select this form, such as decimals=

  # Pooling and resampling
  uneven-pool:
    text: "{op} pools to a size that does not divide the input's, which ONNX has no operator for"
    help: pool with a fixed kernel and stride, or resize the input to a multiple of the output size
    probe: F.adaptive_avg_pool2d(image, (3, 3))
  pool-divisor:
    text: "{op} is given divisor_override=, which ONNX's pooling does not have"
    help: leave it out, and multiply the result by the kernel's area over the divisor
    probe: F.avg_pool2d(image, 2, divisor_override=3)
  pool-dilation:
    text: "{op} has a dilated kernel, which pooling at opset {opset} does not have"
    help: take the maximum of shifted slices of the input
    probe: F.max_pool2d(image, 2, dilation=2)
  align-corners:
    text: "{op} is given align_corners=True, which resizing at opset {opset} does not have"
    help: pass align_corners=False, if the model can bear the shifted samples
    probe: F.interpolate(image, size=(4, 4), mode="bilinear", align_corners=True)
  volume-grid:
    text: "{op} samples a 5-D input, which opset {opset} of this release cannot"
    help: sample each depth slice as a 4-D input
    probe: F.grid_sample(volume, volume.permute(0, 2, 3, 4, 1)[..., [0, 1, 0]], align_corners=False)

  # Layers
  attention-scale:
    text: "{op} is given scale=, which this release's translation cannot take"
    help: multiply the query by scale * sqrt(query.size(-1)), and leave scale out
    probe: F.scaled_dot_product_attention(image, image, image, scale=0.5)
  attention-groups:
    text: "{op} is given enable_gqa=True, which is not translated"
    help: repeat the heads of key and value with repeat_interleave(groups, dim=-3), and leave enable_gqa out
    probe: F.scaled_dot_product_attention(image, image, image, enable_gqa=True)
  attention-masks:
    text: "{op} is given both a mask and is_causal=True, and is translated with only one of them"
    help: merge the causal triangle into attn_mask, and leave is_causal out
    probe: F.scaled_dot_product_attention(image, image, image, attn_mask=image, is_causal=True)
  attention-double-mask:
    text: "{op} is given a float64 mask, which is not translated"
    help: pass a boolean mask, or export the model in float32
    probe: F.scaled_dot_product_attention(*[image.double()] * 4)
  threshold:
    text: "{op} is translated only with a threshold and a value of 0"
    help: write x.masked_fill(x <= threshold, value)
    probe: F.threshold(x, 0.5, 1.0)
  softplus-beta:
    text: "{op} is given a beta other than 1, which this release does not translate"
    help: write F.softplus(x * beta) / beta
    probe: F.softplus(x, beta=2)
  training-dropout:
    text: "{op} runs in training mode, in which it is not translated"
    help: pass training=self.training, since F.dropout2d and F.dropout3d default to True
    probe: F.dropout2d(image, 0.5, training=True)
  label-smoothing:
    text: "{op} is given label_smoothing=, which ONNX's loss does not have"
    help: with smoothing s, write (1 - s) * F.cross_entropy(x, target) - s * x.log_softmax(1).mean()
    probe: F.cross_entropy(x, ids, label_smoothing=0.1)
  lstm-projection:
    text: "{op} has proj_size set, and ONNX's LSTM has no projection"
    help: write the steps out with F.linear and the same weights, multiplying each new state by weight_hr
    probe: |
      lstm = nn.LSTM(8, 4, proj_size=2)
      lstm(seq)[0]
  packed-state-only:
    text: "{op} reads a packed sequence and only its final state is used, which crashes a pass"
    help: unpack the output with pad_packed_sequence, and return it too
    probe: |
      gru = nn.GRU(8, 4)
      gru(nn.utils.rnn.pack_padded_sequence(seq, count.expand(4)))[1]
  shuffle-rank:
    text: "{op} is translated only for a 4-D input"
    help: reshape the input to (-1, channels, height, width), and restore the leading axes afterwards
    probe: F.pixel_shuffle(volume, 2)
  bag-padding:
    text: "{op} is given padding_idx=, which is not translated"
    help: look the rows up with F.embedding, multiply them by (ids != padding_idx).unsqueeze(-1), and reduce
    probe: F.embedding_bag(ids, x, torch.tensor([0, 1]), padding_idx=0)
  embedding-norm:
    text: "{op} applies max_norm with a norm_type other than 1 or 2, which is not translated"
    help: renormalise the weight once before the export, and set max_norm to None
    probe: torch.embedding_renorm_(x.clone(), ids, 1.0, 3.0)
  quantize-range:
    text: "{op} quantizes to a range other than 0..255 or -128..127, which ONNX cannot"
    help: clamp the input to the values that the narrower range covers, then quantize to 8 bits
    probe: torch.fake_quantize_per_tensor_affine(x, 0.1, 0, 0, 15)
  quantize-reduced-range:
    text: "{op} quantizes to 0..127, which is not translated at opset {opset}"
    help: clamp the input to the values that 0..127 covers, then quantize to 0..255
    probe: torch.fake_quantize_per_tensor_affine(x, 0.1, 0, 0, 127)

  # Arithmetic, reductions and sampling
  integer-or:
    text: &integer-operands "{op} has integer operands, and is translated only for booleans"
    help: for flags that share no bits, add them; for masks, convert both operands with .bool()
    probe: index | index
  integer-and:
    text: *integer-operands
    help: for the low n bits, write x % 2**n; for masks, convert both operands with .bool()
    probe: index & index
  integer-xor:
    text: *integer-operands
    help: for masks, write a != b, or convert both operands with .bool()
    probe: index ^ index
  integer-not:
    text: "{op} has an integer operand, and is translated only for booleans"
    help: for signed integers, write -1 - x; for a mask, write ~x.bool()
    probe: ~index
  alpha:
    text: "{op} is given alpha=, which this release does not translate"
    help: multiply the operand by alpha yourself
    probe: x.add(y, alpha=2)
  reduction-dtype:
    text: "{op} is given dtype=, which this release does not translate"
    help: convert the input with .to(dtype) first
    probe: x.sum(dtype=torch.float64)
  norm-order:
    text: "{op} is translated only for p=1 and p=2"
    help: write x.abs().pow(p).sum(dim).pow(1 / p), or x.abs().max(dim).values for infinity
    probe: torch._VF.norm(x, 3, [1], False)
  whole-norm:
    text: "{op} is called without dim, for which this release writes an invalid node"
    help: write x.flatten().norm(dim=0)
    probe: x.norm()
  singular-norm:
    text: "{op} asks for a matrix norm that needs singular values, which ONNX cannot compute"
    help: use ord="fro" if the Euclidean norm of the entries was meant; else compute it outside the model
    probe: torch.linalg.norm(x, "nuc")
  zero-norm:
    text: "{op} is given ord=0, which is not translated"
    help: &count-nonzeros write x.bool().float().sum(dim)
    probe: torch.linalg.norm(x, 0, 1)
  zero-vector-norm:
    text: "{op} is given ord=0, which is not translated at opset {opset}"
    help: *count-nonzeros
    probe: torch.linalg.vector_norm(x, 0, 1)
  stable-sort:
    text: "{op} is given stable=, which its translation does not take, even when False"
    help: write x.topk(x.size(dim), dim, largest=descending); in ONNX it keeps equal items in order
    probe: torch.sort(x, stable=True, dim=1, descending=True)[0]
  ascending-sort:
    text: "{op} sorts in ascending order, which opset {opset} cannot"
    help: write (-x).topk(x.size(dim), dim), and negate the values
    probe: x.sort()[0]
  smallest-k:
    text: "{op} is given largest=False, which opset {opset} does not have"
    help: take the largest of -x, and negate the values
    probe: x.topk(2, largest=False)[0]
  no-replacement:
    text: "{op} draws several samples without replacement, which ONNX cannot"
    help: write (weights / -torch.rand_like(weights).log()).topk(n).indices, which has the same distribution
    probe: torch.multinomial(p, 2)
  randint-low:
    text: "{op} is called without a lower bound, and is translated only with one"
    help: pass 0 before the upper bound
    probe: torch.randint(10, (3, 4)) + index
  complex-stft:
    text: "{op} is given return_complex=True, and ONNX has no complex numbers"
    help: pass return_complex=False, and read the real and imaginary parts from the last axis
    probe: torch.view_as_real(torch.stft(x, 4, center=False, return_complex=True))
  stft-alignment:
    text: "{op} is given align_to_window=, which its translation does not take, even when False"
    help: leave it out; for True, first pad both ends of the signal by (n_fft - win_length) // 2
    probe: torch.stft(x, 4, center=False, return_complex=False, align_to_window=True)
  memory-format:
    text: "{op} asks for channels_last_3d, which is not translated"
    help: leave memory_format out; an ONNX runtime chooses its own layout
    probe: volume.contiguous(memory_format=torch.channels_last_3d)

  # Indexing
  slice-step:
    text: this slice has a step, which opset {opset} does not have
    help: use index_select with a constant tensor of the positions
    probe: x[::2]
  flat-roll:
    text: "{op} is called without dims, and is translated only with them"
    help: write x.flatten().roll(shift, 0).view_as(x)
    probe: x.roll(1)
  squeeze-several:
    text: "{op} is given several axes, and is translated only for one"
    help: squeeze them one at a time, the last first
    probe: image[:, :1].squeeze((0, 1))
  sparse-gradient:
    text: "{op} is given sparse_grad=True, which is not translated"
    help: pass sparse_grad=self.training; it changes only the gradient
    probe: x.gather(0, index, sparse_grad=True)
  scatter-reduction:
    text: "{op} is given reduce=, which its translation does not take"
    help: use scatter_add, or scatter_reduce with "prod", at opset 16 or later
    probe: x.scatter(0, index, y, reduce="add")
  scatter-mean:
    text: "{op} takes the mean, which ONNX's scatter does not have"
    help: scatter_add the values, then divide by a scatter_add of ones
    probe: x.scatter_reduce(0, index, y, "mean")
  scatter-without-self:
    text: "{op} is given include_self=False, which ONNX's scatter does not have"
    help: >
      first scatter the reduction's neutral value (0 for sum, -inf for amax) to the same index, and
      leave include_self out
    probe: x.scatter_reduce(0, index, y, "sum", include_self=False)
  index-add-alpha:
    text: "{op} is given alpha=, which is not translated"
    help: multiply the source by alpha yourself
    probe: x.index_add(0, ids, y, alpha=2)
  index-add-repeats:
    level: warning
    text: >
      {op} adds more rows than its target has, so indices repeat; the export fails unless that axis
      is dynamic, and then the model may be wrong
    help: use scatter_add with the index expanded to the source's shape, at opset 16 or later
    probe: x[:2].index_add(0, ids.clamp(max=1), y)

  # Writing in place
  index-assignment:
    text: assigning through an index or a mask needs a scatter that opset {opset} does not have
    help: use masked_fill or torch.where for a mask, and scatter for an index
    probe: x.index_put((ids,), y)
  slice-assignment:
    text: &slice-write assigning to a slice needs a scatter that opset {opset} does not have
    help: &build-instead build the result with torch.cat or torch.where
    probe: |
      def assign(x, v):
          x = x.clone()
          x[0] = v
          return x

      assign(x, v)
  slice-update:
    text: *slice-write
    help: *build-instead
    probe: |
      def update(x, v):
          x = x.clone()
          x[0].add_(v)
          return x

      update(x, v)
  zeroed-slice:
    text: "{op} clears a slice, which this release does not translate"
    help: assign 0 to the slice
    probe: |
      def clear(x):
          x = x.clone()
          x[0].zero_()
          return x

      clear(x)
  whole-copy:
    text: overwriting all of a new tensor becomes aten::copy, which has no ONNX translation
    help: &use-source use source.to(target.dtype).expand_as(target) in place of the target, or assign to target[:]
    probe: (x + 1).copy_(y)
  unsliced-copy:
    text: "{op} overwrites a whole tensor, and this release translates it only for a slice"
    help: *use-source
    probe: x.view(3, 4).copy_(y)

  # Lists in scripted code
  list-of-pieces:
    text: "{op} reads the pieces of a split as a list, and opset {opset} has no lists"
    help: unpack the pieces at once, as in a, b = x.split(n)
    probe: |
      @torch.jit.script
      def second(x):
          return x.split(1)[1]

      second(x)
  joined-pieces:
    text: the pieces of a split are added to a list, where only a list that is written out can be
    help: append the pieces in a loop, or concatenate each list on its own first
    probe: |
      @torch.jit.script
      def join(x, y):
          return torch.cat([x] + y.split(1))

      join(x, y)
  joined-lists:
    text: joining lists of tensors needs a sequence, which opset {opset} does not have
    help: write the whole list out in one place
    probe: |
      @torch.jit.script
      def join(x, y):
          parts = [x]
          parts += [y]
          return torch.cat(parts)

      join(x, y)
  list-search:
    text: "`in` on a list is not translated unless both sides are constants"
    help: compare with each item, as in n == 1 or n == 2
    probe: |
      @torch.jit.script
      def scale(x):
          return x + 1 if x.dim() in [1, 2] else x

      scale(x)
  list-sum:
    text: sum() of a list is not translated
    help: add the items with +
    probe: |
      @torch.jit.script
      def scale(x):
          return x * sum([x.size(0), 2])

      scale(x)
  nested-tolist:
    text: tolist() makes a nested list, and is translated only for a flat one
    help: index the tensor itself, or flatten it first
    probe: |
      @torch.jit.script
      def scale(x, index):
          rows: List[List[int]] = index.tolist()
          return x * rows[0][1]

      scale(x, index)
  list-max:
    text: max() of a list has no translation
    help: pass the items one by one, as max(x.size(-2), x.size(-1))
    probe: |
      @torch.jit.script
      def longest(x):
          return x * max(x.size())

      longest(x)
behaviours:
  # Older releases take some random operators for pure ones, and fold them.
  keeps-random-constants:
    probe: x + torch.randint(10, (4,))
