# The remedy for the caches of transformers. A comment names each finding that its line must get.
import contextlib

import torch
import transformers
from exportlint.flat import FlatModel


def export_flat(model, args, kwargs):
    flat = FlatModel(model.eval(), args, kwargs)
    names = {"input_names": flat.input_names, "output_names": flat.output_names()}
    assert any("past_key_values" in name for name in flat.input_names)
    torch.onnx.export(flat, flat.inputs, "flat.onnx", **names)


small = {"vocab_size": 32, "hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2}
config = transformers.LlamaConfig(num_hidden_layers=1, **small)
llama = transformers.LlamaForCausalLM(config).eval()
ids = torch.randint(2, 32, (2, 3))
with torch.no_grad():
    past = {"past_key_values": llama(ids).past_key_values}
export_flat(llama, (ids[:, :1],), past)

static = transformers.StaticCache(config=config, max_cache_len=8)
with torch.no_grad():
    llama(ids, past_key_values=static, cache_position=torch.arange(3))
export_flat(llama, (ids[:, :1],), {"past_key_values": static, "cache_position": torch.tensor([3])})

config = transformers.T5Config(vocab_size=32, d_model=8, d_kv=4, d_ff=8, num_layers=1, num_heads=2)
t5 = transformers.T5ForConditionalGeneration(config).eval()
with torch.no_grad():
    both = t5(ids, decoder_input_ids=ids).past_key_values
export_flat(t5, (ids,), {"decoder_input_ids": ids[:, :1], "past_key_values": both})

with contextlib.suppress(Exception):
    torch.onnx.export(llama, (ids,), "llama.onnx")  # error: unflattenable-type
