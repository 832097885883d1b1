version: 1
id: frozen-value
level: warning
about: [hazard, wrong-values]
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
  traced-number:
    text: the model keeps the sample's number here, so it is wrong for inputs that give another
    help: leave out int(), float() and .item(), and compute with the tensor itself
    signatures:
      - warns: Converting a tensor to a Python {_} might cause
  traced-array:
    text: the model keeps what NumPy computed from the sample here, whatever its input is
    help: compute this with torch operators
    signatures:
      - warns: Converting a tensor to a NumPy array might cause
  traced-length:
    text: the model keeps the sample's len() here, so it is wrong if that axis is dynamic
    help: write x.shape[0]
    signatures:
      - warns: Using len to get tensor shape might cause
  traced-loop:
    text: the model keeps the sample's number of trips here, so it is wrong if the first axis is dynamic
    help: work on the whole tensor, or move the loop into a function under torch.jit.script
    signatures:
      - warns: Iterating over a tensor might cause
  traced-constant:
    level: note
    text: the result of {name} is a constant of the model, which is wrong if it was computed from an input
    help: if it was, build it with torch.stack or torch.as_tensor from tensors
    signatures:
      - warns: "TracerWarning: {name} results are registered as constants in the trace"
  trace-differs:
    text: the traced model already gives other results than the original
    help: call model.eval() first, and look at the other warnings of the tracer
    signatures:
      - warns: of the traced function does not match the corresponding output of the Python function
  in-library:
    level: note
    text: a library turns a tensor into a Python value, which the model keeps; mostly that is a check of sizes
    help: compare the model's results with PyTorch's at other input sizes
  dynamic-size:
    text: >
      the model keeps the sample's size here, though it follows axis {axis} of `{name}`, which is
      dynamic
    help: compute with x.shape[i] itself, and not with len(), int(), math or torch.tensor
  dynamic-branch:
    text: >
      the model keeps the branch that the sample's size took here, though axis {axis} of `{name}`
      is dynamic
    help: make one arm serve every size, or move the branch into a function under torch.jit.script
  dynamic-loop:
    text: >
      the model keeps the sample's number of trips here, though that follows axis {axis} of
      `{name}`, which is dynamic
    help: &loop work on the whole tensor, or move the loop into a function under torch.jit.script
  data-loop:
    text: the model keeps the sample's number of trips here, so it is wrong for inputs that give another
    help: *loop
  rebuilt-tensor:
    text: this makes a constant of the sample's values, so the model ignores its input here
    help: use the tensor itself, or join several with torch.stack
  watched-range:
    text: >
      the model keeps the sample's number of trips here, which follows from an input's values or
      from a dynamic size
    help: work on the whole tensor, or move the loop into a function under torch.jit.script
  following-size:
    text: the model keeps the sample's size here, though that follows {names}
    help: compute with x.shape[i] itself, and not with len(), int(), math or torch.tensor
  following-branch:
    text: the model keeps the branch that the sample's size took here, though that follows {names}
    help: write this so that one path serves every size, or give the model only sizes that take this branch
  following-loop:
    text: the model keeps the sample's number of trips here, though that follows {names}
    help: work on the whole tensor, with no Python loop over that axis
