# Equivalents for operators that have no translation. tests/live/test_rewrites.py exports each one
# and compares its numbers with the original's. An entry without a caveat must also agree on zeros,
# ties, infinities and NaN. docs/contributing/tables.md explains the keys.
version: 1
entries:
  # Hyperbolic functions, powers and logarithms
  - operators: sinh
    original: torch.sinh(x)
    rewrite: torch.tanh(x) * (torch.exp(x) + torch.exp(-x)) / 2
    opset: 9
  - operators: cosh
    original: torch.cosh(x)
    rewrite: (torch.exp(x) + torch.exp(-x)) / 2
    opset: 9
  - operators: asinh
    original: torch.asinh(x)
    rewrite: torch.sign(x) * torch.log(x.abs() + torch.sqrt(x * x + 1))
    opset: 9
    caveat: loses precision near 0, and overflows float32 beyond 1e19
  - operators: acosh
    original: torch.acosh(x)
    rewrite: torch.log(x + torch.sqrt(x - 1) * torch.sqrt(x + 1))
    opset: 9
  - operators: atanh
    original: torch.atanh(p)
    rewrite: torch.log((1 + p) / (1 - p)) / 2
    opset: 9
    caveat: loses precision near 0
  - operators: expm1
    original: torch.expm1(x)
    rewrite: torch.tanh(x / 2) * (torch.exp(x) + 1)
    opset: 9
  - operators: exp2
    original: torch.exp2(x)
    rewrite: torch.pow(2.0, x)
    opset: 9
  - operators: xlogy
    original: torch.xlogy(x, p)
    rewrite: x * torch.log(p.masked_fill(~x.bool(), 1))
    opset: 9
    caveat: gives 0, not NaN, where x is 0 and p is NaN
  - operators: logaddexp
    original: torch.logaddexp(x, y)
    rewrite: torch.logsumexp(torch.stack([x, y]), 0)
    opset: 9
    caveat: x and y must have the same shape
  - operators: logit
    original: torch.logit(p)
    arguments: self eps=
    rewrite: torch.log(p / (1 - p))
    opset: 9

  # Angles, signs and rounding
  - operators: hypot
    original: torch.hypot(x, y)
    rewrite: torch.sqrt(x * x + y * y)
    opset: 9
    caveat: the squares overflow float32 beyond 1e19, and float16 beyond 255
  - operators: atan2
    original: torch.atan2(y, x)
    rewrite: torch.atan(y / x) + (x < 0).float() * (1 - 2 * (y < 0).float()) * 3.14159265
    opset: 9
    caveat: gives NaN where x and y are both 0, and mishandles -0.0
  - operators: deg2rad
    original: torch.deg2rad(x)
    rewrite: x * 0.017453292519943295
    opset: 9
  - operators: rad2deg
    original: torch.rad2deg(x)
    rewrite: x * 57.29577951308232
    opset: 9
  - operators: sinc
    original: torch.sinc(x)
    rewrite: torch.where(x.bool(), torch.sin(3.14159265 * x) / (3.14159265 * x), torch.ones_like(x))
    opset: 9
  - operators: copysign
    original: torch.copysign(x, y)
    rewrite: torch.where(y < 0, -x.abs(), x.abs())
    opset: 9
    caveat: treats -0.0 in y as positive
  - operators: trunc
    original: torch.trunc(x)
    rewrite: torch.where(x < 0, x.ceil(), x.floor())
    opset: 9
  - operators: frac
    original: torch.frac(x)
    rewrite: x - torch.where(x < 0, x.ceil(), x.floor())
    opset: 9

  # Special functions
  - operators: erfc
    original: torch.erfc(x)
    rewrite: 1 - torch.erf(x)
    opset: 9
    caveat: loses precision as x grows, and is 0 in float32 from about 4
  - operators: erfinv
    original: torch.erfinv(p)
    rewrite: >-
      p.sign() * (((4.33075 + (1 - p * p).log() / 2) ** 2 - (1 - p * p).log() / 0.147).sqrt()
      - (4.33075 + (1 - p * p).log() / 2)).sqrt()
    opset: 9
    caveat: approximate, to about 0.007, for p strictly between -1 and 1
    tolerance: 0.007
  - operators: lgamma
    original: torch.lgamma(p)
    rewrite: >-
      (p + 3.5) * torch.log(p + 4) - p - 3.0810615 + 1 / (12 * p + 48)
      - torch.log(p * (p + 1) * (p + 2) * (p + 3))
    opset: 9
    caveat: approximate, to 0.0001 or 0.01%, for p above 0 and below 1e9
    tolerance: 0.0001
  - operators: digamma
    original: torch.digamma(p)
    rewrite: >-
      torch.log(p + 3.5) + 1 / (24 * (p + 3.5) ** 2) - 1 / p - 1 / (p + 1) - 1 / (p + 2) - 1 / (p + 3)
    opset: 9
    caveat: approximate, to 0.0001 or 0.01%, for p above 0
    tolerance: 0.0001

  # Comparisons and NaN
  - operators: fmax
    original: torch.fmax(x, y)
    rewrite: torch.where((x > y) | torch.isnan(y), x, y)
    opset: 9
  - operators: fmin
    original: torch.fmin(x, y)
    rewrite: torch.where((x < y) | torch.isnan(y), x, y)
    opset: 9
  - operators: isclose
    original: torch.isclose(x, y, rtol=0.1, atol=0.5)
    arguments: self other rtol atol equal_nan=0
    rewrite: (x - y).abs() <= 0.5 + 0.1 * y.abs()
    opset: 9
    caveat: for finite values
  - operators: isin
    original: torch.isin(index, ids)
    rewrite: (index[..., None] == ids.flatten()).long().sum(-1) > 0
    opset: 9
    caveat: compares every pair, so memory grows with both sizes
  - operators: nan_to_num
    original: torch.nan_to_num(x)
    arguments: self nan= posinf= neginf=
    rewrite: x.masked_fill(torch.isnan(x), 0).clamp(-3.4028234e38, 3.4028234e38)
    opset: 9
  - operators: nansum
    original: torch.nansum(x, 1)
    rewrite: x.masked_fill(torch.isnan(x), 0).sum(1)
    opset: 9
  - operators: nanmean
    original: torch.nanmean(x, 1)
    rewrite: x.masked_fill(torch.isnan(x), 0).sum(1) / (~torch.isnan(x)).float().sum(1)
    opset: 9

  # Reductions, ranks and counts
  - operators: amax
    original: torch.amax(image, (2, 3))
    rewrite: image.max(3).values.max(2).values
    opset: 9
  - operators: amin
    original: torch.amin(image, (2, 3))
    rewrite: image.min(3).values.min(2).values
    opset: 9
  - operators: sort argsort
    original: torch.sort(x, stable=True, dim=-1).values
    rewrite: x.topk(x.shape[-1], largest=False).values
    opset: 11
    caveat: the ONNX model keeps ties in their order, though PyTorch then need not
  - operators: cdist
    original: torch.cdist(x, y, p=1.0)
    arguments: x1 x2 p=1.0
    rewrite: (x[..., :, None, :] - y[..., None, :, :]).abs().sum(-1)
    opset: 9
    caveat: for p=2, use .pow(2).sum(-1).sqrt(); memory grows with the product of all three sizes
  - operators: median
    original: torch.median(x, -1).values
    rewrite: x.topk(4 // 2 + 1).values[..., -1]
    opset: 9
    caveat: for a fixed length, here 4, and input without NaN
  - operators: kthvalue
    original: torch.kthvalue(x, 2).values
    rewrite: -(-x).topk(2).values[..., -1]
    opset: 9
    caveat: for input without NaN
  - operators: count_nonzero
    original: torch.count_nonzero(index, 1)
    rewrite: index.bool().long().sum(1)
    opset: 9
  - operators: bincount
    original: torch.bincount(ids, minlength=5)
    arguments: self weights=
    rewrite: (ids[:, None] == torch.arange(5)).long().sum(0)
    opset: 9
    caveat: the length is fixed, so larger values go uncounted
  - operators: histc
    original: torch.histc(p, bins=5, min=0, max=1)
    rewrite: ((p.reshape(-1, 1) * 5).clamp(max=4).long() == torch.arange(5)).float().sum(0)
    opset: 9
    caveat: every value must lie between min and max
  - operators: searchsorted
    original: torch.searchsorted(v.sort().values, x)
    arguments: sorted_sequence self out_int32 right=0 side= sorter=
    rewrite: (v < x[..., None]).long().sum(-1)
    opset: 9
    caveat: for a 1-D v without NaN; compares every pair; use <= for right=True

  # Scans and differences
  - operators: cumsum
    original: torch.cumsum(x, -1)
    rewrite: >-
      x[..., None].masked_fill(torch.arange(x.size(-1))[:, None] > torch.arange(x.size(-1)),
      0).sum(-2)
    opset: 9
    caveat: memory grows with the square of the length
  - operators: cumprod
    original: torch.cumprod(x, -1)
    rewrite: >-
      x[..., None].masked_fill(torch.arange(x.size(-1))[:, None] > torch.arange(x.size(-1)),
      1).prod(-2)
    opset: 9
    caveat: memory grows with the square of the length
  - operators: cummax
    original: torch.cummax(x, -1).values
    rewrite: >-
      x[..., None].masked_fill(torch.arange(x.size(-1))[:, None] > torch.arange(x.size(-1)),
      float("-inf")).max(-2).values
    opset: 9
    caveat: for input without NaN; memory grows with the square of the length
  - operators: cummin
    original: torch.cummin(x, -1).values
    rewrite: >-
      x[..., None].masked_fill(torch.arange(x.size(-1))[:, None] > torch.arange(x.size(-1)),
      float("inf")).min(-2).values
    opset: 9
    caveat: for input without NaN; memory grows with the square of the length
  - operators: logcumsumexp
    original: torch.logcumsumexp(x, -1)
    rewrite: >-
      x[..., None].masked_fill(torch.arange(x.size(-1))[:, None] > torch.arange(x.size(-1)),
      float("-inf")).logsumexp(-2)
    opset: 9
    caveat: memory grows with the square of the length
  - operators: diff
    original: torch.diff(x)
    arguments: self n=1 dim prepend= append=
    rewrite: x[..., 1:] - x[..., :-1]
    opset: 9

  # Diagonals and triangles
  - operators: triu
    original: torch.triu(x, 1)
    rewrite: x.masked_fill(torch.arange(x.size(-1)) - torch.arange(x.size(-2))[:, None] < 1, 0)
    opset: 9
    caveat: convert a bool x to float first, or ONNX Runtime cannot run it
  - operators: tril
    original: torch.tril(x, 0)
    rewrite: x.masked_fill(torch.arange(x.size(-1)) - torch.arange(x.size(-2))[:, None] > 0, 0)
    opset: 9
    caveat: convert a bool x to float first, or ONNX Runtime cannot run it
  - operators: diag
    original: torch.diag(v)
    arguments: self diagonal=0
    rewrite: v[:, None].masked_fill(torch.arange(v.size(0))[:, None] != torch.arange(v.size(0)), 0)
    opset: 9
    caveat: for a vector; a matrix m has the diagonal m[i, i], with i = torch.arange(min(m.shape))
  - operators: diag_embed
    original: torch.diag_embed(x)
    arguments: self offset=0 dim1=-2 dim2=-1
    rewrite: >-
      x[..., None].masked_fill(torch.arange(x.size(-1))[:, None] != torch.arange(x.size(-1)), 0)
    opset: 9
  - operators: diagonal linalg_diagonal
    original: torch.diagonal(square)
    arguments: self offset=0
    rewrite: square[torch.arange(square.size(0)), torch.arange(square.size(0))]
    opset: 9
  - operators: trace
    original: torch.trace(square)
    rewrite: square[torch.arange(square.size(0)), torch.arange(square.size(0))].sum()
    opset: 9

  # Linear algebra
  - operators: outer
    original: torch.outer(v, w)
    rewrite: v[:, None] * w
    opset: 9
  - operators: addr
    original: torch.addr(x, y[:, 0], v)
    arguments: self vec1 vec2 beta=1 alpha=1
    rewrite: x + y[:, 0, None] * v
    opset: 9
  - operators: kron
    original: torch.kron(x, y)
    rewrite: (x[:, None, :, None] * y[:, None, :]).reshape(x.size(0) * y.size(0), -1)
    opset: 9
  - operators: bilinear
    original: F.bilinear(x, y, seq[..., :4])
    arguments: input1 input2 weight bias=
    rewrite: ((x @ seq[..., :4]) * y).sum(-1).t()
    opset: 9
    caveat: for 2-D x and y; add any bias afterwards
  - operators: linalg_inv inverse
    original: torch.inverse(square)
    rewrite: >-
      (square[[1, 2, 0]][:, [1, 2, 0]] * square[[2, 0, 1]][:, [2, 0, 1]]
      - square[[1, 2, 0]][:, [2, 0, 1]] * square[[2, 0, 1]][:, [1, 2, 0]]).t() / torch.det(square)
    opset: 11
    caveat: only for one well-conditioned 3 by 3 matrix

  # Shapes and indexing
  - operators: fliplr
    original: torch.fliplr(x)
    rewrite: x.flip(1)
    opset: 10
  - operators: flipud
    original: torch.flipud(x)
    rewrite: x.flip(0)
    opset: 10
  - operators: rot90
    original: torch.rot90(image, 1, (2, 3))
    arguments: self k=1
    rewrite: image.flip(3).transpose(2, 3)
    opset: 10
  - operators: mT
    original: seq.mT
    rewrite: seq.transpose(-2, -1)
    opset: 9
  - operators: unflatten
    original: seq.unflatten(-1, (2, 4))
    rewrite: seq.reshape(seq.shape[:-1] + (2, 4))
    opset: 9
  - operators: tile
    original: torch.tile(x, (2, 3))
    rewrite: x.repeat(2, 3)
    opset: 9
    caveat: repeat needs a count for every dimension, so put 1 for the leading ones
  - operators: broadcast_to
    original: torch.broadcast_to(v, (3, 4))
    rewrite: v.expand(3, 4)
    opset: 9
  - operators: take_along_dim
    original: torch.take_along_dim(x, index, 1)
    rewrite: torch.gather(x, 1, index)
    opset: 9
    caveat: gather does not broadcast, and below opset 11 it needs finite values

  # Layers and activations
  - operators: scaled_dot_product_attention
    original: F.scaled_dot_product_attention(x, y, p)
    arguments: query key value attn_mask= dropout_p is_causal=0 scale= enable_gqa=0
    rewrite: torch.softmax(x @ y.transpose(-2, -1) * x.size(-1) ** -0.5, -1) @ p
    opset: 9
    caveat: apply any mask, causal or not, to the scores before the softmax
  - operators: rms_norm
    original: F.rms_norm(x, (4,), w, eps=1e-6)
    rewrite: x * torch.rsqrt((x * x).mean(-1, keepdim=True) + 1e-6) * w
    opset: 9
    caveat: convert float16 input to float32 first
  - operators: silu
    original: F.silu(x)
    rewrite: x * torch.sigmoid(x)
    opset: 9
  - operators: mish
    original: F.mish(x)
    rewrite: x * torch.tanh(F.softplus(x))
    opset: 9
  - operators: hardswish
    original: F.hardswish(x)
    rewrite: x * F.hardtanh(x + 3, 0.0, 6.0) / 6
    opset: 9
  - operators: hardsigmoid
    original: F.hardsigmoid(x)
    rewrite: F.hardtanh(x + 3, 0.0, 6.0) / 6
    opset: 9
  - operators: channel_shuffle native_channel_shuffle
    original: F.channel_shuffle(image, 2)
    rewrite: image.reshape(image.size(0), 2, image.size(1) // 2, -1).transpose(1, 2).reshape(image.shape)
    opset: 9
  - operators: max_unpool2d
    original: F.max_unpool2d(*F.max_pool2d(image, 2, return_indices=True), 2, output_size=(8, 8))
    rewrite: >-
      torch.zeros_like(image).flatten(2).scatter(2, F.max_pool2d(image, 2,
      return_indices=True)[1].flatten(2), F.max_pool2d(image, 2).flatten(2)).view_as(image)
    opset: 9
    caveat: scatter takes the indices, then the values, into zeros of the output's size
  - operators: col2im
    original: F.fold(seq, output_size=(3, 5), kernel_size=2)
    rewrite: F.conv_transpose2d(seq.reshape(-1, 4, 2, 4), torch.eye(4).reshape(4, -1, 2, 2))
    opset: 9
    caveat: for finite values; here each block has 4 values, and the blocks form a 2 by 4 grid
  - operators: affine_grid_generator
    original: F.affine_grid(x.view(2, 2, 3), (2, 1, 5, 7), align_corners=True)
    arguments: theta size align_corners=1
    rewrite: >-
      torch.stack([torch.linspace(-1, 1, 7).expand(5, 7), torch.linspace(-1, 1, 5)[:,
      None].expand(5, 7), torch.ones(5, 7)], 2) @ x.view(2, 2, 3).transpose(1, 2)[:, None]
    opset: 9
    caveat: for align_corners=False, multiply each linspace of n points by (n - 1) / n

  # Losses
  - operators: l1_loss
    original: F.l1_loss(x, y)
    arguments: self target reduction=1
    rewrite: (x - y).abs().mean()
    opset: 9
  - operators: mse_loss
    original: F.mse_loss(x, y)
    arguments: self target reduction=1
    rewrite: ((x - y) ** 2).mean()
    opset: 9
  - operators: smooth_l1_loss
    original: F.smooth_l1_loss(x, y, beta=0.5)
    arguments: self target reduction=1
    rewrite: torch.where((x - y).abs() < 0.5, (x - y) ** 2 / (2 * 0.5), (x - y).abs() - 0.5 / 2).mean()
    opset: 9
  - operators: huber_loss
    original: F.huber_loss(x, y, delta=0.5)
    arguments: self target reduction=1
    rewrite: torch.where((x - y).abs() < 0.5, (x - y) ** 2 / 2, 0.5 * ((x - y).abs() - 0.5 / 2)).mean()
    opset: 9
  - operators: binary_cross_entropy
    original: F.binary_cross_entropy(p, mask.float())
    arguments: self target weight= reduction=1
    rewrite: >-
      -(mask.float() * p.log().clamp(min=-100) + (1 - mask.float()) * (1 - p).log().clamp(min=-100)).mean()
    opset: 9

  # Random numbers
  - operators: uniform
    original: torch.empty_like(x).uniform_(2, 5)
    rewrite: 2 + (5 - 2) * torch.rand_like(x)
    opset: 9
    caveat: the same distribution, but other numbers
  - operators: exponential
    original: torch.empty_like(x).exponential_()
    arguments: self lambd=1
    rewrite: -torch.log(1 - torch.rand_like(x))
    opset: 9
    caveat: the same distribution, but other numbers, and very rarely exactly 0
  - operators: randperm
    original: torch.randperm(5)
    rewrite: torch.rand(5).topk(5).indices
    opset: 9
    caveat: the same distribution, but other numbers

  # Fourier transforms and complex numbers, as pairs of real numbers. Stacking on dimension -1
  # would declare a wrong output shape at opset 9.
  - operators: fft_rfft
    original: torch.view_as_real(torch.fft.rfft(seq))
    arguments: self n= dim=-1 norm=
    rewrite: >-
      torch.stack([seq @ f(torch.arange(8.0)[:, None] * torch.arange(8 // 2 + 1.0) % 8 * -6.2831853 / 8)
      for f in (torch.cos, torch.sin)], 3)
    opset: 9
    caveat: for a fixed length, here 8; the cost grows with its square
  - operators: fft_fft
    original: torch.view_as_real(torch.fft.fft(seq))
    arguments: self n= dim=-1 norm=
    rewrite: >-
      torch.stack([seq @ f(torch.arange(8.0)[:, None] * torch.arange(8.0) % 8 * -6.2831853 / 8)
      for f in (torch.cos, torch.sin)], 3)
    opset: 9
    caveat: for real input of a fixed length, here 8; the cost grows with its square
  - operators: fft_irfft
    original: torch.fft.irfft(torch.complex(x, y), 6)
    arguments: self n dim=-1 norm=
    rewrite: >-
      sum((part * torch.tensor([1.0, 2.0, 2.0, 1.0]) / 6) @ f(torch.arange(4.0)[:, None]
      * torch.arange(6.0) % 6 * -6.2831853 / 6) for part, f in ((x, torch.cos), (y, torch.sin)))
    opset: 9
    caveat: for a fixed even length, here 6; every bin but the first and the last has weight 2
  - operators: polar
    original: torch.view_as_real(torch.polar(p, x))
    rewrite: torch.stack([p * torch.cos(x), p * torch.sin(x)], 2)
    opset: 9
  - operators: view_as_complex
    original: torch.view_as_real(torch.view_as_complex(x[:, :2]) * torch.view_as_complex(y[:, :2]))
    rewrite: >-
      torch.stack([x[:, 0] * y[:, 0] - x[:, 1] * y[:, 1], x[:, 0] * y[:, 1] + x[:, 1] * y[:, 0]], 1)
    opset: 9
    caveat: this is the complex product, as in rotary embeddings
