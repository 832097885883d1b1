version: 1
id: data-dependent-code
level: error
summary: Python code needs a tensor's value, which torch.export does not have.
explanation: >
  The torch.export-based exporter runs `forward` on tensors that have sizes but no data. An `if` or
  a `while` on a tensor, `range(t.item())` or `.numpy()` has nothing to go on, and the capture stops,
  mostly with "Could not guard on data-dependent expression". Sizes that follow from data, as after
  `nonzero` or a boolean mask, are unknown in the same way.
remedy: >
  Compute both results and select with `torch.where`, or use `torch.cond`. If the condition always
  holds, say so with `torch._check`. Keep NumPy outside the model.
examples:
  language: sh
  failing: |
    exportlint check - <<'EOF'
    Traceback (most recent call last):
      File "model.py", line 6, in forward
        if image.max() > 1:
    GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(u0, 1) (unhinted: Eq(u0, 1))
    EOF
  passing: |
    echo '[torch.onnx] Translate the graph into ONNX... ✅' | exportlint check -
messages:
  guard:
    text: a branch depends on a tensor's value ({condition}), which torch.export cannot know
    help: select with torch.where, or use torch.cond; if the condition always holds, state it with torch._check
    signatures:
      - "Could not guard on data-dependent expression {condition} (unhinted"
