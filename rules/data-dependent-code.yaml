version: 1
id: data-dependent-code
level: error
about: [capture]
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
    help: &select >
      select with torch.where, or use torch.cond; if the condition always holds, state it with
      torch._check
    signatures:
      - "Could not guard on data-dependent expression {condition} (unhinted"
      - "The expression we were trying to evaluate is {condition} (unhinted"
  branch:
    text: a branch depends on a tensor's value, which torch.export cannot know
    help: *select
    signatures:
      - Could not guard on data-dependent expression
      - Dynamic control flow is not supported at the moment
      - Data-dependent branching
      - Data-dependent jump
      - Tried to use data-dependent value in the subsequent computation
      - generic_jump TensorVariable
      - symbolically traced variables cannot be used as inputs to control flow
  integer:
    text: Python needs a number here that comes from a tensor's value, which torch.export cannot know
    help: >
      keep it a tensor (arange and a mask in place of a loop or a slice), or pass it as a Python
      number, which fixes it in the model
    signatures:
      - Could not extract specialized integer from data-dependent expression
      - "DataDependentOutputException: aten."
      - "data dependent operator: aten."
      - "Unsupported: Tensor.item"
      - Unsupported Tensor.item() call with capture_scalar_outputs=False
      - you're trying to get value out of a tracing tensor
      - you're trying to get a value out of symbolic int/float whose value is data-dependent
      - Dynamic slicing on data-dependent value is not supported
      - Dynamic slicing with Tensor arguments
  size:
    text: the size of a result depends on a tensor's values, which this capture cannot follow
    help: keep the full size and mask the result with torch.where
    signatures:
      - "DynamicOutputShapeException: aten."
      - "dynamic shape operator: aten."
      - Pending unbacked symbols {_} not in returned outputs
  numpy:
    text: a tensor is turned into a NumPy array, but under torch.export it has no data
    help: compute this with torch operators, or move it out of the model
    signatures:
      - .numpy() is not supported for tensor subclasses
  raw-data:
    text: code outside PyTorch reads a tensor's memory, but under torch.export it has no data
    help: compute this with torch operators, or wrap it in torch.library.custom_op and give that a translation
    signatures:
      - Cannot access data pointer of Tensor
      - The tensor has a non-zero number of elements, but its data is not allocated yet
      - .tolist() is not supported for tensor subclasses
  further:
    text: this line needs a tensor's value, or a size that depends on one, in Python
    help: >
      select with torch.where or torch.cond; if a condition always holds, state it with
      torch._check
phrases:
  may-depend-on-data: the export fails if this line runs and depends on the input's data
  check-may-settle: the export fails unless your torch._check settles it
  strict-capture-of-numpy: >
    the export fails unless strict capture, which is tried second, knows the NumPy functions that
    follow
