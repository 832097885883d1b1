version: 1
id: data-dependent-code
level: error
about: [capture]
summary: "Data-dependent control flow: Python needs a tensor's value, which torch.export does not have."
explanation: >
  The dynamo exporter (torch.export) traces `forward` with fake tensors, which have a shape but no
  data. An `if` or a `while` on a tensor, `range(t.item())` or `.numpy()` needs the data, so tracing
  stops, usually with "Could not guard on data-dependent expression". Shapes that depend on data, as
  after `nonzero` or a boolean mask, are unknown in the same way.
remedy: >
  Compute both results and select with `torch.where(condition, a, b)`, or use `torch.cond`. If the
  condition always holds, say so with `torch._check(condition)`. Keep NumPy outside the model.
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
    text: >
      data-dependent control flow: a branch depends on a tensor's value ({condition}), which
      torch.export cannot know
    help: &select >
      select with torch.where(condition, a, b), or use torch.cond(condition, true_fn, false_fn,
      (x,)); if the condition always holds, state it with torch._check(condition)
    signatures:
      - "Could not guard on data-dependent expression {condition} (unhinted"
      - "The expression we were trying to evaluate is {condition} (unhinted"
  branch:
    text: "data-dependent control flow: a branch depends on a tensor's value, which torch.export cannot know"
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
    text: a tensor's value is used as a Python number here, but torch.export traces without data
    help: >
      keep it a tensor, as in mask = torch.arange(x.shape[0]) < n in place of a loop or x[:n]; or
      pass a Python int, which becomes a constant of the model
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
    text: the shape of a result depends on a tensor's values, which torch.export cannot trace here
    help: keep the full shape, and mask the result with torch.where(mask, x, 0)
    signatures:
      - "DynamicOutputShapeException: aten."
      - "dynamic shape operator: aten."
      - Pending unbacked symbols {_} not in returned outputs
  numpy:
    text: a tensor is converted to a NumPy array, but torch.export traces with fake tensors, which have no data
    help: compute this with torch operations, or move it out of the model
    signatures:
      - .numpy() is not supported for tensor subclasses
  raw-data:
    text: code outside PyTorch reads a tensor's memory, but torch.export traces with fake tensors, which have no data
    help: >
      compute this with torch operations, or wrap it in torch.library.custom_op and add that to
      custom_translation_table
    signatures:
      - Cannot access data pointer of Tensor
      - The tensor has a non-zero number of elements, but its data is not allocated yet
      - .tolist() is not supported for tensor subclasses
  further:
    text: this line needs a tensor's value, or a data-dependent shape, in Python
    help: >
      select with torch.where(condition, a, b) or torch.cond; if a condition always holds, state it
      with torch._check(condition)
phrases:
  may-depend-on-data: the export fails if this line runs and depends on the input's data
  may-slice-by-data: the export fails unless this release can slice by a tensor, as 2.16 can
  check-may-settle: the export fails unless your torch._check decides the condition
  strict-capture-of-numpy: >
    the export fails unless torch.export with strict=True, which is tried second, supports the NumPy
    functions that follow
