# Equivalents for the nodes that a runtime does not take. tests/live/test_targets_live.py exports
# each pair, and checks that it agrees in PyTorch and that only the original is reported for each
# of `runtimes`. docs/contributing/targets.md explains the keys.
version: 1
entries:
  - operator: Pad
    when: {mode: wrap}
    runtimes: openvino
    original: F.pad(x, (1, 1, 0, 0), mode="circular")
    rewrite: torch.cat([x[..., -1:], x, x[..., :1]], -1)
  - operator: Resize
    when: {antialias: '1'}
    runtimes: openvino tensorrt
    original: F.interpolate(x, (4, 4), mode="bilinear", antialias=True)
    rewrite: a.T @ x @ a
    where: a = F.interpolate(torch.eye(16)[None, None], (16, 4), mode="bilinear", antialias=True)[0, 0]
  - operator: Col2Im
    runtimes: onnxruntime-web tensorrt
    original: F.fold(x.view(1, 12, 64), (9, 9), 2)
    rewrite: F.conv_transpose2d(x.view(1, 12, 8, 8), a)
    where: a = torch.eye(12).view(12, 3, 2, 2)
  - operator: DFT
    when: {inverse: '1', onesided: '1'}
    runtimes: onnxruntime
    original: torch.fft.irfft(torch.fft.rfft(x) * 0.5)
    rewrite: torch.fft.ifft(torch.fft.fft(x) * 0.5).real
  - operator: DFT
    runtimes: openvino tensorrt
    original: torch.view_as_real(torch.fft.rfft(x))
    rewrite: (x @ a).unflatten(-1, (-1, 2))
    where: a = torch.view_as_real(torch.fft.rfft(torch.eye(16))).flatten(1)
  - operator: ScatterND
    when: {reduction: add}
    runtimes: tensorrt
    original: x[0, 0].index_put((index,), x[0, 1, :4], accumulate=True)
    rewrite: x[0, 0].scatter_add(0, index[:, None].expand(-1, 16), x[0, 1, :4])
  - operator: If
    when: {outputs.branches: unlike-ranks}
    runtimes: openvino tensorrt
    exporter: torchscript
    original: depth.squeeze(1)
    rewrite: depth[:, 0]
