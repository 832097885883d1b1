version: 1
id: unmeasured-operator
level: warning
about: [translation, missing-translation]
summary: exportlint does not know whether the exporter supports this operator.
explanation: >
  exportlint knows which operators are supported from exporting calls of each. This one is newer
  than the measured releases, or could not be called in that test, as with operators that need a GPU
  or sparse tensors.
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
    text: "{op} was not measured under PyTorch {release}; the export fails unless the exporter supports it"
    help: export a module that holds only this call, to find out
