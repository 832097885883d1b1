# What became of each export of a run, as the job summary tells it.
version: 1
phrases:
  account-subject: "`{name}`, exported at `{line}`"
  account-started: "`{function}` did not return"
  account-raised: "`{function}` failed"
  account-exported: "`{function}` succeeded"
  account-release: "{found} under PyTorch {release}"
  account-file: "{found}, and wrote `{path}`"
  account-opset: "{found} at opset {opset}"
  account-not-compared: Not compared with PyTorch
  account-verified: "Verified: ONNX Runtime {runtime} agrees with PyTorch on {count}"
  account-mismatch: "Mismatch: ONNX Runtime {runtime} does not agree with PyTorch"
  account-partly-verified: Not verified in full, in ONNX Runtime {runtime}
  account-trial-agrees: agrees
  account-trial-refused: "not compared: the PyTorch model does not take these inputs"
  account-trial-not-run: not compared
  account-trial-unstable: "undecided: it differs by no more than ties or rounding explain"
  account-trial-quantized: "undecided: it differs, as a quantized model does"
  account-trial-random: "undecided: the outputs are random"
  account-trial-fails: "fails: {found}"
