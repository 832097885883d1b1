version: 1
id: size-assumption
level: warning
about: [hazard]
summary: The model is correct for only some of the dynamic shapes that the export call allows.
explanation: >
  Where Python code tests a dynamic dimension, as `if x.shape[-1] % 4:` does, `torch.export` follows
  the branch that the sample input takes, and records a guard. The ONNX exporter drops the guard, so
  the model accepts any shape, and for the others it fails or gives a wrong result. `exportlint run`
  tries a shape that violates each guard: it is an error if the model then differs from PyTorch, and
  nothing if they agree or if PyTorch rejects the shape too. With no such trial it is a warning.
remedy: >
  Remove the branch so that the same code runs for every shape. Or allow only the sizes that work,
  with a `Dim` such as `4 * Dim("patches")`, and check them before you call the model.
examples:
  language: sh
  failing: |
    exportlint check - <<'EOF'
    ExportedProgram:
        class GraphModule(torch.nn.Module):
            def forward(self, x: "f32[2, s0]"):
                size: "Sym(s0)" = torch.ops.aten.sym_size.int(x, 1)
                mod: "Sym(Mod(s0, 4))" = size % 4
                eq: "Sym(Eq(Mod(s0, 4), 0))" = mod == 0
                check = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(s0, 4), 0) on node 'eq'")
                relu: "f32[2, s0]" = torch.ops.aten.relu.default(x)
                return (relu,)
    EOF
  passing: |
    exportlint check - <<'EOF'
    ExportedProgram:
        class GraphModule(torch.nn.Module):
            def forward(self, x: "f32[2, s0]"):
                relu: "f32[2, s0]" = torch.ops.aten.relu.default(x)
                return (relu,)
    EOF
messages:
  seen:
    level: error
    text: the model is right only where {condition}; {inputs}, {found}
    help: "{other}"
  untested:
    text: >
      the model hard-codes the branch that the sample input took here, so unless the other
      gives the same result, it is right only where {condition}
    help: "{other}"
  in-program:
    text: >
      the program assumes that {condition}, and ONNX drops that guard, so the model is wrong for
      other shapes that the module accepts
    help: "{other}"
phrases:
  size-is: "{name} equals {value}"
  size-is-not: "{name} is not {value}"
  size-is-below: "{name} is below {value}"
  size-is-at-most: "{name} is at most {value}"
  size-is-above: "{name} is above {value}"
  size-is-at-least: "{name} is at least {value}"
  size-is-multiple: "{name} is a multiple of {value}"
  pad-without-branch: >
    if this pads, do so without a branch, as in F.pad(x, (0, -x.shape[-1] % {value})); or feed the
    model only such shapes
  serve-every-size: remove the branch so that the same code runs for every shape, or feed the model only such shapes
  restrict-sizes: >
    feed the model only such shapes, or export with a sample input that takes the other branch,
    which may work for every shape
  other-sample: >
    an operator was specialized to the sample's shape; export with a sample input whose dynamic
    sizes are above 1 and differ from each other, or feed the model only such shapes
