version: 1
rules:
  # Operators

  unsupported-operator:
    at-any-opset:
      signatures:
        - Exporting the operator '{op}' to ONNX opset version {opset} is not supported
        - Exporting the operator {op} to ONNX opset version {opset} is not supported
        - says: "ONNX export failed: Couldn't export operator {_}"
          after: "Unable to inline PythonOp: {_}Exporting the operator '{op}' to ONNX opset version {opset} is"
        - says: "KeyError: '{op}'"
          through: torch/onnx/symbolic_registry.py:get_registered_op
    logged-in-this-release:
      text: "{op} has no ONNX translation in the PyTorch release that wrote this log"
      help: &translate >
        move this step out of the model, or translate it with
        torch.onnx.register_custom_op_symbolic("{op}", ...)
      signatures:
        - "ONNX export failed: Couldn't export operator {op}"
    logged-quantized:
      text: a quantized operator has no translation, or gets a tensor that the exporter lost the scale of
      help: export the float model, and quantize the ONNX file with onnxruntime.quantization
      signatures:
        - to be a quantized tensor. Is this likely due to missing support for quantized
        - Tried to trace {_}PackedParams{_} but it is not part of the active trace
        - "PackedParamsBase{_} does not have a field with name '__obj_flatten__'"
        - ONNX quantized slice export only works for step 1
    logged-no-function:
      text: the dynamo exporter has no translation for {op}, which the model calls or is decomposed into
      help: compute the step from other operators, or pass a translation in custom_translation_table
      signatures:
        - says: No ONNX function found for <OpOverload(op='{name}', overload='{value}')>
          facts: {op: "{name}.{value}"}
        - says: No ONNX function found for <torch._higher_order_ops.{name}.
          facts: {op: "higher_order::{name}"}
        - says: No ONNX function found for <built-in function {name}>
          facts: {op: "operator::{name}"}
        - says: No ONNX function found for <function {name} at
          facts: {op: "python::{name}"}
        - {says: "No ONNX function found for {op}. Failure message", generic: true}
        - {says: "Unknown call_function target: <function {name} at", facts: {op: "python::{name}"}}
        - Cannot find symbolic function for {op}, which should be registered
        - Cannot find any perfect/nearest match of symbolic function for {op},
    logged-unsupported-nodes:
      text: dynamo_export has no translation for {names}
      help: compute these steps from other operators, or use torch.onnx.export of a newer PyTorch
      signatures:
        - "Unsupported FX nodes: {'call_function': [{names}]"
    logged-loop:
      text: the dynamo exporter of this release cannot translate torch.while_loop
      help: use a newer PyTorch, or loop a fixed number of times and mask the trips with torch.where
      signatures:
        - {says: "'Node' object is not iterable", through: "exporter/_core.py:_handle_output_node"}

  custom-operator:
    logged:
      level: error
      text: "{op} is a custom operator, and no symbolic is registered for it at this opset"
      help: call torch.onnx.register_custom_op_symbolic("{op}", symbolic, opset) before the export
      signatures:
        - says: ONNX export failed on an operator with unrecognized namespace {name}::{value}.
          facts: {op: "{name}::{value}"}
        - says: ONNX export failed on an operator with unrecognized namespace '{name}::{value}'
          facts: {op: "{name}::{value}"}
    logged-unnamed:
      level: error
      text: the model calls a custom operator that has no symbolic; this release's message leaves its name out
      help: look for torch.ops calls, and register each with torch.onnx.register_custom_op_symbolic
      signatures:
        - ONNX export failed on an operator with unrecognized namespace
    logged-no-function:
      level: error
      text: "{op} is a custom operator, and the exporter was given no translation for it"
      help: pass one in custom_translation_table; the dynamo exporter ignores register_custom_op_symbolic
    logged-bad-name:
      level: error
      text: "the symbolic cannot be registered under this name: {exception}"
      help: name it "domain::operator", with a domain of your own
      signatures:
        - Failed to register operator {_}. The symbolic name must match the format
        - Failed to register operator {_} domain cannot be modified
        - Failed to register operator {_} is already a used domain
        - The name must be in the form of 'domain::op'
    logged-bad-symbolic:
      level: error
      text: "a translation does not fit its operator: {exception}"
      help: >
        return one value for each output, pass g.op only values as inputs, and give each attribute
        its type's suffix, as in axis_i=1
      signatures:
        - Invalid attribute specifier {_} must be suffixed with type
        - symbolic for {_} produced an incorrect number of outputs
        - "TypeError: symbolic() takes "
        - symbolic() missing {_} required positional argument
        - This may be due to an incorrect implementation of the ONNX function
        - The value in custom_translation_table should be a single callable

  opset-too-low:
    logged-operator:
      text: "{op} needs opset {lowest}, and this export uses a lower one"
      help: compute it from operators that your opset has
    logged-added-later:
      text: "{op} needs opset {lowest}, and this export uses {opset}"
      help: &raise-opset export with opset_version={lowest} or higher
      signatures:
        - >
          Exporting the operator '{op}' to ONNX opset version {opset} is not supported. Support for
          this operator was added in version {lowest},
        - >
          Exporting the operator {op} to ONNX opset version {opset} is not supported. Support for
          this operator was added in version {lowest},
        - "Unsupported: ONNX export of {op} in opset {opset}. Please try opset version {lowest}."
    logged-form:
      text: "{name} cannot be exported like this at opset {opset}: {cause}"
      help: *raise-opset
      signatures:
        - "Unsupported: ONNX export of {name} in opset {opset}. {cause}. Please try opset version {lowest}."
    logged-feature:
      text: "{name} needs opset {lowest}"
      help: *raise-opset
      signatures:
        - Opset version must be >= {lowest} for {name}.
        - {says: "`export_modules_as_functions` is not supported for `opset_version` < {lowest}.", facts: {name: export_modules_as_functions}}
        - {says: "Exporting masked indices are only supported after ONNX opset {lowest}.", facts: {name: indexing with a mask}}
        - {says: "Integer floor division requires ONNX opset {lowest} or", facts: {name: integer floor division}}
        - {says: "ONNX export of Slice with dynamic inputs", facts: {name: a slice with computed bounds, lowest: "10"}}
        - {says: "step!=1 is currently not supported", facts: {name: a slice with a step, lowest: "10"}}
        - {says: "embedding_bag with unknown shape of offsets for opset 10", facts: {name: embedding_bag with dynamic offsets, lowest: "11"}}
        - {says: "ONNX export of operator upsample_{_}, align_corners == True", facts: {name: align_corners=True, lowest: "11"}}
        - says: "ONNX export failed: Couldn't export operator aten::upsample_"
          after: "ONNX export failed on {_} because align_corners == True not supported"
          facts: {name: align_corners=True, lowest: "11"}
    logged-blocked:
      text: "{op} is not translated at opset {opset}"
      help: export with a higher opset_version
      signatures:
        - ONNX export failed on {op}, which is not implemented for opset {opset}.

  unsupported-opset:
    logged:
      text: the TorchScript exporter of this PyTorch release does not take opset {opset}
      help: leave opset_version out for the release's default, or use a release that has this opset
      signatures:
        - "Unsupported ONNX opset version: {opset}"
    logged-not-converted:
      level: warning
      text: the model could not be converted to opset {opset}, so the file keeps the higher opset that it was built at
      help: ask for opset 18 or higher, or pass dynamo=False
      signatures:
        - warns: Failed to convert the model to the target version {opset} using
    logged-beyond:
      level: warning
      text: the TorchScript exporter has no translations for opset {opset}, so the model may be invalid
      help: ask for opset {limit} or lower, or pass dynamo=True
      signatures:
        - warns: Exporting to ONNX opset version {opset} is not supported{_} highest opset version supported is {limit}.

  unsupported-argument:
    uneven-pool:
      signatures:
        - "ONNX export of operator {op}, output size that are not factor of input size"
        - "ONNX export of operator {op}, since output size is not factor of input size"
        - says: "ONNX export failed: Couldn't export operator {op}"
          after: ONNX export failed on {_} because output size that are not factor of input size
    pool-divisor:
      signatures: ["ONNX export of operator {op}, divisor_override"]
    pool-dilation:
      signatures: ["ONNX export of operator {op}, dilation"]
    volume-grid:
      signatures: [{says: GridSample with 5D volumetric input, facts: {op: grid_sampler}}]
    attention-scale:
      signatures:
        - says: "z_(): incompatible function arguments{_}(Occurred when translating scaled_dot_product_attention"
          facts: {op: scaled_dot_product_attention}
    attention-groups:
      signatures:
        - says: scaled_dot_product_attention not implemented if enable_gqa is True
          facts: {op: scaled_dot_product_attention}
    attention-masks:
      signatures:
        - says: is_causal and attn_mask cannot be set at the same time
          facts: {op: scaled_dot_product_attention}
    attention-double-mask:
      signatures:
        - says: "Unsupported type for attn_mask: "
          facts: {op: scaled_dot_product_attention}
    threshold:
      signatures: [{says: "ONNX export of operator threshold, non-zero", facts: {op: threshold}}]
    training-dropout:
      signatures: ["ONNX export of operator {op}, training mode"]
    label-smoothing:
      signatures: [{says: ONNX does not support label_smoothing, facts: {op: cross_entropy_loss}}]
    lstm-projection:
      signatures: [{says: "LSTM, LSTMs with projections", facts: {op: lstm}}]
    shuffle-rank:
      signatures: ["ONNX export of operator {op}, only support 4d input"]
    bag-padding:
      signatures: [{says: embedding_bag with padding_idx, facts: {op: embedding_bag}}]
    embedding-norm:
      signatures: [{says: ONNX export of embedding_renorm with norm, facts: {op: embedding_renorm}}]
    quantize-range:
      signatures:
        - "For (quant_min, quant_max), ONNX allows only"
        - ONNX defines [0, 255] for quint8 and [-128, 127] for qint8
    integer-or:
      signatures: [{says: exporting bitwise OR for non-boolean input values, facts: {op: __or__}}]
    integer-and:
      signatures: [{says: exporting bitwise AND for non-boolean input values, facts: {op: __and__}}]
    integer-xor:
      signatures: [{says: exporting bitwise XOR for non-boolean input values, facts: {op: __xor__}}]
    integer-not:
      signatures: [{says: exporting bitwise Not for non-boolean input values, facts: {op: bitwise_not}}]
    norm-order:
      signatures: [{says: ONNX export only p-norms with p of 1 or 2, facts: {op: norm}}]
    singular-norm:
      signatures: [{says: "operator linalg.matrix_norm, ord==", facts: {op: linalg_matrix_norm}}]
    no-replacement:
      signatures: [{says: replacement=False when num_samples > 1 is not supported, facts: {op: multinomial}}]
    complex-stft:
      signatures: [{says: STFT does not currently support complex types, facts: {op: stft}}]
    memory-format:
      signatures: [{says: onnx memory_format support is not implemented, facts: {op: contiguous}}]
    sparse-gradient:
      signatures: [{says: "operator gather, sparse_grad == True", facts: {op: gather}}]
    scatter-mean:
      signatures: [{says: ONNX does not support mean reduction for scatter_reduce, facts: {op: scatter_reduce}}]
    scatter-without-self:
      signatures: [{says: ONNX does not support include_self=False for scatter_reduce, facts: {op: scatter_reduce}}]
    index-add-alpha:
      signatures: [{says: "operator index_add, alpha != 1", facts: {op: index_add}}]
    list-search:
      signatures:
        - ONNX export of __contains__ for non-constant list or element
        - {says: "ONNX symbolic expected node type prim::ListConstruct", through: ":__contains_"}
    whole-copy:
      signatures:
        - says: Exporting the operator 'aten::copy' to ONNX opset version {opset} is not supported
          facts: {op: copy}
    packed-state-only:
      signatures:
        - says: "vector::_M_range_check"
          through: "/utils.py:_optimize_graph"
          after: "Exporting a model to ONNX with a batch_size other than 1, with a variable length with {name} can"
          facts: {op: "an {name} layer"}
    randint-low:
      signatures:
        - {says: "iteration over a 0-d tensor", through: "symbolic_opset9.py:randint"}
        - {says: "only one element tensors can be converted", through: "symbolic_opset9.py:randint"}
    squeeze-several:
      signatures: [{says: only one element tensors can be converted, through: "symbolic_opset11.py:squeeze"}]
    flat-roll:
      signatures: [{says: AssertionError, through: "symbolic_opset9.py:roll"}]
    nested-tolist:
      signatures: ["tolist, dim_val > 1"]
    logged-index-add:
      text: aten::index_add is given more indices than the axis has places, so some repeat, which is not translated
      help: use scatter_add with the index expanded to the source's shape, at opset 16 or later
      signatures:
        - says: "'index_add_()' function with duplicated values in 'index' parameter"
          facts: {op: index_add}
    logged-index-put:
      text: this assignment indexes axes that are not neighbours, or with tensors of several axes, which is not translated
      help: permute the indexed axes next to each other first, or build the result with torch.where
      signatures:
        - Only consecutive 1-d tensor indices are supported in exporting aten::index_put
    logged-overload:
      text: the translation of {op} does not take this form of the call
      help: leave out the optional keyword arguments that select this form, such as decimals= or stable=
      signatures:
        - says: "positional argument{_}(Occurred when translating"
        - says: A mismatch between the number of arguments {_} and their descriptors {_} was found at symbolic function '{op}'
        - "ONNX export of operator {op}, with {_} arguments"
        - Unknown {op} signature
    logged-refused:
      text: "the TorchScript exporter refuses this use of {name}: {cause}"
      help: &avoid write the step without that, or try dynamo=True, whose translations are others
      signatures:
        - {says: "Unsupported: ONNX export of operator {name}, {cause}. Please", generic: true}
        - says: "ONNX export failed: Couldn't export operator {op}"
          after: ONNX export failed on {name} because {cause} not supported
    logged-refused-whole:
      text: the TorchScript exporter does not translate {name}
      help: *avoid
      signatures:
        - {says: "Unsupported: ONNX export of operator {name}. Please", generic: true}
    logged-raised:
      text: "the translation of {op} raised on these arguments: {exception}"
      help: write the step another way, or try a newer PyTorch, or the other exporter
      signatures:
        - {says: "{_}", through: /symbolic_opset, generic: true}
        - {says: "(Occurred when translating ", generic: true}
        - {says: "Error when translating node ", generic: true}
        - {says: "{_}", through: "onnxscript/function_libs/torch_lib/ops/", generic: true}
    logged-decomposition:
      text: "{op} was captured, but fails when the exporter decomposes it: {exception}"
      help: write the step another way, or try a newer PyTorch, or dynamo=False
      signatures:
        - {says: "While executing %", through: "torch/export/exported_program.py:", generic: true}
        - {says: "While executing %", through: "torch/onnx/_internal/fx/passes/", generic: true}
    logged-view:
      text: >
        a view does not fit its tensor's strides once the exporter has decomposed the program; a
        dynamic axis whose sample size is 1 does that, and so does a view of attention's result
      help: give each dynamic axis a size of 2 or more in the sample, and write .contiguous() before the view
      signatures:
        - Cannot view a tensor with shape {_} and strides

  needs-static-size:
    pool:
      signatures:
        - says: "ONNX export of operator adaptive_{name}, input size not accessible"
          facts: {op: "adaptive_{name}"}
    ceil-mode:
      signatures:
        - "ONNX export of operator get_pool_ceil_padding, input size not accessible"
    logged-size:
      level: error
      text: "{name} needs the size of an axis at export time, but that axis is dynamic, or its size was lost"
      help: leave that axis out of dynamic_axes, or reshape the input with Python numbers just before
      signatures:
        - "ONNX export of operator {name}, input size not accessible"
        - "ONNX export of operator {name}, unknown dimension size"
        - "ONNX export of operator {name}, unknown hidden size"
        - "ONNX export of operator {name}, missing input shape"
        - "ONNX export of operator {name}, only support static input shape"
        - "Unsupported: ONNX export of {name} for unknown {_} size"
        - {says: "ONNX export of convolution for kernel of unknown shape", facts: {name: "a convolution's kernel", op: _convolution}}
        - {says: Unknown dimension size not supported, facts: {name: split}}
        - says: "ONNX export failed: Couldn't export operator {op}"
          after: ONNX export failed on {name} because input size not accessible
    logged-rank:
      level: error
      text: "{name} needs the rank or the dtype of its input, which the exporter lost at an earlier step"
      help: reshape the input just before, as in x.reshape(b, n, c); in a custom symbolic, call setType on the result
      signatures:
        - "Unsupported: ONNX export of {name} for tensor{_} of unknown "
        - "Unsupported: ONNX export of {name} for unknown repeats rank"
        - "ONNX export of operator {name}, unknown input rank"
        - "ONNX export of operator {name}, input rank not acces"
        - "ONNX export of operator {name}, input dtype not accessible"
        - "ONNX export of operator {name}, negative axis with unknown input rank"
        - {says: Input rank must be known at export time, facts: {name: an operator}}
        - {says: advanced indexing on tensor of unknown rank, facts: {name: indexing, op: index}}
        - {says: "while the rank of self tensor or tensor to be added is unknown", facts: {name: index_add}}
        - {says: Cannot determine scalar type for this, facts: {name: an operator}}

  non-constant-argument:
    logged:
      text: an argument of {op} must be a constant, but is computed from a size or from data
      help: &python-number pass a Python number; under tracing, int(x.size(d)) freezes the sample's size
      signatures:
        - Expected node type 'onnx::Constant'
        - because it is not constant. Please try to make things
        - since it's not constant, please try to make things
        - ONNX symbolic expected a constant value
        - "RuntimeError: Unexpected node type: "
        - ONNX symbolic expected node type prim::ListConstruct
        - ONNX symbolic does not know how to unpack the ListConstruct node
        - ONNX symbolic doesn't know to interpret ListConstruct node
    logged-unnamed:
      text: an argument that ONNX needs to be a constant is computed from a size or from data
      help: *python-number
      signatures:
        - {says: "Expected node type 'onnx::Constant'", generic: true}
        - {says: "because it is not constant. Please try to make things (e.g.", generic: true}
        - {says: "since it's not constant, please try to make things (e.g.", generic: true}
        - {says: "ONNX symbolic expected a constant value", generic: true}
    logged-pool:
      text: pooling needs constant sizes, but these are computed from a tensor's size
      help: *python-number
      signatures:
        - adaptive pooling, since output_size is not constant
        - {says: "argument 'kernel_size' {_} must be tuple of ints, not Tensor", through: torch/jit/_}
        - {says: "must be an int, list of ints or tuple of ints of size {_} but got size 0", through: torch/jit/_}

  complex-tensor:
    logged:
      text: the model computes with complex tensors, which the TorchScript exporter cannot translate
      help: &real-parts carry the real and imaginary parts as real tensors, and compute with those
      signatures:
        - ScalarType Complex{_} is an unexpected tensor scalar type
        - "Unknown scalar type: Complex"
        - "Unknown number type: complex"
        - "ONNX export of operator aten::_conj"
    logged-no-function:
      text: "{op} is given a complex tensor, and the dynamo exporter translates it only for real ones"
      help: *real-parts
      signatures:
        - says: No ONNX function found for <OpOverload(op='{name}', overload='{value}')>{_} for the complex-valued input
          facts: {op: "{name}.{value}"}
        - Cannot find any COMPLEX symbolic function for {op},

  # Scripted code

  autograd-function:
    logged:
      level: error
      text: "`{name}` is Python code that has no translation: an autograd Function with no symbolic, or under torch.jit.ignore"
      help: add a static symbolic(g, ...) method, or call the forward code directly when exporting
      signatures:
        - says: "ONNX export failed: Couldn't export Python operator {name}"
          facts: {op: "prim::PythonOp"}
        - says: "ONNX export failed: Couldn't export operator "
          after: "Unable to inline PythonOp: {name} due to"

  python-call:
    logged:
      text: scripted code calls into Python (torch.jit.ignore), which cannot be exported
      help: remove the decorator so that TorchScript compiles the function, or trace the model
      signatures:
        - required keyword attribute 'Subgraph' is undefined
    logged-object:
      text: scripted code passes `self` to a method under torch.jit.ignore, or builds an object that it returns or keeps
      help: remove the decorator so that TorchScript compiles the method, and keep values in tuples, not in classes
      signatures:
        - Exporting the operator {_}CreateObject{_} to ONNX opset version {_} is not supported

  return-in-loop:
    logged:
      text: a value that starts as None, or a result that is returned from inside a loop, was left with no ONNX type
      help: assign the result to a variable that is set before the loop, and use break
      signatures:
        - "!node->kind().is_aten() && !node->kind().is_prim()"
        - Cannot infer shape and type for ONNX If with uninitialized output

  tuple-nested:
    logged:
      text: a tuple inside another tuple leaves a branch or is carried by a loop of scripted code
      help: hand on a flat tuple, or separate variables, and nest them again afterwards
      signatures:
        - blockOutputs.size() == node->outputs().size()
        - outerNode->outputs().size() == node->inputs().size()

  dict-construct:
    logged:
      text: scripted code, or a module that went through torch.jit.trace, builds a dict that the exporter cannot remove
      help: return a tuple and pass output_names; inside the model, hold the values in variables
      signatures:
        - says: Exporting the operator {_}DictConstruct{_} to ONNX opset version {_} is not supported
          facts: {op: "prim::DictConstruct"}
        - says: Exporting the operator 'aten::dict' to ONNX opset version {_} is not supported
          facts: {op: dict}
        - says: "ONNX export failed: Couldn't export operator prim::DictConstruct"
          facts: {op: "prim::DictConstruct"}
    logged-traced:
      text: torch.jit.trace refuses a dict or a list as the model's result
      help: give torch.onnx.export the original module, which it flattens, or return a tuple
      signatures:
        - Encountering a dict at the output of the tracer

  dict-constant:
    logged:
      text: a constant dict is needed at run time, and ONNX cannot hold it
      help: keep the values in a buffer and index that, or read the dict only with constant keys
      signatures:
        - "Unsupported prim::Constant kind{_}(type 'Dict["

  unsupported-constant:
    logged:
      text: a constant list, dict or object is needed at run time, and ONNX cannot hold it
      help: keep the values in a tensor or a buffer, and index that
      signatures:
        - Unsupported prim::Constant kind

  dict-input:
    logged:
      text: the scripted model takes {name} as a dict, or as another type that this opset lacks, such as an Optional
      help: take its tensors as separate parameters, and name them with input_names
      signatures:
        - "Unrecognized type value case (value_info name: {name})"

  tuple-not-forwarded:
    logged:
      text: scripted code keeps a tuple in a list or a dict, or passes it to an operator, where the exporter cannot take it apart
      help: &separate keep one container for each element of the tuple, or stack the elements into one tensor
      signatures:
        - Couldn't lower all tuples
        - says: symbolic for __getitem__ produced an incorrect number of outputs
    logged-operator:
      text: scripted code passes a tuple to {kind}, which does not forward tuples
      help: *separate
      signatures:
        - says: Couldn't lower all tuples
          after: "does not forward tuples, unsupported kind: {kind} (function"
        - "does not forward tuples, unsupported kind: {kind}"
    logged-function:
      text: an autograd Function returns a tuple, which this release cannot take apart even with a symbolic
      help: upgrade PyTorch, or return one tensor and split it outside the Function
      signatures:
        - "does not forward tuples, unsupported kind: prim::PythonOp"
    logged-old:
      text: a tuple reaches an operator that does not forward tuples; mostly an autograd Function returns it
      help: upgrade PyTorch, return one tensor from the Function, and do not wrap the model in DataParallel
      signatures:
        - tuple appears in op that does not forward tuples
        - tuple appears in op{_} this op does not forward tuples

  tuple-unmatched:
    logged:
      text: scripted code unpacks a tuple that came out of an Optional, or was nested across a branch or a loop
      help: hand on flat tuples or separate variables, and start from tensors instead of None
      signatures:
        - not matched to tuple construct

  tuple-run-time-index:
    logged:
      text: scripted code indexes a tuple by a value that is not a constant
      help: index torch.stack of the elements (torch.tensor for numbers), or a list of them if their shapes differ
      signatures:
        - tuple index with non-constant index

  unsupported-output:
    logged:
      text: the model returns something that is not a tensor, such as a str or a list of lists
      help: return only tensors, in tuples that may nest
      signatures:
        - outputs_index == graph->outputs().size()
        - THPVariable_Check(list_elem)
        - Unsupported sequence with mixed element types in model outputs
        - Model output has unsupported type
    logged-scalar-type:
      text: a value has a type that ONNX lacks; a complex tensor does that, and so does a str or a nested list among the outputs
      help: compute with real tensors, and return only tensors in tuples
      signatures:
        - unexpected tensor scalar type
    logged-nothing:
      text: the model returns nothing, or something that is no tensor computed from its inputs, such as a Python number
      help: return the results from forward as tensors, and keep the way to them out of NumPy
      signatures:
        - The traced function didn't return any values
        - of traced region did not have observable data dependence with trace inputs

  proto-too-large:
    logged:
      text: the model is over protobuf's limit of 2 GiB, and is being written or read as one message
      help: >
        give torch.onnx.export a str path, not a buffer or a pathlib.Path; give onnx.save_model
        save_as_external_data=True; and give onnx.checker the path, not the loaded model
      signatures:
        - is larger than the 2GiB limit imposed by the protobuf library
        - exceed{_} maximum protobuf size of 2GB
        - Exceeded maximum protobuf size of 2GB
        - protobuf of onnx model is too large
        - The proto size is larger than the 2 GB limit
        - when saving a model larger than 2GB
        - For large model export, f in torch.onnx.export must be a non-empty string

  # The call

  argument-mismatch:
    logged-missing:
      text: the model gets no sample input for {names}
      help: >
        give one sample for each parameter, in one tuple; a dict at its end is taken as keyword
        arguments, so follow it with an empty dict
      signatures:
        - "forward() missing {_} required {_}: {names}"
        - {says: "missing a required {_}argument: {names}", through: torch/}
    logged-packed:
      text: the model gets no sample input for {names}; dynamo_export takes the inputs unpacked, so a tuple counts as one
      help: unpack the tuple with *, as in dynamo_export(model, *inputs)
      signatures:
        - {says: "forward() missing {_} required {_}: {names}", through: ":dynamo_export"}
        - {says: "missing a required {_}argument: {names}", through: ":dynamo_export"}
    logged-extra:
      text: "the model is given more sample inputs than it has parameters ({exception})"
      help: give one for each parameter; if it takes one tuple or list, wrap that in a tuple of its own
      signatures:
        - forward() takes {_} positional argument{_} given
        - {says: "TypeError: too many positional arguments", through: torch/}
        - forward() expected at most {_} argument(s) but received
    logged-keyword:
      text: the model's forward has no parameter {name}, or gets it twice
      help: name the keys of kwargs, or of a dict at the end of the inputs, after the parameters that get no other input
      signatures:
        - "forward() got an unexpected keyword argument {name}"
        - "forward() got multiple values for argument {name}"
        - {says: "TypeError: got an unexpected keyword argument {name}", through: torch/}
        - {says: "TypeError: multiple values for argument {name}", through: torch/}
    logged-scripted:
      text: "the sample inputs do not fit the scripted forward: {exception}"
      help: give one sample of the annotated type for each parameter, and no None
      signatures:
        - forward() is missing value for argument
        - forward() Expected a value of type {_} for argument {_} but instead found type
        - no args may be None because that breaks type propagation
        - s_iter != stack.end()
        - retval->inputs().size() == inputs.size()
    logged-tensor-for-dict:
      text: the model reads a key of something that is a tensor, so the sample input should be a dict
      help: pass (batch, {}) as the inputs, where batch is a dict with the keys that the model reads
      signatures:
        - "new(): invalid data type 'str'"
    logged-not-a-tuple:
      text: the sample inputs are not a tuple
      help: put them in one; a single input is written (x,)
      signatures:
        - Expecting `args` to be a tuple of example positional inputs
    logged-option:
      text: "the call lacks an argument that this release needs: {exception}"
      help: pass the model, the tuple of inputs and the path; before 1.11, a scripted model needs example_outputs too
      signatures:
        - "TypeError: export() missing "
        - example_outputs must be provided when exporting a Script
        - Export destination must be specified for torchscript-onnx export
        - f must be provided when fallback is enabled
    logged-training:
      text: the training option is not a torch.onnx.TrainingMode
      help: pass training=torch.onnx.TrainingMode.EVAL, or leave it out
      signatures:
        - should be a torch.onnx.TrainingMode enum

  name-mismatch:
    logged:
      text: "{role}_names has {count} names, but the model has {limit} after flattening"
      help: give one name for each tensor, in order; an input that is None or no tensor has none
      signatures:
        - number of {role} names provided ({count}) exceeded number of {_} ({limit})

  dynamic-axes-mismatch:
    needs-dynamo:
      signatures:
        - The exporter only supports dynamic shapes through parameter dynamic_axes when dynamo=False
    logged-unknown-name:
      level: warning
      text: '"{name}" in dynamic_axes is not in input_names or output_names, so those axes stay fixed'
      help: use the names that the call gives
      signatures:
        - warns: Provided key {name} for dynamic axes is not a valid input/output name
    logged-not-an-index:
      text: the axes in dynamic_axes must be integers
      help: 'write each entry as "input": {0: "batch"}, or as "input": [0]'
      signatures:
        - The type of axis index is expected to be an integer
        - The axis in dynamic_axes must be in the form of
        - Unsupported dynamic_axes format
        - "_jit_pass_onnx_set_dynamic_input_shape(): incompatible function arguments"
    logged-no-such-axis:
      text: dynamic_axes or dynamic_shapes names an axis that the input does not have
      help: count the axes from 0, and check that input_names is in the order of the inputs
      signatures:
        - Dynamic shape axis should be no more than the shape dimension for
        - to have the same length as the actual tensor shape
    logged-unconvertible:
      text: the dynamo exporter cannot convert dynamic_axes, since input_names does not cover the flattened inputs
      help: pass dynamic_shapes, nested as the inputs are and with None for those that are no tensors, or pass dynamo=False
      signatures:
        - Failed to convert 'dynamic_axes' to 'dynamic_shapes'
    logged-wrong-keys:
      text: the keys of dynamic_shapes must be the parameters of forward that get an input, [{names}], not [{keys}]
      help: use those keys, with None for an input that has no dynamic axis, or pass a tuple in that order
      signatures:
        - its top-level keys must be the arg names [{names}] of `inputs`, but here they are [{keys}]
    logged-structure:
      text: "dynamic_shapes is not nested as the inputs are: {cause}"
      help: &mirror give one entry for each input, in containers of the same types, with None where nothing is dynamic
      signatures:
        - "Detected mismatch between the structure of `{_}` and `dynamic_shapes`: {cause}"
    logged-entry:
      text: "an entry of dynamic_shapes is not valid: {exception}"
      help: 'give each tensor a dict such as {0: torch.export.Dim.DYNAMIC}, and everything else None'
      signatures:
        - " specified at `dynamic_shapes"
        - Found different definitions {_} for the same symbolic dimension
        - Unable to specify input integers as dynamic through named Dims
        - Only increasing linear operations with integer coefficients are supported
        - Expected shape[{_} of input Tensor to be of the form
        - Dim name must be a valid identifier
        - Failed to convert dynamic_shapes to dynamic_axes

  fixed-axis:
    logged-constant:
      level: error
      text: "{name} was asked to be dynamic, but the code works only with the size {size}"
      help: &free-axis >
        leave that axis fixed, or free the code from the size: no len(), int() or Python loop over it,
        no layer whose weights fix it, and a sample size of 2 or more
      signatures:
        - Constraints violated ({_} You marked {name} as dynamic but your code specialized it to be a constant ({size})
        - Constraints violated ({_} Not all values of {name} = {_} was inferred to be a constant ({size})
        - Constraints violated ({_} Not all values of RelaxedUnspecConstraint({name}) are valid because {_} was inferred to be a constant ({size})
    logged-constraint:
      level: error
      text: "the code does not work for all sizes that dynamic_shapes allows: {cause}"
      help: narrow the Dim as the exporter's "Suggested fixes" say, share one Dim among axes that are equal, or use Dim.AUTO
      signatures:
        - "Constraints violated ({_} - {cause}"
    logged-violated:
      level: error
      text: the code does not work for all sizes that dynamic_shapes allows
      help: *free-axis
      signatures:
        - Constraints violated (
        - in the specified range satisfy the generated guard
        - "ConstraintViolationError: "
        - Found the following conflicts between user-specified ranges and inferred ranges

  unflattenable-type:
    logged:
      text: an input or an output is of the class {type}, which the exporter cannot take apart
      help: pass and return tensors, in tuples or lists; a wrapper module can build and unpack the {type}
      signatures:
        - "received an input of unsupported type: {type}"
        - Only tuples, lists and Variables {_} but got {type}
        - Only tuples, lists and Variables {_} But got unsupported type {type}
    logged-array:
      text: an input or an output is a NumPy value, not a tensor
      help: convert an input with torch.as_tensor, and return tensors from forward
      signatures:
        - "received an input of unsupported type: numpy."
        - Unsupported input type <class 'numpy.
    logged-input:
      text: an input is of the class {type}, which torch.export cannot take apart
      help: pass its tensors as inputs of their own; for a dataclass, call torch.export.register_dataclass first
      signatures:
        - Unsupported input type <class '{type}'>
        - It looks like one of the inputs with type `<class '{type}'>` is not supported or pytree-flattenable
    logged-output:
      text: an output is of the class {type}, which torch.export cannot take apart
      help: return its tensors in a tuple; for a dataclass, call torch.export.register_dataclass first
      signatures:
        - Found <class '{type}'> in output, which is not a known type
        - It looks like one of the outputs with type `<class '{type}'>` is not supported or pytree-flattenable
    logged-cache:
      text: the model takes or returns transformers' {type}Cache, which the exporter cannot take apart
      help: >
        set model.config.use_cache = False; to keep the cache, export exportlint.flat.FlatModel(model,
        inputs), which takes and returns it as plain tensors
      signatures:
        - Unsupported input type <class 'transformers.cache_utils.{type}Cache'>
        - to non-tensor type <class 'transformers.cache_utils.{type}Cache'>
        - Found <class 'transformers.cache_utils.{type}Cache'> in output, which is not a known type
        - "received an input of unsupported type: {type}Cache"
        - It looks like one of the {_} with type `<class 'transformers.cache_utils.{type}Cache'>` is not supported or pytree-flattenable
    logged-legacy-cache:
      text: the model is given its cache as a tuple or a list, but this transformers needs a Cache object
      help: export a wrapper whose forward builds the Cache from the tensors, and returns the new one as tensors
      signatures:
        - object has no attribute 'get_seq_length'
        - The `past_key_values` should be either a `Cache` object or `None`
    logged-registration:
      text: >
        a registered container among the inputs or outputs does not come back as it was flattened;
        transformers' own registration of DynamicCache does that
      help: remove that registration, and export exportlint.flat.FlatModel(model, inputs), which takes and returns the cache as plain tensors
      signatures:
        - says: "IndexError: list index out of range"
          through: "torch/export/exported_program.py:_get_updated_module_call_graph"
    logged-unserializable:
      text: "{type} is registered as a container, but without a name to be saved under"
      help: pass serialized_type_name when you register it
      signatures:
        - No registered serialization name for <class '{type}'>
    logged-traced:
      text: "torch.jit.trace cannot take apart an input or an output: {exception}"
      help: pass and return tensors in tuples, or give torch.onnx.export the original module
      signatures:
        - Only Tensors and (possibly nested) Lists, Dicts, and Tuples of Tensors can be traced
        - Tracer cannot infer type of
        - Only tensors, lists, tuples of tensors, or dictionary of tensors can be output from traced functions

  unexportable-model:
    data-parallel:
      signatures: [torch.nn.DataParallel is not supported by ONNX exporter]
    scripted:
      signatures: [Exporting a ScriptModule is not supported]
    not-a-module:
      signatures:
        - Expected `mod` to be an instance of `torch.nn.Module`, got <class '{type}'>
        - {says: "AttributeError: '{type}' object has no attribute 'modules'", through: torch/onnx/}
        - {says: "AttributeError: '{type}' object has no attribute 'training'", through: torch/onnx/}
        - {says: "AttributeError: '{type}' object has no attribute 'state_dict'", through: torch/onnx/}
        - {says: "AttributeError: '{type}Dict' object has no attribute 'eval'", facts: {type: "{type}Dict"}}
        - {says: "AttributeError: 'dict' object has no attribute 'eval'", facts: {type: dict}}
    logged-no-forward:
      text: the model has no forward method that the exporter can call
      help: export a wrapper module whose forward calls the method that you want
      signatures:
        - model has no forward method and is not callable
        - "'forward' method must be a script method"
        - is missing the required "forward" function
    logged-compiled:
      text: the model went through torch.compile, which the TorchScript exporter cannot trace
      help: export the module as it was before, which is model._orig_mod
      signatures:
        - to torch.jit.trace a dynamo-optimized function
    logged-fake:
      text: the model's weights are fake or on the meta device, so there is nothing to store
      help: load the real weights before the export, or call ONNXProgram.apply_weights before saving
      signatures:
        - Cannot take content out from the FakeTensor
        - Cannot export a model with {_}fake inputs/weights
        - Cannot copy out of meta tensor; no data

  removed-api:
    logged-keyword:
      text: the export function of this PyTorch release has no keyword `{name}`
      help: remove it, or correct its spelling
      signatures:
        - export() got an unexpected keyword argument '{name}'
    logged-newer-keyword:
      text: this PyTorch release is older than the keyword `{name}`
      help: remove it, or use a newer PyTorch
      signatures:
        - {says: "TypeError: export() got an unexpected keyword argument 'dynamo'", facts: {name: dynamo}}
        - {says: "TypeError: export() got an unexpected keyword argument 'external_data'", facts: {name: external_data}}
        - {says: "TypeError: export() got an unexpected keyword argument 'dynamic_shapes'", facts: {name: dynamic_shapes}}
    logged-dynamo-export:
      text: this PyTorch release has no torch.onnx.{name}, which belongs to the exporter of 2.1 to 2.8
      help: call torch.onnx.export(model, inputs, path, dynamo=True), with the inputs in a tuple
      signatures:
        - {says: "module 'torch.onnx' has no attribute 'dynamo_export'", facts: {name: dynamo_export}}
        - {says: "module 'torch.onnx' has no attribute 'ExportOptions'", facts: {name: ExportOptions}}
        - {says: "module 'torch.onnx' has no attribute 'OnnxRegistry'", facts: {name: OnnxRegistry}}
        - {says: "cannot import name 'dynamo_export' from 'torch.onnx'", facts: {name: dynamo_export}}
    logged-name:
      text: "this PyTorch release does not have what the code asks of torch.onnx: {exception}"
      help: use only public names such as torch.onnx.export, or update the package that has this line
      signatures:
        - module 'torch.onnx{_}' has no attribute
        - cannot import name {_} from 'torch.onnx
        - No module named 'torch.onnx.
        - cannot import name {_} from 'torch._export
        - says: "TypeError: _jit_pass_onnx_unpack_quantized_weights(): incompatible function arguments"
    logged-mamba-cache:
      text: MambaCache is no longer in transformers.cache_utils
      help: import it from transformers.models.mamba.modeling_mamba; transformers 5 has none
      signatures:
        - cannot import name 'MambaCache' from 'transformers
        - module 'transformers.cache_utils' has no attribute 'MambaCache'
    logged-transformers:
      text: "this transformers release has moved or removed what the code asks for: {exception}"
      help: follow the new layout (a cache's tensors are in cache.layers), or pin the transformers that the code was written for
      signatures:
        - cannot import name {_} from 'transformers
        - No module named 'transformers.onnx
        - module 'transformers.cache_utils' has no attribute
        - Cache' object has no attribute
        - Cache' has no attribute 'from_legacy_cache'
        - Cache' object is not subscriptable

  training-mode:
    logged:
      text: the model is exported in training mode, which changes what dropout and batch normalization compute
      help: call model.eval() before the export
      signatures:
        - warns: Exporting a model while it is in training mode
    logged-dropout:
      text: a dropout is active although the model is in eval mode, so the exported model differs from what eval mode should give
      help: pass training=self.training to F.dropout
      signatures:
        - warns: ONNX export mode is set to TrainingMode.EVAL, but operator 'dropout' is set to train=True

  # What onnx.checker and ONNX Runtime say of the file

  runtime-unsupported:
    logged-kernel:
      text: ONNX Runtime has no kernel for the {kind} node '{name}' with its types, at version {value}
      help: compute that step in float32 or int64; `exportlint check --runtime onnxruntime model.onnx` names the types and the line
      signatures:
        - Could not find an implementation for {kind}({value}) node with name '{name}'
        - Could not find an implementation for the node {name}:{kind}({value})
    logged-ir-version:
      text: the model has IR version {value}, but its reader takes at most {limit}
      help: upgrade ONNX Runtime and onnx, or set model.ir_version = {limit} and save the model again
      signatures:
        - "Unsupported model IR version: {value}, max supported IR version: {limit}"
        - Your model ir_version {value} is higher than the checker's ({limit})
    logged-opset:
      text: the model has opset {value}, but this ONNX Runtime takes at most {limit}
      help: export with opset_version={limit}, or upgrade ONNX Runtime
      signatures:
        - Opset {value} is under development{_} is till opset {limit}.
    logged-unregistered:
      text: ONNX Runtime does not know the operator {kind}
      help: register its library with SessionOptions.register_custom_ops_library, or export the step as standard operators
      signatures:
        - "Fatal error: {kind} is not a registered function/op"
        - "Fatal error: {kind}(-1) is not a registered function/op"
    logged-other:
      text: "ONNX Runtime refuses the model: {cause}"
      help: &check-file run `exportlint check --runtime onnxruntime model.onnx`, which lists every fault, with its node
      signatures:
        - {says: "[ONNXRuntimeError] : {_} : NOT_IMPLEMENTED : {cause}", generic: true}
        - {says: "Exception during initialization: {cause}", through: ":_create_inference_session", generic: true}
        - {says: Unknown model file format version, facts: {cause: its IR version is too new}}

  unknown-operator:
    logged:
      text: the model has a node of the type {kind}, which opset {value} does not have
      help: export at an opset that has it, without operator_export_type, or upgrade onnx and ONNX Runtime
      signatures:
        - No Op registered for {kind} with domain_version of {value}
        - Op registered for {kind} is deprecated in domain_version of {value}
    logged-leftover:
      text: the model holds a PyTorch operator that was never translated
      help: export without operator_export_type, and remedy what the exporter then reports
      signatures:
        - ATen(-1) is not a registered function/op
        - "Fatal error: org.pytorch.aten:{_} is not a registered function/op"
        - PythonOp(-1) is not a registered function/op
        - "Fatal error: ATen is not a registered function/op"
        - No Op registered for ATen with domain_version of

  invalid-node:
    logged:
      text: "a node does not fit its operator: {cause}"
      help: *check-file
      signatures:
        - {says: "Unrecognized attribute: {name} for operator {kind}", facts: {cause: "{kind} has no attribute {name} at this opset"}}
        - {says: "Required attribute '{name}' is missing", facts: {cause: "the attribute {name} is missing"}}
        - {says: "Mismatched attribute type in {name}", facts: {cause: "an attribute has the wrong type: {name}"}}
        - {says: "type field and data field mismatch in attribute {name}", facts: {cause: "the type and the data disagree in the attribute {name}"}}
        - {says: " has {role} size {count} not in range [{limit}]", facts: {cause: "it has {count} {role}s, but takes {limit}"}}
        - {says: "is marked single but has an empty string in the graph", facts: {cause: a required input is left out}}

  type-mismatch:
    logged-mixed:
      text: the {kind} node '{name}' is given both {type} and {value}
      help: &cast convert one operand with .to(dtype) in the model, and export again
      signatures:
        - of Optype ({kind}) bound to different types ({type} and {value} in node ({name})
    logged-invalid:
      text: the {kind} node '{name}' cannot take a {type}
      help: convert the operand with .to(dtype) in the model, or export at a higher opset
      signatures:
        - "Type Error: Type '{type}' of input parameter ({_}) of operator ({kind}) in node ({name}) is invalid"
        - "[ShapeInferenceError] (op_type:{kind}, node name: {name}): {_} has unsupported type: {type}"
    logged:
      text: "the model's types do not agree: {cause}"
      help: *cast
      signatures:
        - {says: "Type Error: {cause}", generic: true}
        - {says: "Type Error: Data in initializer {cause}", facts: {cause: "the initializer {cause}"}}
        - {says: "[TypeInferenceError] {cause}"}
        - {says: "): {name} has inconsistent type {type}", facts: {cause: "the operand {name} is a {type}, unlike the others"}}
    logged-feed:
      text: the session is fed a {type}, but the model takes a {value}
      help: convert the array with .astype before session.run
      signatures:
        - "Unexpected input data type. Actual: ({type}) , expected: ({value}))"

  shape-mismatch:
    logged:
      text: "the shapes at a node cannot work: {exception}"
      help: *check-file
      signatures:
        - {says: "[ShapeInferenceError] ", generic: true}
    logged-node:
      text: "the shapes at the {kind} node '{name}' cannot work: {cause}"
      help: *check-file
      signatures:
        - Node ({name}) Op ({kind}) [ShapeInferenceError] {cause}
        - "(op_type:{kind}, node name: {name}): [ShapeInferenceError] {cause}"
    logged-feed:
      text: the input '{name}' is fed with other sizes than the model was exported for
      help: feed the sample's sizes, or export with those axes in dynamic_axes or dynamic_shapes
      signatures:
        - "Got invalid dimensions for input: {name} for the following indices"
        - "Invalid rank for input: {name} Got"
    logged-run:
      text: the {kind} node '{name}' fails on these input sizes, mostly since tracing fixed a size of the sample
      help: look at the export's TracerWarnings, and use x.shape[d] in place of len(), int() and literal sizes
      signatures:
        - "while running {kind} node. Name:'{name}' Status Message: {_}cannot be reshaped to the requested shape"
        - "while running {kind} node. Name:'{name}' Status Message: {_}broadcast"
        - "while running {kind} node. Name:'{name}' Status Message: {_}dimension mismatch"
        - "while running {kind} node. Name:'{name}' Status Message: {_}dimensions must match"
        - "while running {kind} node. Name:'{name}' Status Message: {_}Cannot split using values in 'split'"
        - "while running {kind} node. Name:'{name}' Status Message: {_}invalid expand shape"

  unused-input:
    logged:
      level: error
      text: the session is fed {name}, which the model does not have; the exporter drops inputs that no output depends on
      help: feed only what session.get_inputs() lists; if it should matter, use it through tensor operations only
      signatures:
        - "Invalid Feed Input Name:{name}"
        - "INVALID_ARGUMENT : Invalid input name: {name}"
    logged-missing:
      level: error
      text: the model has the inputs {names}, which the session is not fed
      help: feed all that session.get_inputs() lists, or export a wrapper that takes only the real inputs
      signatures:
        - Required inputs ([{names}]) are missing from input feed

  undefined-value:
    logged:
      text: the model reads the value '{name}', which nothing before makes
      help: *check-file
      signatures:
        - Nodes in a graph must be topologically sorted, however input '{name}' of node
        - Node input '{name}' is not a graph input, initializer, or output of a previous node
        - Graph output '{name}' is not an output of any node in graph
        - Graph output ({name}) does not exist in the graph
    logged-cycle:
      text: the model's nodes form a cycle
      help: *check-file
      signatures: ["Error: the graph is not acyclic"]

  duplicate-name:
    logged:
      text: the model has two things named '{name}'
      help: give inputs and outputs names that differ from each other and from the model's own; else rename one in the file
      signatures:
        - must be in single static assignment (SSA) form, however '{name}' has been used
        - Duplicate definition of name ({name})
        - Duplicate definition-site for ({name})
        - two nodes with same node name ({name})
        - "ValidationError: {name} initializer name is not unique"

  external-data:
    logged:
      text: "the model's external data cannot be read: {exception}"
      help: keep the data files beside the model, under the names that it records, and load it by path
      signatures:
        - Data of TensorProto ( tensor name{_} should be
        - Location of external TensorProto
        - is stored externally and should not have data field
        - external data size mismatch
        - External data path validation failed
        - model_path must not be empty. Ensure that a path is provided
        - "External initializer: {_} out of bounds"
        - "[ONNXRuntimeError]{_}cannot get file size"
        - "[ONNXRuntimeError]{_}GetFileLength for"

  malformed-tensor:
    logged:
      text: "a stored tensor is not valid: {exception}"
      help: *check-file
      signatures:
        - "(tensor name: "
        - should be stored in field '{_}' instead of
        - Initializer '{_} does not match expected {_} from shape
        - Out of bounds dimensions in TypeProto_Tensor
        - "ValidationError: Sparse tensor "
        - {says: "Deserialize tensor {_} failed", generic: true}

  malformed-model:
    logged-unparsable:
      text: the file is not a whole ONNX model, or is 2 GiB or more
      help: run `exportlint check model.onnx`, which tells a cut file, a Git LFS pointer and an oversized model apart
      signatures:
        - Protobuf parsing failed
        - Unable to parse proto from file
        - "DecodeError: Error parsing message"
    logged-import:
      text: the model has a node from the domain '{name}', but imports no opset for it
      help: 'pass custom_opsets={"{name}": 1} to the export, or add the import to model.opset_import'
      signatures:
        - No opset import for domain '{name}'
    logged:
      text: "the model is not valid: {exception}"
      help: *check-file
      signatures:
        - The model does not have an ir_version set properly
        - must specify opset_import for ONNX
        - Missing opset in the model
        - {says: "ValidationError: ", through: onnx/checker.py, generic: true}
        - {says: "checker.ValidationError: ", generic: true}
        - {says: "CheckerError: ", generic: true}
        - {says: " : INVALID_GRAPH : ", generic: true}
        - {says: This is an invalid model, generic: true}
        - {says: "[ONNXRuntimeError] : ", through: ":_create_inference_session", generic: true}

  incomplete-analysis:
    logged-cut-graph:
      text: this graph is cut short or damaged, so it was not checked
      help: give the whole output, with no lines wrapped or left out
    logged-abridged:
      text: from here on the log has more distinct failures, warnings or graphs than are kept; its last failure was still read
      help: split the log, and check the parts
