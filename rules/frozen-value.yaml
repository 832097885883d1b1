version: 1
id: frozen-value
level: warning
about: [hazard, wrong-values]
summary: Tracing hard-codes a value, a shape or a branch of the sample input in the model.
explanation: >
  The TorchScript exporter traces `forward` once, and records only tensor operations. When a tensor
  is converted to a Python or NumPy value, PyTorch gives a TracerWarning, "might cause the trace to
  be incorrect", and the branch, the number or the loop count becomes a constant. The export
  succeeds, and other inputs can get wrong results. That is harmless if the value is the same for
  every input, as with a check of a fixed size.
remedy: >
  Keep the value in a tensor: `torch.where(condition, a, b)` for a branch, `x.shape[0]` for
  `len(x)`. Put a real branch or loop in a function under `torch.jit.script_if_tracing`, or use
  `torch.cond` and export with `dynamo=True`.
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
    text: >
      tracing records only the branch that the sample input took here, so the model is wrong for
      inputs that take the other
    help: select with torch.where(condition, a, b), or move the branch into a function under torch.jit.script
    signatures:
      - warns: Converting a tensor to a Python boolean might cause
  traced-number:
    text: tracing stores the sample's number as a constant here, so the model is wrong for inputs that give another
    help: leave out int(), float() and .item(), and compute with the tensor itself
    signatures:
      - warns: Converting a tensor to a Python {_} might cause
  traced-array:
    text: tracing stores what NumPy computed from the sample as a constant here, whatever the model's input is
    help: compute this with torch operations
    signatures:
      - warns: Converting a tensor to a NumPy array might cause
  traced-length:
    text: tracing stores the sample's len() as a constant here, so the model is wrong if that dimension is dynamic
    help: write x.shape[0] in place of len(x)
    signatures:
      - warns: Using len to get tensor shape might cause
  traced-loop:
    text: >
      tracing unrolls this loop to the sample's number of iterations, so the model is wrong if the
      first dimension is dynamic
    help: replace the loop with an operation on the whole tensor, or move it into a function under torch.jit.script
    signatures:
      - warns: Iterating over a tensor might cause
  traced-constant:
    level: note
    text: tracing stores the result of {name} as a constant, which is wrong if it was computed from an input
    help: if it was, build it from tensors, with torch.stack([a, b]) or torch.as_tensor(a)
    signatures:
      - warns: "TracerWarning: {name} results are registered as constants in the trace"
  trace-differs:
    text: the traced model already gives different results from the original
    help: call model.eval() first, and look at the other TracerWarnings
    signatures:
      - warns: of the traced function does not match the corresponding output of the Python function
  in-library:
    level: note
    text: >
      a library converts a tensor to a Python value, which tracing stores as a constant; usually
      that is only a shape check
    help: compare the model's results with PyTorch's on other input shapes
  dynamic-size:
    text: >
      tracing stores the sample's size as a constant here, though it depends on dimension {axis} of
      `{name}`, which is dynamic
    help: compute with x.shape[i] itself, not with len(), int(), math or torch.tensor
  dynamic-branch:
    text: >
      tracing records only the branch that the sample's shape took here, though dimension {axis} of
      `{name}` is dynamic
    help: >
      remove the branch so that the same code runs for every shape, or move it into a function under
      torch.jit.script
  dynamic-loop:
    text: >
      tracing unrolls this loop to the sample's number of iterations, though that depends on
      dimension {axis} of `{name}`, which is dynamic
    help: &loop >
      replace the loop with an operation on the whole tensor, or move it into a function under
      torch.jit.script
  data-loop:
    text: >
      tracing unrolls this loop to the sample's number of iterations, so the model is wrong for
      inputs that give another
    help: *loop
  rebuilt-tensor:
    text: this copies the sample's values into a constant, so the traced model ignores its input here
    help: use the tensor itself, or join several with torch.stack([a, b])
  watched-range:
    text: >
      tracing unrolls this loop to the sample's number of iterations, which depends on an input's
      values or on a dynamic dimension
    help: replace the loop with an operation on the whole tensor, or move it into a function under torch.jit.script
  following-size:
    text: tracing stores the sample's size as a constant here, though it depends on {names}
    help: compute with x.shape[i] itself, not with len(), int(), math or torch.tensor
  following-branch:
    text: tracing records only the branch that the sample's shape took here, though that depends on {names}
    help: >
      remove the branch so that the same code runs for every shape, or feed the model only shapes
      that take this branch
  following-loop:
    text: tracing unrolls this loop to the sample's number of iterations, though that depends on {names}
    help: replace the Python loop over that dimension with an operation on the whole tensor
