version: 1
id: forward-fails
level: error
about: [setup]
summary: The model raises when it is run on the sample inputs.
explanation: >
  Both exporters call the model with the sample inputs. A shape, dtype or device mismatch in that
  call ends the export before anything is converted to ONNX.
remedy: >
  Make `model(*args)` work by itself first, with exactly the inputs that you pass to the export.
examples:
  language: sh
  failing: |
    exportlint check - <<'EOF'
    Traceback (most recent call last):
      File "model.py", line 9, in forward
        return self.head(x)
    RuntimeError: mat1 and mat2 shapes cannot be multiplied (1x3 and 8x2)
    EOF
  passing: |
    echo '[torch.onnx] Translate the graph into ONNX... ✅' | exportlint check -
messages:
  sizes:
    text: "shape mismatch in forward: {exception}"
    help: >
      give the sample inputs the shapes and the order of real ones, batch dimension included, and
      check that model(*inputs) runs
    signatures:
      - shapes cannot be multiplied
      - The size of tensor a {_} must match the size of tensor b
      - The expanded size of the tensor {_} must match the existing size
      - Sizes of tensors must match except in dimension
      - "RuntimeError: shape '{_}' is invalid for input of size"
      - Given groups={_} expected input{_} channels
      - Given normalized_shape={_}, expected input with shape
      - Expected {_} (batched) input to
      - Expected {_}-dimensional input for {_}-dimensional weight
      - "ValueError: expected {_}D input (got"
      - Kernel size can't be greater than actual input size
      - Input and output sizes should be greater than 0
      - Calculated output size{_} Output size is too small
      - Dimension out of range (expected to be in range of
      - too many indices for tensor of dimension
      - input.size(-1) must be equal to input_size
      - "RuntimeError: Expected hidden{_} size"
      - "RuntimeError: size mismatch, "
      - a and b must have same reduction dim
      - Attempting to broadcast a dimension of length
      - stack expects each tensor to be equal size
      - Expected more than 1 value per channel when training
  dtype:
    text: "dtype mismatch in forward: {exception}"
    help: >
      give the sample inputs the dtypes of real ones, such as ids.long() for token ids and the
      weights' dtype for the rest
    signatures:
      - "Expected tensor for argument #1 'indices' to have"
      - "RuntimeError: expected scalar type {_} but found"
      - Expected object of scalar type {_} but got scalar type
      - must have the same dtype, but got
      - expected m1 and m2 to have the same dtype
      - Input type {_} and bias type {_} should be the same
      - tensors used as indices must be long
  half:
    text: "this PyTorch cannot compute {name} in {type} on this device"
    help: export model.float() with float32 inputs, or export on a GPU
    signatures:
      - "Error: \"{name}\" not implemented for '{type}'"
  device:
    text: "the model and its inputs are not all on one device, or not of one dtype: {exception}"
    help: call model.cpu(), move every sample input with .cpu(), and create tensors in forward with device=x.device
    signatures:
      - Expected all tensors to be on the same device
      - Input type {_} and weight type {_} should be the same
      - Unhandled FakeTensor Device Propagation
      - Expected object of {_} but got device type
      - Expected object of backend {_} but got backend
      - indices should be either on cpu or on the same device
  index:
    text: an index in the sample input is out of range for the embedding or tensor that it indexes
    help: draw sample ids below the vocabulary size, as in torch.randint(0, vocab_size, shape)
    signatures:
      - "IndexError: index out of range in self"
  needs-detach:
    text: >
      .numpy() is called on a tensor that requires grad; with .detach(), tracing would store the
      sample's result as a constant
    help: compute this with torch operations, or move it out of the model
    signatures:
      - says: Can't call numpy() on {_} that requires grad
        through: torch/jit/_trace.py
  memory:
    text: "the export ran out of memory: {exception}"
    help: export on the CPU, under torch.no_grad(), with a small sample input, such as a batch of 2
    signatures:
      - CUDA out of memory. Tried to allocate
      - "DefaultCPUAllocator: can't allocate memory"
      - "DefaultCPUAllocator: not enough memory"
