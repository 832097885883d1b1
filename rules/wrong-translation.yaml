version: 1
id: wrong-translation
level: warning
about: [translation, hazard, predicted-values]
summary: The call exports, but the ONNX model gives wrong results, or does not load.
explanation: >
  A successful export says only that each operator had an ONNX translation. Some translations ignore
  an argument, get an edge case wrong, or write an invalid node. exportlint knows these from running
  thousands of exported calls in ONNX Runtime beside PyTorch, and reports a call that is like those
  that went wrong. Random operators, ties and rounding do not count, and neither does a kernel that
  ONNX Runtime merely lacks for one dtype.
remedy: >
  Change the argument that the message names, or write the step with other operators.
  `exportlint run` compares the real model with PyTorch.
examples:
  language: sh
  failing: |
    exportlint check --torch 2.16 - <<'EOF'
    ExportedProgram:
        class GraphModule(torch.nn.Module):
            def forward(self, x: "f32[1, 3, 16, 16]"):
                y: "f32[1, 3, 5, 5]" = torch.ops.aten._upsample_bicubic2d_aa.vec(x, [5, 5], True, None)
                return (y,)
    EOF
  passing: |
    exportlint check --torch 2.16 - <<'EOF'
    ExportedProgram:
        class GraphModule(torch.nn.Module):
            def forward(self, x: "f32[1, 3, 16, 16]"):
                y: "f32[1, 3, 5, 5]" = torch.ops.aten._upsample_bicubic2d_aa.vec(x, [5, 5], False, None)
                return (y,)
    EOF
messages:
  values:
    about: [wrong-values]
    text: "{name} exports, but the model computes other values than PyTorch"
    help: &rewrite write the step another way, and compare the model with `exportlint run`
  shape:
    about: [wrong-values]
    text: "{name} exports, but the model's result has another shape than PyTorch's"
    help: *rewrite
  dtype:
    about: [wrong-values]
    text: "{name} exports, but the model's result has another dtype than PyTorch's"
    help: convert the inputs to the dtype that the result should have, with .to(dtype)
  run:
    about: [unloadable]
    text: "{name} exports, but the model fails when ONNX Runtime runs it"
    help: *rewrite
  load:
    about: [unloadable, predicted-refusal]
    text: "{name} exports, but into a node that ONNX Runtime does not load"
    help: *rewrite
  type:
    about: [unloadable, predicted-refusal]
    text: >
      {name} exports, but into a node that ONNX does not allow for this dtype at opset {opset}, so
      the model does not load
    help: convert the inputs with .to(dtype), and the result back
phrases:
  call-with: "{op} with {arguments}"
  right-with: it gave PyTorch's numbers with {arguments}
  right-in-release: or upgrade to PyTorch {release}, the lowest measured release that gets it right
