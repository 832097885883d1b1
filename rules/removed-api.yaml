version: 1
id: removed-api
level: error
about: [call, hazard, api]
summary: The script uses a function, keyword or import that this PyTorch release does not have.
explanation: >
  The keywords of `torch.onnx.export` have changed many times, `torch.onnx.dynamo_export` is gone,
  and PyTorch 2.16 has no `torch.jit.script`, `trace`, `save`, `load` or `freeze`. Most removed
  keywords had long been ignored.
remedy: >
  Drop the keyword, or use what replaced it.
examples:
  language: script
  failing: |
    import torch

    class Model(torch.nn.Module):
        def forward(self, x):
            return x * 2

    torch.onnx.export(Model().eval(), (torch.ones(2),), "model.onnx", enable_onnx_checker=True)
  passing: |
    import torch

    class Model(torch.nn.Module):
        def forward(self, x):
            return x * 2

    torch.onnx.export(Model().eval(), (torch.ones(2),), "model.onnx")
messages:
  keyword:
    text: >
      {function} has no keyword `{name}` in PyTorch {release}; it was there in {value}
    help: >
      remove it
  newer-keyword:
    about: [newer-release]
    text: >
      {function} has no keyword `{name}` in PyTorch {release}; it is there in {value}
    help: >
      remove it, or use a newer PyTorch
  unknown-keyword:
    text: >
      {function} has no keyword `{name}`
    help: >
      remove it, or correct its spelling
  ignored-keyword:
    level: warning
    text: >
      {function} silently ignores the keyword `{name}` in PyTorch {release}
    help: >
      remove it, or correct its spelling
  function:
    about: [newer-release]
    text: >
      PyTorch {release} has no {function}
    help: >
      call {value}
  missing-name:
    about: [newer-release]
    text: "{subject} has no {name}"
    help: "{expected}"
    signatures:
      - says: module '{library}' has no attribute '{name}'
        facts: {name: "{library}.{name}", subject: this PyTorch release}
        generic: true
      - says: cannot import name '{name}' from '{library}'
        facts: {name: "{library}.{name}", subject: this PyTorch release}
        generic: true
      - says: "'Tensor' object has no attribute '{name}'"
        facts: {name: "torch.Tensor.{name}", subject: this PyTorch release}
        generic: true
      - says: No module named 'torch.{name}'
        facts: {name: "torch.{name}", subject: this PyTorch release}
        generic: true
  moved-cache:
    level: warning
    text: >
      {function} has {name} in transformers {lowest} but not in {release}, where this import fails
    help: import it from {value}
  removed-cache:
    level: warning
    text: >
      {function} has {name} in transformers {lowest} but not in {release}, where this import fails
    help: use DynamicCache or StaticCache, which take the model's config, or pin transformers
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
    text: "this PyTorch release does not have a name that the code uses from torch.onnx: {exception}"
    help: use only public names such as torch.onnx.export, or update the package that has this line
    signatures:
      - module 'torch.onnx{_}' has no attribute
      - cannot import name {_} from 'torch.onnx
      - No module named 'torch.onnx.
      - cannot import name {_} from 'torch._export
      - says: "TypeError: _jit_pass_onnx_unpack_quantized_weights(): incompatible function arguments"
  logged-stub:
    text: "this PyTorch release has removed the function: {exception}"
    help: call the function of torch.linalg that PyTorch's message names
    signatures:
      - This function was deprecated since version {_} and is now removed
  logged-mamba-cache:
    text: MambaCache is no longer in transformers.cache_utils
    help: import it from transformers.models.mamba.modeling_mamba; transformers 5 has none
    signatures:
      - cannot import name 'MambaCache' from 'transformers
      - module 'transformers.cache_utils' has no attribute 'MambaCache'
  logged-transformers:
    text: "this transformers release has moved or removed a name that the code uses: {exception}"
    help: >
      use the new API (a cache's tensors are cache.layers[i].keys and .values), or pin the
      transformers version that the code was written for
    signatures:
      - cannot import name {_} from 'transformers
      - No module named 'transformers.onnx
      - module 'transformers.cache_utils' has no attribute
      - Cache' object has no attribute
      - Cache' has no attribute 'from_legacy_cache'
      - Cache' object is not subscriptable
phrases:
  release-with-name: use PyTorch {value}, which has it
  if-line-runs: the script fails if this line runs
  may-ignore-keywords: the export fails unless this release ignores unknown keywords
  export-with-dynamo: torch.onnx.export(model, inputs, path, dynamo=True)
  may-still-exist: the export fails unless this release, which was not measured, still has it
  plain-export: torch.onnx.export(model, inputs, path)
