version: 1
id: size-assumption
level: warning
about: [hazard]
summary: The model is right for only some of the sizes that the export call allows.
explanation: >
  Where Python code asks about a dynamic size, as `if x.shape[-1] % 4:` does, `torch.export` follows
  the branch that the sample takes, and records what it assumed. The ONNX exporter drops that record, so
  the model takes any size, and for the others it fails or gives a wrong result. `exportlint run`
  tries a size that breaks each assumption: it is an error if the model then differs from PyTorch,
  and nothing if they agree or if PyTorch refuses the size too. With no such trial it is a warning.
remedy: >
  Write the code so that one path serves every size, or allow only the sizes that are right, with a
  `Dim` such as `4 * Dim("patches")`, and check them before you call the model.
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
    text: the model is right only where {condition}{path}; {inputs}, {found}
    help: "{other}"
  untested:
    text: >
      the model keeps the branch that the sample took here{path}, so unless the other gives the same, it
      is right only where {condition}
    help: "{other}"
  in-program:
    text: >
      the program assumes that {condition}, and ONNX drops that, so the model is wrong for other sizes
      if the module takes them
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
    if this pads, do so without a branch, as in F.pad(x, (0, -x.shape[-1] % {value})); or give the
    model only such sizes
  serve-every-size: write this so that one path serves every size, or give the model only such sizes
  restrict-sizes: >
    give the model only such sizes, or export with a sample that takes the other branch, which may serve
    every size
  other-sample: >
    an operator took the sample's sizes for granted; export with a sample whose dynamic sizes are
    above 1 and differ from each other, or give the model only such sizes
