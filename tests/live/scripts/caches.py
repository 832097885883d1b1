# The remedy for the caches of transformers. A comment names each finding that its line must get.
import contextlib

import torch
import transformers as hub
from exportlint.flat import FlatModel

SMALL = {"vocab_size": 32, "hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1}
HEADS = {"num_attention_heads": 2, "num_key_value_heads": 2, **SMALL}
IDS = torch.randint(2, 32, (2, 3))
torch.set_grad_enabled(False)


def export_step(model, ids, **kwargs):
    flat = FlatModel(model, (ids,), kwargs)
    assert len(flat.inputs) > 1 + sum(map(torch.is_tensor, kwargs.values()))
    names = {"input_names": flat.input_names, "output_names": flat.output_names()}
    torch.onnx.export(flat, flat.inputs, "flat.onnx", **names)


def export_with_fixed_cache(model, kind):
    cache = kind(config=model.config, max_cache_len=8)
    model.eval()(IDS, past_key_values=cache, cache_position=torch.arange(3))
    export_step(model, IDS[:, :1], past_key_values=cache, cache_position=torch.tensor([3]))


llama = hub.LlamaForCausalLM(hub.LlamaConfig(**HEADS)).eval()
export_step(llama, IDS[:, :1], past_key_values=llama(IDS).past_key_values)
export_with_fixed_cache(llama, hub.StaticCache)

if hasattr(hub, "HybridCache"):
    gemma = hub.Gemma2ForCausalLM(hub.Gemma2Config(head_dim=8, sliding_window=6, **HEADS))
    export_with_fixed_cache(gemma, hub.HybridCache)
    mistral = hub.MistralForCausalLM(hub.MistralConfig(sliding_window=6, **HEADS))
    export_with_fixed_cache(mistral, hub.SlidingWindowCache)

config = hub.T5Config(vocab_size=32, d_model=8, d_kv=4, d_ff=8, num_layers=1, num_heads=2)
config._attn_implementation = "eager"
t5 = hub.T5ForConditionalGeneration(config).eval()
both = t5(IDS, decoder_input_ids=IDS).past_key_values
export_step(t5, IDS, decoder_input_ids=IDS[:, :1], past_key_values=both)

config = hub.MambaConfig(vocab_size=32, hidden_size=8, state_size=4, num_hidden_layers=1)
mamba = hub.MambaForCausalLM(config).eval()
state = mamba(IDS, use_cache=True).cache_params
export_step(mamba, IDS[:, :1], cache_params=state, use_cache=True, cache_position=torch.tensor([4]))

with contextlib.suppress(Exception):
    torch.onnx.export(llama, (IDS,), "llama.onnx")  # error: unflattenable-type
