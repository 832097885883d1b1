version: 1
id: forbidden-operator
level: error
summary: The model uses an operator that your team's rules forbid.
explanation: >
  A file named under `team-rules` in .exportlint.yaml forbids this operator, or lists the only ones
  that are allowed, such as those of an accelerator. Only nodes that the model's outputs depend on
  count. A team's rule that has an `id` is reported under that id instead.
remedy: >
  Write the model without the operator, or change the team's rule.
examples:
  language: sh
  failing: |
    echo '{version: 1, team-rules: [npu.yaml]}' > .exportlint.yaml
    echo '{version: 1, rules: [{graph: torchscript, forbid: [erf], message: "our NPU lacks {op}"}]}' > npu.yaml
    exportlint check - <<'EOF'
    graph(%x : Tensor):
      %y : Tensor = aten::erf(%x)
      return (%y)
    EOF
  passing: |
    echo '{version: 1, team-rules: [npu.yaml]}' > .exportlint.yaml
    echo '{version: 1, rules: [{graph: torchscript, forbid: [erf], message: "our NPU lacks {op}"}]}' > npu.yaml
    exportlint check - <<'EOF'
    graph(%x : Tensor):
      %y : Tensor = aten::tanh(%x)
      return (%y)
    EOF
messages:
  plain:
    text: "{cause}"
    help: write the model without {op}, or change the rule at {name}
  with-help:
    text: "{cause}"
    help: "{value}"
phrases:
  may-be-removed: >
    that holds unless a module attribute or a callee, which this graph does not show, removes this
    code
