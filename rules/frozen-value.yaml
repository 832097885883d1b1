version: 1
id: frozen-value
level: warning
summary: Tracing stores the sample's value in the model.
explanation: >
  The TorchScript exporter records tensor operations while it runs `forward` once. Whatever leaves
  a tensor for Python or NumPy is not recorded: the model keeps the branch, the number or the trip
  count that the sample gave. The export succeeds, and other inputs can get wrong results. That is
  harmless if the value is the same for every input, as with a check of a fixed size.
remedy: >
  Keep the value in a tensor: `torch.where` for a branch, `x.size(0)` for `len(x)`. Put a real branch
  or loop in a function under `torch.jit.script`.
examples:
  language: sh
  failing: |
    exportlint check - <<'EOF'
    model.py:6: TracerWarning: Converting a tensor to a Python boolean might cause the trace to be incorrect.
      if image.max() > 1:
    EOF
  passing: |
    echo '[torch.onnx] Translate the graph into ONNX... ✅' | exportlint check -
messages:
  traced-branch:
    text: the model keeps the branch that the sample took here, so it is wrong for inputs that take the other
    help: select with torch.where, or move the branch into a function under torch.jit.script
    signatures:
      - warns: Converting a tensor to a Python boolean might cause
