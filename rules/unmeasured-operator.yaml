version: 1
id: unmeasured-operator
level: warning
about: [translation, missing-translation]
summary: exportlint does not know whether an operator of a program is translated.
explanation: >
  What becomes of each operator is measured by exporting calls of it. This one is newer than the
  measured releases, or no call of it could be made up, as for operators that need a GPU or sparse
  tensors.
remedy: >
  Export a module that holds only this call, to find out.
examples:
  language: sh
  failing: |
    exportlint check - <<'EOF'
    ExportedProgram:
        class GraphModule(torch.nn.Module):
            def forward(self, x: "f32[4]"):
                y: "f32[4]" = torch.ops.aten.added_last_night.default(x)
                return (y,)
    EOF
  passing: |
    exportlint check - <<'EOF'
    ExportedProgram:
        class GraphModule(torch.nn.Module):
            def forward(self, x: "f32[4]"):
                y: "f32[4]" = torch.ops.aten.relu.default(x)
                return (y,)
    EOF
messages:
  in-release:
    text: "{op} was not measured under PyTorch {release}; the export fails unless it has a translation"
    help: export a module that holds only this call, to find out
