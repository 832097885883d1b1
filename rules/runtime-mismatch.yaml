version: 1
id: runtime-mismatch
level: warning
about: [runtime]
summary: A runtime would run the model, but compute something else.
explanation: >
  A runtime may accept a node and ignore one of its attributes, or get a corner of it wrong. Nothing
  fails, and the numbers are off. exportlint knows these from running thousands of one-node models
  in each runtime beside ONNX Runtime's newest release and onnx's reference code, and reports a node
  that is like those that matched neither.
remedy: >
  Change what the message names, or write the step with other operators. `exportlint run --runtime
  openvino` compares the real model with PyTorch.
examples:
  language: onnx
  runtime: openvino@2026.5
  failing: |
    <ir_version: 8, opset_import: ["" : 18]>
    main (float[1,3,16,16] x) => (float[1,3,4,4] y) <int64[4] sizes = {1, 3, 4, 4}> {
      y = Resize <mode = "linear", antialias = 1> (x, , , sizes)
    }
  passing: |
    <ir_version: 8, opset_import: ["" : 18]>
    main (float[1,3,16,16] x) => (float[1,3,4,4] y) <int64[4] sizes = {1, 3, 4, 4}> {
      y = Resize <mode = "linear"> (x, , , sizes)
    }
messages:
  node:
    text: "{subject} computes something else in {runtime}, whose numbers are wrong for {op}"
    help: "{advice}{upgrade}"
  compared:
    level: error
    text: "{runtime} computes something else than PyTorch: {inputs}, {found}"
    help: write the step with other operators, or try another opset or a newer release
phrases:
  seen-to-differ: "{inputs}, {found}"
  other-than-named: that is the installed release with the model as exported, not what you named
  target-agrees: "{runtime} agrees with PyTorch on {count}"
  no-trial-decides: no input gave outputs that can be compared
