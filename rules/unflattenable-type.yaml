version: 1
id: unflattenable-type
level: error
about: [call]
summary: An input or output is of a class that the exporter cannot flatten into tensors.
explanation: >
  Inputs and outputs must be tensors, Python scalars, or tuples, lists and dicts of these. The
  dynamo exporter also takes any class that is registered as a pytree node. The cache classes of
  transformers are not, except for DynamicCache in some releases before 4.56.
remedy: >
  Pass and return plain tensors, in a wrapper module if the model is not yours. For a cache, set
  `use_cache=False`, or use `exportlint.flat.FlatModel` from the Python package.
examples:
  language: script
  failing: |
    import torch
    from dataclasses import dataclass

    @dataclass
    class Scores:
        logits: torch.Tensor

    class Model(torch.nn.Module):
        def forward(self, x):
            return Scores(x * 2)

    torch.onnx.export(Model().eval(), (torch.ones(2),), "model.onnx")
  passing: |
    import torch

    class Model(torch.nn.Module):
        def forward(self, x):
            return x * 2

    torch.onnx.export(Model().eval(), (torch.ones(2),), "model.onnx")
messages:
  input:
    text: the exporter cannot flatten the {type} in the input `{name}`
    help: pass its tensors as separate inputs, and build the {type} in a wrapper module's forward
  array:
    text: the input `{name}` is a NumPy value, not a tensor
    help: convert it with torch.as_tensor(x)
  output:
    text: the exporter cannot flatten the {type} that the model returns
    help: return its tensors in a tuple{fields}
  dataclass:
    text: the dataclass {type} in the model's {role} is not registered with torch.export
    help: call torch.export.register_dataclass({type}) before the export
  cache-input:
    text: the exporter cannot flatten the {type} in the input `{name}`
    help: >
      export exportlint.flat.FlatModel(model, args, kwargs), which takes and returns the cache as
      plain tensors
  cache-output:
    text: the exporter cannot flatten the {type} that the model returns as `{name}`
    help: >
      set model.config.use_cache = False; to keep the cache, export
      exportlint.flat.FlatModel(model, args, kwargs), which returns it as plain tensors
  stock-registration:
    text: >
      transformers' own registration does not rebuild the {type} in the model's {role} as it was, so
      the exporter fails after capture
    help: >
      export exportlint.flat.FlatModel(model, args, kwargs), which takes and returns the cache as
      plain tensors
  logged:
    text: an input or an output is of the class {type}, which the exporter cannot flatten
    help: pass and return tensors, in tuples or lists; a wrapper module can build and unpack the {type}
    signatures:
      - "received an input of unsupported type: {type}"
      - Auto nesting doesn't know how to process an input object of type {type}. Accepted
      - Only tuples, lists and Variables {_} but got {type}
      - Only tuples, lists and Variables {_} But got unsupported type {type}
  logged-array:
    text: an input or an output is a NumPy value, not a tensor
    help: convert an input with torch.as_tensor, and return tensors from forward
    signatures:
      - "received an input of unsupported type: numpy."
      - Unsupported input type <class 'numpy.
  logged-input:
    text: an input is of the class {type}, which torch.export cannot flatten
    help: pass its tensors as separate inputs; for a dataclass, call torch.export.register_dataclass first
    signatures:
      - Unsupported input type <class '{type}'>
      - It looks like one of the inputs with type `<class '{type}'>` is not supported or pytree-flattenable
  logged-output:
    text: an output is of the class {type}, which torch.export cannot flatten
    help: return its tensors in a tuple; for a dataclass, call torch.export.register_dataclass first
    signatures:
      - Found <class '{type}'> in output, which is not a known type
      - It looks like one of the outputs with type `<class '{type}'>` is not supported or pytree-flattenable
  logged-cache:
    text: the model takes or returns transformers' {type}Cache, which the exporter cannot flatten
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
    text: "{type} is registered as a pytree node, but without a serialized name"
    help: pass serialized_type_name when you register it
    signatures:
      - No registered serialization name for <class '{type}'>
  logged-traced:
    text: "torch.jit.trace cannot flatten an input or an output: {exception}"
    help: pass and return tensors in tuples, or give torch.onnx.export the original module
    signatures:
      - Only Tensors and (possibly nested) Lists, Dicts, and Tuples of Tensors can be traced
      - Tracer cannot infer type of
      - Only tensors, lists, tuples of tensors, or dictionary of tensors can be output from traced functions
phrases:
  with-output-names: ", with output_names=[{names}]"
  cache-may-be-off: >
    the export fails unless the model's configuration turns the cache off, or transformers is older
    than 4.56
  registration-may-run: >
    the export fails if that registration runs and is the one of transformers 4.57
  older-transformers: the export fails unless transformers is older than 4.56
