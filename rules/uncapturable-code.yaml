version: 1
id: uncapturable-code
level: error
about: [capture]
summary: The model runs in Python, but tracing, TorchScript or torch.export cannot make a graph of it.
explanation: >
  Tracing, `torch.jit.script` and `torch.export` each support only a part of Python. Code outside
  that part stops the export before any operator is converted to ONNX, so other problems can hide
  behind this one.
remedy: >
  Rewrite the line as the finding says, or switch exporters with `dynamo=True` or `dynamo=False`.
examples:
  language: sh
  failing: |
    exportlint check - <<'EOF'
    torch.jit.frontend.UnsupportedNodeError: try blocks aren't supported:
      File "model.py", line 7
    EOF
  passing: |
    echo '[torch.onnx] Translate the graph into ONNX... ✅' | exportlint check -
messages:
  in-library:
    text: "{exception}"
    help: replace that layer with one of your own before the export
  script-construct:
    text: "TorchScript cannot compile this: {exception}"
    help: >
      write it in TorchScript's subset of Python; or pass the plain module to torch.onnx.export,
      which traces it, and script only the functions that branch or loop on data
    signatures:
      - "UnsupportedNodeError: "
      - "frontend.NotSupportedError: "
      - "frontend.FrontendError: "
      - Python builtin {_} is currently not supported in Torchscript
      - python value of type {_} cannot be used as a value
      - "Unknown builtin op: "
      - Tried to access nonexistent attribute or method
      - Expected integer literal for index
      - Can't get source for {_} TorchScript requires source access
      - {says: "{_}", through: "torch/jit/_recursive.py:create_methods", generic: true}
      - {says: "{_}", through: "torch/jit/_script.py:script", generic: true}
      - {says: "{_}", through: "torch/jit/__init__.py:script", generic: true}
  script-types:
    text: "TorchScript found a type error: {exception}"
    help: >
      add type annotations, as in `n: int` or `parts: List[int] = []`; TorchScript assumes Tensor
      wherever there is none
    signatures:
      - Arguments for call are not valid
      - Expected a value of type {_} but instead found type
      - previously ha{_} type {_} but is now being assigned to a value of type
      - "Type mismatch: {_} is set to type"
      - Return value was annotated as having type
      - Previous return statement returned a value of type
  export-construct:
    text: "TorchDynamo cannot trace this code: {cause}"
    help: write it with torch operations and plain Python, or move it out of forward
    signatures:
      - {says: "torch._dynamo.exc.Unsupported: {cause}", generic: true}
      - {says: "InternalTorchDynamoError: {cause}", generic: true}
  no-fake-kernel:
    text: "an operator has no fake (meta) kernel, so torch.export cannot infer its output shape: {exception}"
    help: >
      for your own operator, add one with @torch.library.register_fake("mylib::op"); otherwise
      compute the step from other operators
    signatures:
      - "UnsupportedOperatorException: "
      - There was no fake impl registered for
      - there was no fake impl or Meta kernel registered
  control-flow-operator:
    text: "the functions given to this torch.cond, while_loop or scan cannot be traced: {exception}"
    help: >
      return the same number of new tensors from each, with the same dtype and rank (x.clone(), not
      x), and modify nothing in place
    signatures:
      - "UncapturedHigherOrderOpError: "
      - "UnsupportedAliasMutationException: "
      - doesn't work unless it is captured completely with torch.compile
      - Expected branches to return tensors with same metadata
      - "When merging two branches' output in torch.cond"
      - Unmatched output spec from torch.cond branches
  mutated-state:
    text: "the model changes state that torch.export cannot track: {exception}"
    help: register the tensor with register_buffer and update it in place, or return the new state as an output
    signatures:
      - is mutated in the forward method
      - Mutating module attribute {_} during export
      - "assigned during export. Such attributes must be registered as buffers"
      - The following attrs were created in the model.forward
      - Found a graph input that requires gradients, and received a mutation
      - "cannot mutate tensors with frozen storage"
  symbolic-size:
    text: "a symbolic size (SymInt) of a dynamic dimension is used where Python needs a plain int: {exception}"
    help: keep it out of dict keys, sets and NumPy, or leave that dimension static
    signatures:
      - "unhashable type: non-nested SymInt"
      - "unhashable type: 'SymInt'"
      - "'SymInt' object "
      - Cannot call {_} on tensor with symbolic sizes/strides
      - SymIntArrayRef expected to contain only concrete integers
  lost-size:
    text: >
      torch.export lost track of the symbolic size {name}; torch.vmap causes that, as in the
      attention masks of transformers
    help: build the mask by broadcasting and pass it in, or leave that dimension static
    signatures:
      - "RuntimeError: {name} ({_}is not tracked with proxy for"
  traced-vmap:
    text: the tracer cannot record torch.vmap, which transformers uses to build attention masks
    help: pass a ready 4-D attention mask, write the step with broadcasting, or pass dynamo=True
    signatures:
      - {says: "RuntimeError: ", through: "torch/_functorch/vmap.py:{_}torch/jit/_trace.py"}
  gradient-constant:
    text: the model uses a tensor that requires grad, but is not a parameter, buffer or input of the exported module
    help: keep submodules in nn.ModuleList or nn.ModuleDict, not in a list, or call .detach() on the tensor
    signatures:
      - Cannot insert a Tensor that requires grad as a constant
  unregistered-module:
    text: the model calls a module that is not a submodule of the exported one
    help: assign it to an attribute in __init__, or keep it in an nn.ModuleList
    signatures:
      - must be registered as submodules of the thing being traced
      - module is not installed as a submodule
  changed-state:
    text: the model adds or removes parameters or buffers, as a lazy layer does on its first call
    help: call the model once on the sample before the export
    signatures:
      - state_dict changed after running the tracer
      - Attempted to use an uninitialized parameter in
  python-function:
    text: the scripted or traced model calls `{name}` in Python, so it cannot be saved
    help: give torch.onnx.export the original module, or write the step with torch operations
    signatures:
      - Could not export Python function call '{name}'
  traced-size:
    text: "under tracing a size is a tensor, and this call takes only Python numbers: {exception}"
    help: write int(x.size(d)), which turns the sample's size into a constant
    signatures:
      - {says: "must be {_}, not Tensor", through: torch/jit/_}
      - {says: "but found element of type Tensor at pos", through: torch/jit/_}
      - {says: "type Tensor doesn't define __round__", through: torch/jit/_}
      - {says: "received an invalid combination of arguments - got ({_}Tensor", through: torch/jit/_}
      - {says: "'Tensor' object has no attribute 'bit_length'", through: torch/jit/_}
  untraceable:
    text: "the tracer cannot record this call: {exception}"
    help: pass only tensors, numbers and lists of them to the operator, or pass dynamo=True
    signatures:
      - Found an unsupported argument type in the JIT tracer
      - "RuntimeError: unsupported output type: {_}, from operator"
      - Named tensors are not supported with the tracer
      - Tracer cannot {_} value trace for type
  listed-layer:
    text: >
      this calls the {type} of line {line}, which the model keeps in a plain list or dict; its
      weights are then not registered as parameters, and tracing fails on them
    help: keep the layers in nn.ModuleList or nn.ModuleDict
phrases:
  layer-may-be-registered: >
    the export fails unless the layer is also registered, or needs no gradients
  layer-may-lack-weights: the export fails unless the layer has no weights
