# The limits. A case that ends in -twins makes nearly the same calls, and stays silent.
pooling: |
  def calls(image, volume, count):
      return (
          F.adaptive_avg_pool2d(image.exp(), (3, 3)),  # error[unsupported-argument]
          F.adaptive_avg_pool2d(image.sin(), (count + 1, 1)),  # error[non-constant-argument]
          F.adaptive_avg_pool2d(image.cos(), (2, 2)),  # note[needs-static-size]
          F.grid_sample(volume, volume[..., :3], align_corners=False),  # error[unsupported-argument]
      )

  calls(image, volume, count)

pooling-twins: |
  def calls(image):
      return (
          F.adaptive_avg_pool2d(image, (1, 1)),
          F.grid_sample(image, image[..., :2], align_corners=False),
      )

  calls(image)

pool-to-computed-size: |
  F.interpolate(image.exp(), scale_factor=0.5, mode="area")  # note[needs-static-size]

pool-to-computed-size-in-1.6: |
  # torch: 1.6
  F.adaptive_avg_pool2d(image.exp(), image.shape[2:])  # error[non-constant-argument]

unbatched-pool: |
  # The exporter looks only at the axes from 2 on, and its model gives another shape.
  F.adaptive_avg_pool2d(image[0], (2, 3))  # note[needs-static-size] warning[wrong-translation]

pooling-at-opset-9: |
  opset = 9
  def calls(image):
      return (
          F.avg_pool2d(image, 2, divisor_override=3),  # error[unsupported-argument]
          torch.max_pool2d(image, 2, dilation=2),  # error[unsupported-argument]
          torch.max_pool2d(image, 3, ceil_mode=True),  # note[needs-static-size]
          F.interpolate(image, (4, 4), mode="bilinear", align_corners=True),  # error[unsupported-argument]
      )

  calls(image)

pooling-at-opset-9-twins: |
  opset = 9
  def calls(image):
      return (
          F.avg_pool2d(image, 2),
          F.max_pool2d(image, 2, dilation=1),
          F.interpolate(image, (4, 4), mode="bilinear", align_corners=False),
      )

  calls(image)

attention: |
  def calls(image):
      return (
          F.scaled_dot_product_attention(image, image, image, enable_gqa=True),  # error[unsupported-argument]
          F.scaled_dot_product_attention(image, image, image, image, is_causal=True),  # error[unsupported-argument]
          F.scaled_dot_product_attention(*[image.double()] * 4),  # error[unsupported-argument]
      )

  calls(image)  # not 2.16: PyTorch itself refuses a mask with is_causal

attention-twins: |
  def calls(image):
      return (
          F.scaled_dot_product_attention(image, image, image, enable_gqa=False),
          F.scaled_dot_product_attention(image, image, image, is_causal=True),
          F.scaled_dot_product_attention(image, image, image, image, scale=0.5),
      )

  calls(image)

attention-scale: |
  # torch: 2.4
  F.scaled_dot_product_attention(image, image, image, scale=0.5)  # error[unsupported-argument]

layers: |
  lstm = nn.LSTM(8, 4, 2, bidirectional=True, proj_size=2)
  def calls(x, seq, image, volume, ids, index):
      return (
          torch.threshold(x, 0.5, 0.0),  # error[unsupported-argument]
          torch.threshold_(x + 1, 0.0, 1.0),  # error[unsupported-argument]
          F.dropout2d(image.exp()),  # error[unsupported-argument]
          F.cross_entropy(x, ids, label_smoothing=0.1),  # error[unsupported-argument]
          lstm(seq)[0],  # error[unsupported-argument]
          F.pixel_shuffle(volume, 2),  # error[unsupported-argument]
          F.pixel_unshuffle(image[0], 2),  # error[unsupported-argument]
          F.embedding_bag(index, x, padding_idx=0)[0],  # error[unsupported-argument]
          torch.embedding_renorm_(x + 2, ids, 1.0, 3.0),  # error[unsupported-argument]
          torch.fake_quantize_per_tensor_affine(x, 0.1, 0, 0, 15),  # error[unsupported-argument]
      )

  calls(x, seq, image, volume, ids, index)

layers-twins: |
  lstm = nn.LSTM(8, 4, 2, bidirectional=True)
  def calls(x, seq, image, ids, index):
      return (
          F.threshold(x, 0.0, 0.0),
          F.dropout2d(image, training=False),
          F.cross_entropy(x, ids, label_smoothing=0.0),
          lstm(seq)[0],
          F.pixel_shuffle(image, 2),
          F.pixel_unshuffle(image, 2),
          F.embedding_bag(index, x)[0],
          torch.embedding_renorm_(x + 2, ids, 1.0, 2.0),
          torch.fake_quantize_per_tensor_affine(x, 0.1, 0, 0, 127),
      )

  calls(x, seq, image, ids, index)

packed-state-only: |
  gru = nn.GRU(8, 4)
  gru(nn.utils.rnn.pack_padded_sequence(seq, count.expand(4)))[1]  # error[unsupported-argument]

packed-state-and-output: |
  gru = nn.GRU(8, 4)
  def encode(seq, count):
      output, state = gru(nn.utils.rnn.pack_padded_sequence(seq, count.expand(4)))
      return nn.utils.rnn.pad_packed_sequence(output)[0], state

  encode(seq, count)

quantizing-at-opset-11: |
  opset = 11
  def calls(x, p, count):
      return (
          torch.fake_quantize_per_tensor_affine(x, 0.1, 0, 0, 127),  # error[unsupported-argument]
          torch.fake_quantize_per_tensor_affine(x, p.max(), count.int(), 0, 255),  # error[non-constant-argument]
      )

  calls(x, p, count)

quantizing-at-opset-11-twins: |
  opset = 11
  def calls(x):
      return (
          torch.fake_quantize_per_tensor_affine(x, 0.1, 0, -128, 127),
      )

  calls(x)

static-sizes: |
  def calls(x, image):
      return (
          x.unfold(1, 2, 2),  # note[needs-static-size]
          F.instance_norm(image.view(1, -1, 8)),  # note[needs-static-size]
          F.batch_norm(image, None, None, training=True),  # note[needs-static-size]
          F.conv2d(image, x.view(1, 4, 1, x.size(0))),  # note[needs-static-size]
      )

  calls(x, image)

static-sizes-twins: |
  def calls(x, v, image):
      return (
          F.unfold(image, 2),
          F.instance_norm(image),
          F.batch_norm(image, v, v.abs()),
          F.conv2d(image, x.view(x.size(0), 4, 1, 1)),
          x.repeat_interleave(2, 0),
      )

  calls(x, v, image)

bitwise: |
  def calls(index):
      return (
          index | index,  # error[unsupported-argument]
          index & 1,  # error[unsupported-argument]
          index ^ index,  # error[unsupported-argument]
          ~index,  # error[unsupported-argument]
      )

  calls(index)

bitwise-twins: |
  def calls(mask):
      return (
          mask | mask,
          mask & mask,
          mask ^ mask,
          ~mask,
      )

  calls(mask)

bitwise-and-at-opset-18: |
  opset = 18
  index & index

arithmetic: |
  def calls(x, p, volume, count):
      return (
          torch._VF.norm(x, 3, [1], False),  # error[unsupported-argument]
          torch.linalg.matrix_norm(x, "nuc"),  # error[unsupported-argument]
          torch.linalg.norm(x, 2),  # error[unsupported-argument]
          torch.linalg.norm(x, -2, (0, 1)),  # error[unsupported-argument]
          torch.linalg.norm(x, 0, 1),  # error[unsupported-argument]
          x.argsort(stable=True, dim=1),  # error[unsupported-argument]
          torch.multinomial(p, 2),  # error[unsupported-argument]
          torch.randint(10, (3, 4)),  # error[unsupported-argument]
          torch.randint_like(x, 10),  # error[unsupported-argument]
          torch.randint(0, count + 1, (3, 4)),  # error[non-constant-argument]
          torch.stft(x.exp(), 4, center=False, return_complex=True),  # error[unsupported-argument]
          torch.stft(x.sin(), 4, center=False, return_complex=False, align_to_window=False),  # error[unsupported-argument]
          volume.contiguous(memory_format=torch.channels_last_3d),  # error[unsupported-argument]
      )

  calls(x, p, volume, count)

arithmetic-twins: |
  def calls(x, v, p, image):
      return (
          torch._VF.norm(x, 2, [1], False),
          torch.linalg.matrix_norm(x, "fro"),
          torch.linalg.norm(v, 2),
          torch.linalg.norm(x, -2, 1),
          torch.linalg.vector_norm(x, 0, 1),
          x.argsort(dim=1),
          torch.multinomial(p, 2, replacement=True),
          torch.multinomial(p, 1),
          torch.randint(0, 10, (3, 4)),
          torch.randint_like(x, 0, 10),
          torch.stft(x, 4, win_length=2, center=False, return_complex=False),
          image.contiguous(memory_format=torch.channels_last),
      )

  calls(x, v, p, image)

limit-outlasts-the-opset: |
  opset = 13
  x.scatter_reduce(0, index, y, "mean")  # error[unsupported-argument]

arithmetic-in-1.10: |
  # torch: 1.10
  opset = 12
  def calls(x, y):
      return (
          x.add(y, alpha=2),  # error[unsupported-argument]
          F.softplus(x, beta=2),  # error[unsupported-argument]
          x.sum(dtype=torch.float64),  # error[unsupported-argument]
          y.exp().norm(),  # error[unsupported-argument]
      )

  calls(x, y)

arithmetic-in-1.10-twins: |
  # torch: 1.10
  opset = 12
  def calls(x, y):
      return (
          x.add(y, alpha=1),
          F.softplus(x),
          x.sum(1, keepdim=True),
          y.flatten().norm(dim=0),
          torch.randint(10, (4,)),
      )

  calls(x, y)

ordering-at-opset-10: |
  opset = 10
  def calls(x):
      return (
          x.sort()[0],  # error[unsupported-argument]
          x.topk(2, largest=False)[0],  # error[unsupported-argument]
          torch.linalg.vector_norm(x, 0),  # error[unsupported-argument]
      )

  calls(x)

ordering-at-opset-10-twins: |
  opset = 10
  def calls(x):
      return (
          x.topk(2)[0],
          torch.linalg.vector_norm(x, 3),
      )

  calls(x)

indexing: |
  def calls(x, y, seq, image, ids, index, count):
      return (
          x.roll(1),  # error[unsupported-argument]
          image[:, :1].squeeze((0, 1)),  # error[unsupported-argument]
          x.gather(0, index, sparse_grad=True),  # error[unsupported-argument]
          (x + 1).scatter_(0, index, y, reduce="add"),  # error[unsupported-argument]
          x.scatter_reduce(0, index, y, "mean"),  # error[unsupported-argument]
          x.scatter_reduce(0, index, y, "sum", include_self=False),  # error[unsupported-argument]
          x.index_add(0, ids, y, alpha=2),  # error[unsupported-argument]
          x[:2].index_add(0, ids % 2, y),  # warning[unsupported-argument]
          F.pad(seq, (1, count), mode="circular"),  # error[non-constant-argument]
      )

  calls(x, y, seq, image, ids, index, count)

indexing-twins: |
  def calls(x, y, seq, image, ids, index, count):
      return (
          x.roll(1, 0),
          image.squeeze((0,)),
          x.gather(0, index),
          (x + 1).scatter_(0, index, y),
          x.scatter_reduce(0, index, y, "sum"),
          x.index_add(0, ids, y, alpha=1),
          F.pad(seq, (1, count), mode="reflect"),
          x[:count:2],
      )

  calls(x, y, seq, image, ids, index, count)

indexing-at-opset-9: |
  opset = 9
  def calls(x, y, ids, count):
      return (
          x[::2],  # error[unsupported-argument]
          x[:count],  # error[non-constant-argument]
          x[: y.size(0) - 1],  # note[needs-static-size]
          F.pad(x, (0, count)),  # error[non-constant-argument]
          F.pad(x, (0, x.size(0))),  # note[needs-static-size]
          x.split_with_sizes([count, 2])[0],  # error[non-constant-argument]
          x.repeat_interleave(2, 0),  # note[needs-static-size]
          x.index_put((ids,), y),  # error[unsupported-argument]
      )

  calls(x, y, ids, count)

indexing-at-opset-9-twins: |
  opset = 9
  def calls(x, y, mask):
      return (
          x[1:],
          x[: int(y.size(0)) - 1],
          F.pad(x, (0, 1), value=2.0),
          x.split([1, 2])[0],
          x.masked_fill(mask, 0),
      )

  calls(x, y, mask)

sizes-in-1.6: |
  # torch: 1.6
  opset = 9
  def calls(x, y):
      return (
          x[: y.size(0) - 1],  # error[non-constant-argument]
          F.pad(x, (0, x.size(0))),  # error[non-constant-argument]
          x.split([x.size(0) - 1, 1])[0],  # error[non-constant-argument]
      )

  calls(x, y)

sizes-in-1.6-twins: |
  # torch: 1.6
  opset = 9
  def calls(x, y):
      return (
          x[: int(y.size(0)) - 1],
          F.pad(x, (0, int(x.size(0)))),
          x.split([2, 1])[0],
      )

  calls(x, y)

writes-at-opset-10: |
  opset = 10
  def write(x, v, mask):
      x = x + 1
      x[0] = v  # error[unsupported-argument]
      x[1, 1:] = 0  # error[unsupported-argument]
      x[:, :2].clamp_(0, 1)  # error[unsupported-argument]
      x[mask] = 0  # error[unsupported-argument]
      return x

  write(x, v, mask)

writes-at-opset-11: |
  opset = 11
  def write(x, v, mask):
      x = x + 1
      x[0] = v
      x[1, 1:] = 0
      x[:, :2].clamp_(0, 1)
      x[mask] = 0
      return x

  write(x, v, mask)

write-read-only-through-the-slice: |
  opset = 10
  @torch.jit.script
  def first(x, v):
      row = (x + 1)[0]
      row.add_(v)
      return row

  first(x, v)

slice-taken-on-another-line: |
  opset = 10
  def shift(x):
      x = x + 1
      left = x[:, :2]
      left += 1
      return left * x[:, 2:]

  shift(x)

zeroed-slice: |
  # torch: 1.10
  def clear(x):
      x = x + 1
      x[0].zero_()  # error[unsupported-argument]
      x[1] = 0
      return x

  clear(x)

copy-into-new-tensor: |
  torch.zeros_like(x).copy_(y)  # error[unsupported-argument]

copy-in-1.6: |
  # torch: 1.6
  x.view(3, 4).copy_(y)  # error[unsupported-argument]

copy-into-tensor-that-was-read: |
  def replace(x, y):
      x = x + 1
      return x.copy_(x * y)

  replace(x, y)

lists: |
  @torch.jit.script
  def calls(x, y):
      return (
          torch.cat([x] + y.split(1)),  # error[unsupported-argument]
          x * sum([x.size(0), 2]),  # error[unsupported-argument]
          x + 1 if x.dim() in [1, 2] else x,  # error[unsupported-argument]
      )

  calls(x, y)

lists-twins: |
  @torch.jit.script
  def calls(x, y):
      return (
          torch.cat(y.split(1) + [x]),
          x + 1 if x.dim() == 1 or x.dim() == 2 else x,
          x + 1 if 1 in [x.dim(), 2] else x,
      )

  calls(x, y)

lists-at-opset-10: |
  opset = 10
  @torch.jit.script
  def calls(x, y, count):
      return (
          x.split(1)[1],  # error[unsupported-argument]
          torch.stack(y.unbind(0)),  # error[unsupported-argument]
          F.pad(x, [0, 1], value=float(count)),  # error[non-constant-argument]
      )

  calls(x, y, count)

lists-at-opset-10-twins: |
  opset = 10
  @torch.jit.script
  def calls(x, y):
      return (
          torch.cat([x] + [y]),
          x.view(x.shape[::-1]),
      )

  calls(x, y)

list-grown-at-opset-10: |
  opset = 10
  @torch.jit.script
  def join(x, y):
      parts = [x]
      parts += [y]  # error[unsupported-argument]
      return torch.cat(parts)

  join(x, y)

nested-tolist: |
  @torch.jit.script
  def scale(x, index):
      items: List[List[int]] = index.tolist()  # error[unsupported-argument]
      return x * items[0][1]

  scale(x, index)

flat-tolist: |
  @torch.jit.script
  def scale(x, index):
      items: List[int] = index.flatten().tolist()
      return x * items[1]

  scale(x, index)
any-new-tensor-overwritten: |
  x.softmax(0).copy_(y)  # error[unsupported-argument]
any-view-overwritten: |
  x.t().t().copy_(y)
