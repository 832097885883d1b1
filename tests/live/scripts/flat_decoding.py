# A prefill and five steps in ONNX Runtime, each fed the cache that the last one returned.
import onnxruntime
import torch
import transformers as hub
from exportlint.flat import FlatModel

torch.manual_seed(0)
torch.set_grad_enabled(False)
small = {"vocab_size": 32, "hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 2}
heads = {"num_attention_heads": 2, "num_key_value_heads": 1, "head_dim": 8}
model = hub.Gemma2ForCausalLM(hub.Gemma2Config(sliding_window=6, **small, **heads)).eval()
ids = torch.randint(3, 32, (3, 9))

cache = model(ids[:2, :7]).past_key_values
step = {"attention_mask": torch.ones_like(ids[:2]), "past_key_values": cache}
flat = FlatModel(model, (ids[:2, 7:],), step)
names = {"input_names": flat.input_names, "output_names": flat.output_names()}
torch.onnx.export(flat, flat.inputs, "step.onnx", dynamic_shapes=flat.dynamic_shapes(), **names)

session = onnxruntime.InferenceSession("step.onnx")
past = [torch.zeros(3, 1, 0, 8).numpy()] * 4
for start, end in [(0, 4), (4, 5), (5, 6), (6, 7), (7, 8), (8, 9)]:
    feed = [ids[:, start:end].numpy(), torch.ones_like(ids[:, :end]).numpy(), *past]
    logits, *past = session.run(None, dict(zip(flat.input_names, feed)))
    torch.testing.assert_close(torch.from_numpy(logits), model(ids[:, :end]).logits[:, start:])
