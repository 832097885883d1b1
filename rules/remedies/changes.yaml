# What a user can change when the fault is in code that is not theirs. faults.yaml says when each
# helps, and docs/contributing/remedies.md explains the keys.
version: 1
entries:
  # PyTorch's switches
  no-fast-path:
    help: >
      call torch.backends.mha.set_fastpath_enabled(False) before the export, if the sequence length
      is fixed
    needs: isinstance(MODEL, torch.nn.MultiheadAttention) and torch.backends.mha.get_fastpath_enabled()
    code: torch.backends.mha.set_fastpath_enabled(False)
    torch: 2.3-
  no-observers:
    help: call model.apply(torch.ao.quantization.disable_observer) before the export
    needs: >
      any(isinstance(it, torch.ao.quantization.FakeQuantize) and it.observer_enabled[0]
          for it in MODEL.modules())
    code: MODEL.apply(torch.ao.quantization.disable_observer)
    alters: state
    torch: 1.10-
  float32:
    help: export in float32, with model.float() and a float32 sample
    mention: model.float()
    needs: any(it.dtype in (torch.float16, torch.bfloat16) for it in [*MODEL.parameters(), *MODEL.buffers()])
    code: MODEL.float()
    sample: {needs: "TENSOR.dtype in (torch.float16, torch.bfloat16)", code: TENSOR.float()}
    alters: dtype

  # The switches of transformers
  no-cache:
    help: >
      set config.use_cache = False on the model and on each part that has a config of its own, such
      as model.decoder
    mention: use_cache
    needs: MODEL.config.use_cache
    code: MODEL.config.use_cache = False
    alters: outputs
  eager-attention:
    help: load the model with attn_implementation="eager"
    needs: MODEL.set_attn_implementation and MODEL.config._attn_implementation != "eager"
    code: MODEL.set_attn_implementation("eager")
  batched-experts:
    help: call model.set_experts_implementation("batched_mm") before the export
    needs: MODEL.config._experts_implementation != "batched_mm" and MODEL._can_set_experts_implementation()
    code: MODEL.set_experts_implementation("batched_mm")

  # The exporter
  torchscript-exporter:
    help: pass dynamo=False, with dynamic_axes for any dynamic dimensions
    mention: dynamo=False
    call: {dynamo: false}
    torch: 2.5-
  dynamo-exporter:
    help: pass dynamo=True, leaving out any opset_version below 18
    mention: dynamo=True
    call: {dynamo: true, opset_version: 18}
    torch: 2.6-
  transformers-exporter:
    help: >
      use the exporter of transformers, which patches its own models:
      transformers.exporters.OnnxExporter().export(model, inputs, config=OnnxConfig(dynamic=True))
    needs: >
      type(MODEL).__module__.startswith("transformers.models.")
      and find_spec("transformers.exporters")
    example: |
      from transformers.exporters import OnnxConfig, OnnxExporter
      OnnxExporter().export(model, inputs, config=OnnxConfig(dynamic=True))
