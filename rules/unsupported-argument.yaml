version: 1
id: unsupported-argument
level: error
about: [translation, operands, invalid-translation]
summary: An operator can be exported, but not with these arguments, dtypes or shapes.
explanation: >
  The exporter often supports only those uses of an operator that ONNX has an equivalent for, and
  raises "Unsupported: ONNX export of operator" for the rest. Each such limit is measured by a small
  export, under every release and opset.
remedy: >
  Change the call as the finding says, or use the opset or release that it names.
examples:
  language: python
  failing: F.adaptive_avg_pool2d(image, (3, 3))
  passing: F.avg_pool2d(image, kernel_size=4, stride=2)
messages:
  overload:
    text: the exporter does not support this overload of {op}, with {count}
    help: leave out the optional keyword arguments that select this overload, such as decimals=

  # Pooling and resampling
  uneven-pool:
    text: "{op} has an output size that is not a factor of the input size, which ONNX has no operator for"
    help: >
      use F.avg_pool2d or F.max_pool2d with a fixed kernel_size and stride, or resize the input to a
      multiple of the output size
    probe: F.adaptive_avg_pool2d(image, (3, 3))
    signatures:
      - "ONNX export of operator {op}, output size that are not factor of input size"
      - "ONNX export of operator {op}, since output size is not factor of input size"
      - says: "ONNX export failed: Couldn't export operator {op}"
        after: ONNX export failed on {_} because output size that are not factor of input size
  pool-divisor:
    text: "{op} is given divisor_override=, which ONNX's pooling does not have"
    help: leave it out, and multiply the result by the kernel's area over the divisor
    probe: F.avg_pool2d(image, 2, divisor_override=3)
    signatures: ["ONNX export of operator {op}, divisor_override"]
  pool-dilation:
    text: "{op} has a dilated kernel, which pooling at opset {opset} does not have"
    help: take the maximum of shifted slices of the input
    probe: F.max_pool2d(image, 2, dilation=2)
    signatures: ["ONNX export of operator {op}, dilation"]
  align-corners:
    text: "{op} is given align_corners=True, which resizing at opset {opset} does not have"
    help: pass align_corners=False, if the slightly shifted result is acceptable
    probe: F.interpolate(image, size=(4, 4), mode="bilinear", align_corners=True)
  volume-grid:
    text: "{op} has a 5-D (volumetric) input, which this PyTorch release cannot export at opset {opset}"
    help: sample each depth slice as a 4-D input
    probe: F.grid_sample(volume, volume.permute(0, 2, 3, 4, 1)[..., [0, 1, 0]], align_corners=False)

    signatures: [{says: GridSample with 5D volumetric input, facts: {op: grid_sampler}}]
  # Layers
  attention-scale:
    text: "{op} is given scale=, which this PyTorch release cannot export"
    help: multiply the query by scale * sqrt(query.size(-1)), and leave scale out
    probe: F.scaled_dot_product_attention(image, image, image, scale=0.5)
    signatures:
      - says: "z_(): incompatible function arguments{_}(Occurred when translating scaled_dot_product_attention"
        facts: {op: scaled_dot_product_attention}
  attention-groups:
    text: "{op} is given enable_gqa=True, which the exporter does not support"
    help: repeat the heads of key and value with repeat_interleave(groups, dim=-3), and leave enable_gqa out
    probe: F.scaled_dot_product_attention(image, image, image, enable_gqa=True)
    signatures:
      - says: scaled_dot_product_attention not implemented if enable_gqa is True
        facts: {op: scaled_dot_product_attention}
  attention-masks:
    text: "{op} is given both a mask and is_causal=True, and is translated with only one of them"
    help: merge the causal triangle into attn_mask, and leave is_causal out
    probe: F.scaled_dot_product_attention(image, image, image, attn_mask=image, is_causal=True)
    signatures:
      - says: is_causal and attn_mask cannot be set at the same time
        facts: {op: scaled_dot_product_attention}
  attention-double-mask:
    text: "{op} is given a float64 mask, which the exporter does not support"
    help: pass a boolean mask, or export the model in float32
    probe: F.scaled_dot_product_attention(*[image.double()] * 4)
    signatures:
      - says: "Unsupported type for attn_mask: "
        facts: {op: scaled_dot_product_attention}
  threshold:
    text: "{op} can be exported only with a threshold and a value of 0"
    help: write x.masked_fill(x <= threshold, value)
    probe: F.threshold(x, 0.5, 1.0)
    signatures: [{says: "ONNX export of operator threshold, non-zero", facts: {op: threshold}}]
  softplus-beta:
    text: "{op} is given a beta other than 1, which this PyTorch release cannot export"
    help: write F.softplus(x * beta) / beta
    probe: F.softplus(x, beta=2)
  training-dropout:
    text: "{op} runs in training mode, in which it cannot be exported"
    help: pass training=self.training, since F.dropout2d and F.dropout3d default to True
    probe: F.dropout2d(image, 0.5, training=True)
    signatures: ["ONNX export of operator {op}, training mode"]
  label-smoothing:
    text: "{op} is given label_smoothing=, which ONNX's loss does not have"
    help: with smoothing s, write (1 - s) * F.cross_entropy(x, target) - s * x.log_softmax(1).mean()
    probe: F.cross_entropy(x, ids, label_smoothing=0.1)
    signatures: [{says: ONNX does not support label_smoothing, facts: {op: cross_entropy_loss}}]
  lstm-projection:
    text: "{op} has proj_size set, and ONNX's LSTM has no projection"
    help: write the steps out with F.linear and the same weights, multiplying each new state by weight_hr
    probe: |
      lstm = nn.LSTM(8, 4, proj_size=2)
      lstm(seq)[0]
    signatures: [{says: "LSTM, LSTMs with projections", facts: {op: lstm}}]
  packed-state-only:
    text: "{op} reads a packed sequence and only its final state is used, which crashes the exporter"
    help: unpack the output with pad_packed_sequence, and return it too
    probe: |
      gru = nn.GRU(8, 4)
      gru(nn.utils.rnn.pack_padded_sequence(seq, count.expand(4)))[1]
    signatures:
      - says: "vector::_M_range_check"
        through: "/utils.py:_optimize_graph"
        after: "Exporting a model to ONNX with a batch_size other than 1, with a variable length with {name} can"
        facts: {op: "an {name} layer"}
  shuffle-rank:
    text: "{op} can be exported only for a 4-D input"
    help: reshape the input to (-1, channels, height, width), and restore the leading dimensions afterwards
    probe: F.pixel_shuffle(volume, 2)
    signatures: ["ONNX export of operator {op}, only support 4d input"]
  bag-padding:
    text: "{op} is given padding_idx=, which the exporter does not support"
    help: look the rows up with F.embedding, multiply them by (ids != padding_idx).unsqueeze(-1), and reduce
    probe: F.embedding_bag(ids, x, torch.tensor([0, 1]), padding_idx=0)
    signatures: [{says: embedding_bag with padding_idx, facts: {op: embedding_bag}}]
  embedding-norm:
    text: "{op} applies max_norm with a norm_type other than 1 or 2, which the exporter does not support"
    help: renormalize the weight once before the export, and set max_norm to None
    probe: torch.embedding_renorm_(x.clone(), ids, 1.0, 3.0)
    signatures: [{says: ONNX export of embedding_renorm with norm, facts: {op: embedding_renorm}}]
  quantize-range:
    text: "{op} quantizes to a range other than 0..255 or -128..127, which ONNX does not support"
    help: clamp the input to the values that the narrower range covers, then quantize to 8 bits
    probe: torch.fake_quantize_per_tensor_affine(x, 0.1, 0, 0, 15)
    signatures:
      - "For (quant_min, quant_max), ONNX allows only"
      - ONNX defines [0, 255] for quint8 and [-128, 127] for qint8
  quantize-reduced-range:
    text: "{op} quantizes to 0..127, which the exporter does not support at opset {opset}"
    help: clamp the input to the values that 0..127 covers, then quantize to 0..255
    probe: torch.fake_quantize_per_tensor_affine(x, 0.1, 0, 0, 127)

  # Arithmetic, reductions and sampling
  integer-or:
    text: &integer-operands "{op} has integer operands, and can be exported only for booleans"
    help: for flags that share no bits, add them; for masks, convert both operands with .bool()
    probe: index | index
    signatures: [{says: exporting bitwise OR for non-boolean input values, facts: {op: __or__}}]
  integer-and:
    text: *integer-operands
    help: for the low n bits, write x % 2**n; for masks, convert both operands with .bool()
    probe: index & index
    signatures: [{says: exporting bitwise AND for non-boolean input values, facts: {op: __and__}}]
  integer-xor:
    text: *integer-operands
    help: for masks, write a != b, or convert both operands with .bool()
    probe: index ^ index
    signatures: [{says: exporting bitwise XOR for non-boolean input values, facts: {op: __xor__}}]
  integer-not:
    text: "{op} has an integer operand, and can be exported only for booleans"
    help: for signed integers, write -1 - x; for a mask, write ~x.bool()
    probe: ~index
    signatures: [{says: exporting bitwise Not for non-boolean input values, facts: {op: bitwise_not}}]
  alpha:
    text: "{op} is given alpha=, which this PyTorch release cannot export"
    help: multiply the operand by alpha yourself
    probe: x.add(y, alpha=2)
  reduction-dtype:
    text: "{op} is given dtype=, which this PyTorch release cannot export"
    help: convert the input with .to(dtype) first
    probe: x.sum(dtype=torch.float64)
  norm-order:
    text: "{op} can be exported only for p=1 and p=2"
    help: write x.abs().pow(p).sum(dim).pow(1 / p), or x.abs().max(dim).values for infinity
    probe: torch._VF.norm(x, 3, [1], False)
    signatures: [{says: ONNX export only p-norms with p of 1 or 2, facts: {op: norm}}]
  whole-norm:
    text: "{op} is called without dim, for which this PyTorch release writes an invalid node"
    help: write x.flatten().norm(dim=0)
    probe: x.norm()
  singular-norm:
    text: "{op} asks for a matrix norm that needs singular values, which ONNX cannot compute"
    help: use ord="fro" if the Euclidean norm of the entries was meant; else compute it outside the model
    probe: torch.linalg.norm(x, "nuc")
    signatures: [{says: "operator linalg.matrix_norm, ord==", facts: {op: linalg_matrix_norm}}]
  zero-norm:
    text: "{op} is given ord=0, which the exporter does not support"
    help: &count-nonzeros write x.bool().float().sum(dim)
    probe: torch.linalg.norm(x, 0, 1)
  zero-vector-norm:
    text: "{op} is given ord=0, which the exporter does not support at opset {opset}"
    help: *count-nonzeros
    probe: torch.linalg.vector_norm(x, 0, 1)
  stable-sort:
    text: "{op} is given stable=, which the exporter does not support, even when False"
    help: write x.topk(x.size(dim), dim, largest=descending); in ONNX it keeps equal items in order
    probe: torch.sort(x, stable=True, dim=1, descending=True)[0]
  ascending-sort:
    text: "{op} sorts in ascending order, which opset {opset} does not support"
    help: write (-x).topk(x.size(dim), dim), and negate the values
    probe: x.sort()[0]
  smallest-k:
    text: "{op} is given largest=False, which opset {opset} does not have"
    help: take the largest of -x, and negate the values
    probe: x.topk(2, largest=False)[0]
  no-replacement:
    text: "{op} draws several samples without replacement, which ONNX does not support"
    help: write (weights / -torch.rand_like(weights).log()).topk(n).indices, which has the same distribution
    probe: torch.multinomial(p, 2)
    signatures: [{says: replacement=False when num_samples > 1 is not supported, facts: {op: multinomial}}]
  randint-low:
    text: "{op} is called without a lower bound, and can be exported only with one"
    help: pass 0 before the upper bound
    probe: torch.randint(10, (3, 4)) + index
    signatures:
      - {says: "iteration over a 0-d tensor", through: "symbolic_opset9.py:randint"}
      - {says: "only one element tensors can be converted", through: "symbolic_opset9.py:randint"}
  complex-stft:
    text: "{op} is given return_complex=True, and ONNX has no complex numbers"
    help: pass return_complex=False, and read the real and imaginary parts from the last dimension
    probe: torch.view_as_real(torch.stft(x, 4, center=False, return_complex=True))
    signatures: [{says: STFT does not currently support complex types, facts: {op: stft}}]
  stft-alignment:
    text: "{op} is given align_to_window=, which the exporter does not support, even when False"
    help: leave it out; for True, first pad both ends of the signal by (n_fft - win_length) // 2
    probe: torch.stft(x, 4, center=False, return_complex=False, align_to_window=True)
  memory-format:
    text: "{op} asks for channels_last_3d, which the exporter does not support"
    help: leave memory_format out; an ONNX runtime chooses its own layout
    probe: volume.contiguous(memory_format=torch.channels_last_3d)

    signatures: [{says: onnx memory_format support is not implemented, facts: {op: contiguous}}]
  # Indexing
  slice-step:
    text: this slice has a step, which opset {opset} does not have
    help: use index_select with a constant tensor of the positions
    probe: x[::2]
  flat-roll:
    text: "{op} is called without dims, and can be exported only with them"
    help: write x.flatten().roll(shift, 0).view_as(x)
    probe: x.roll(1)
    signatures: [{says: AssertionError, through: "symbolic_opset9.py:roll"}]
  squeeze-several:
    text: "{op} is given several dimensions, and can be exported only for one"
    help: squeeze them one at a time, the last first
    probe: image[:, :1].squeeze((0, 1))
    signatures: [{says: only one element tensors can be converted, through: "symbolic_opset11.py:squeeze"}]
  sparse-gradient:
    text: "{op} is given sparse_grad=True, which the exporter does not support"
    help: pass sparse_grad=self.training; it changes only the gradient
    probe: x.gather(0, index, sparse_grad=True)
    signatures: [{says: "operator gather, sparse_grad == True", facts: {op: gather}}]
  scatter-reduction:
    text: "{op} is given reduce=, which the exporter does not support"
    help: use scatter_add, or scatter_reduce with "prod", at opset 16 or later
    probe: x.scatter(0, index, y, reduce="add")
  scatter-mean:
    text: "{op} takes the mean, which ONNX's scatter does not have"
    help: scatter_add the values, then divide by a scatter_add of ones
    probe: x.scatter_reduce(0, index, y, "mean")
    signatures: [{says: ONNX does not support mean reduction for scatter_reduce, facts: {op: scatter_reduce}}]
  scatter-without-self:
    text: "{op} is given include_self=False, which ONNX's scatter does not have"
    help: >
      first scatter the reduction's neutral value (0 for sum, -inf for amax) to the same index, and
      leave include_self out
    probe: x.scatter_reduce(0, index, y, "sum", include_self=False)
    signatures: [{says: ONNX does not support include_self=False for scatter_reduce, facts: {op: scatter_reduce}}]
  index-add-alpha:
    text: "{op} is given alpha=, which the exporter does not support"
    help: multiply the source by alpha yourself
    probe: x.index_add(0, ids, y, alpha=2)
    signatures: [{says: "operator index_add, alpha != 1", facts: {op: index_add}}]
  index-add-repeats:
    level: warning
    text: >
      {op} adds more rows than its target has, so indices repeat; the export fails unless that
      dimension is dynamic, and then the model may be wrong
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
    text: "{op} clears a slice, which this PyTorch release cannot export"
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
    signatures:
      - says: Exporting the operator 'aten::copy' to ONNX opset version {opset} is not supported
        facts: {op: copy}
  unsliced-copy:
    text: "{op} overwrites a whole tensor, and this PyTorch release translates it only for a slice"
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
    text: the result of a split is concatenated with a list, which the exporter supports only for list literals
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
    text: "`in` on a list cannot be exported unless both sides are constants"
    help: compare with each item, as in n == 1 or n == 2
    probe: |
      @torch.jit.script
      def scale(x):
          return x + 1 if x.dim() in [1, 2] else x

      scale(x)
    signatures:
      - ONNX export of __contains__ for non-constant list or element
      - {says: "ONNX symbolic expected node type prim::ListConstruct", through: ":__contains_"}
  list-sum:
    text: sum() of a list cannot be exported
    help: add the items with +
    probe: |
      @torch.jit.script
      def scale(x):
          return x * sum([x.size(0), 2])

      scale(x)
  nested-tolist:
    text: tolist() makes a nested list, and can be exported only for a flat one
    help: index the tensor itself, or flatten it first
    probe: |
      @torch.jit.script
      def scale(x, index):
          rows: List[List[int]] = index.tolist()
          return x * rows[0][1]

      scale(x, index)
    signatures: ["tolist, dim_val > 1"]
  list-max:
    text: max() of a list has no translation
    help: pass the items one by one, as max(x.size(-2), x.size(-1))
    probe: |
      @torch.jit.script
      def longest(x):
          return x * max(x.size())

      longest(x)
  decomposed:
    text: "{op} with {arguments} is decomposed into {culprit}, which has no ONNX translation"
    help: &change >
      change the call, or give torch.onnx.export a custom_translation_table with an entry for
      {culprit}
  translation-raises:
    text: "{op} with {arguments} cannot be exported: the ONNX translation of {culprit} raises"
    help: *change
  decomposition-raises:
    text: "{op} with {arguments} cannot be exported: PyTorch raises while it decomposes the operator"
    help: *change
  unflattened-rank:
    text: >
      {op} needs its input's rank, which is lost after unflatten in a scripted or saved module;
      nn.MultiheadAttention does this too
    help: >
      export the model as it was before it was scripted or traced, or write the unflatten as a
      reshape that lists every size
  expanded-rank:
    level: warning
    text: >
      {op} with several index tensors needs its input's rank; the export fails if the other tensor
      of this expand_as has a size that is computed at run time, since a scripted or saved module
      then loses the rank
    help: >
      if it fails, upgrade PyTorch, or export the model as it was before it was scripted or traced
    probe: |
      @torch.jit.script
      def pick(x, rows):
          return x[:1].expand_as(x[x[:, 0] > -9.0])[rows, rows]

      pick(x, torch.tensor([0, 1]))
  watched:
    text: "exporting this call of {op} raises: {exception}"
    help: write the step with other operators or arguments, or try another opset or a newer PyTorch
  logged-index-add:
    text: >
      aten::index_add is given more indices than the dimension's size, so some are duplicates, which
      the exporter does not support
    help: use scatter_add with the index expanded to the source's shape, at opset 16 or later
    signatures:
      - says: "'index_add_()' function with duplicated values in 'index' parameter"
        facts: {op: index_add}
  logged-index-put:
    text: >
      this assignment indexes dimensions that are not consecutive, or with multi-dimensional
      tensors, which the exporter does not support
    help: permute the indexed dimensions next to each other first, or build the result with torch.where
    signatures:
      - Only consecutive 1-d tensor indices are supported in exporting aten::index_put
  logged-overload:
    text: the exporter does not support this overload of {op}
    help: leave out the optional keyword arguments that select this overload, such as decimals= or stable=
    signatures:
      - says: "positional argument{_}(Occurred when translating"
      - says: A mismatch between the number of arguments {_} and their descriptors {_} was found at symbolic function '{op}'
      - "ONNX export of operator {op}, with {_} arguments"
      - Unknown {op} signature
  logged-refused:
    text: "the TorchScript exporter does not support this use of {name}: {cause}"
    help: &avoid rewrite the call to avoid that, or try dynamo=True, which may support it
    signatures:
      - {says: "Unsupported: ONNX export of operator {name}, {cause}. Please", generic: true}
      - says: "ONNX export failed: Couldn't export operator {op}"
        after: ONNX export failed on {name} because {cause} not supported
  logged-refused-whole:
    text: the TorchScript exporter does not support {name}
    help: *avoid
    signatures:
      - {says: "Unsupported: ONNX export of operator {name}. Please", generic: true}
  logged-raised:
    text: "exporting this call of {op} raised: {exception}"
    help: write the step another way, or try a newer PyTorch, or the other exporter
    signatures:
      - {says: "{_}", through: /symbolic_opset, generic: true}
      - {says: "(Occurred when translating ", generic: true}
      - {says: "Error when translating node ", generic: true}
      - {says: "{_}", through: "onnxscript/function_libs/torch_lib/ops/", generic: true}
  logged-decomposition:
    text: "{op} was traced, but fails when the exporter decomposes it: {exception}"
    help: write the step another way, or try a newer PyTorch, or dynamo=False
    signatures:
      - {says: "While executing %", through: "torch/export/exported_program.py:", generic: true}
      - {says: "While executing %", through: "torch/onnx/_internal/fx/passes/", generic: true}
  logged-view:
    text: >
      a view does not match its tensor's strides after the exporter's decompositions; the usual
      causes are a dynamic dimension of size 1 in the sample input, and a view of attention's output
    help: give each dynamic dimension a size of 2 or more in the sample input, and write x.contiguous().view(...)
    signatures:
      - Cannot view a tensor with shape {_} and strides
behaviours:
  # Older releases take some random operators for pure ones, and fold them.
  keeps-random-constants:
    probe: x + torch.randint(10, (4,))
phrases:
  call-complex: a complex tensor
  call-integer: an integer or boolean tensor
  call-not-integer: a floating-point tensor
  call-empty: an empty tensor
  call-scalar: a tensor of rank 0
  call-single: a dimension of size 1
  call-zero: an argument that is 0
  call-mixed: tensors of different dtypes
  call-alike: tensors of one shape
  call-not-alike: tensors of different shapes
  call-same: a result of the input's shape
  call-casts: a result of another dtype
  call-grows: a result that is longer than the input
  call-doubles: a result that is at least twice as long as the input
  call-shrinks: a result that is shorter than the input
  argument-uniform: tensors of one shape in `{name}`
  argument-not-uniform: tensors of different shapes in `{name}`
  argument-alike: "`{name}` of the input's shape"
  argument-not-alike: "`{name}` of another shape than the input"
  argument-fewer-axes: "`{name}` with fewer axes than the input"
  argument-more-axes: "`{name}` with more axes than the input"
  call-tall: more than 25 rows
  call-not-tall: at most 25 rows
  call-level: min equal to max
  call-divides: an output size that divides the input's
  call-not-divides: an output size that does not divide the input's
  call-dynamic: a dynamic dimension
  argument-set-to: "{name} set to {value}"
  argument-of: "`{name}` of {role} {value}"
  argument-tensors: "{value} tensors in `{name}`"
  argument-largest: "`{name}` whose largest size or item is {value}"
  argument-smallest: "`{name}` whose smallest size or item is {value}"
  argument-many: "6 or more"
  guessed-tensors: the export fails unless the dtypes and shapes of its tensors are an exception
