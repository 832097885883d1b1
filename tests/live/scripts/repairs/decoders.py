"""Decoding steps with a sliding window that is already full, and with an encoder's cache."""

import torch
import transformers as hub

torch.manual_seed(0)
torch.set_grad_enabled(False)
small = {"vocab_size": 32, "hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 2}
heads = {"num_attention_heads": 2, "num_key_value_heads": 1, "head_dim": 8}
ids = torch.randint(3, 32, (2, 9))

gemma = hub.Gemma2ForCausalLM(hub.Gemma2Config(sliding_window=6, **small, **heads)).eval()
step = {
    "input_ids": ids[:, 7:],
    "attention_mask": torch.ones_like(ids),
    "past_key_values": gemma(ids[:, :7]).past_key_values,
}
torch.onnx.export(
    gemma,
    (),
    "gemma.onnx",
    kwargs=step,
    input_names=["input_ids", "attention_mask"],
    output_names=["logits"],
    dynamic_axes={"input_ids": {0: "batch", 1: "new"}, "attention_mask": {0: "batch", 1: "total"}},
    dynamo=False,
)

sizes = {"d_model": 8, "encoder_ffn_dim": 8, "decoder_ffn_dim": 8, "vocab_size": 32}
depths = {"encoder_layers": 1, "decoder_layers": 2}
heads = {"encoder_attention_heads": 2, "decoder_attention_heads": 2}
bart = hub.BartForConditionalGeneration(hub.BartConfig(**sizes, **depths, **heads)).eval()
step = {
    "input_ids": ids,
    "decoder_input_ids": ids[:, 3:4],
    "past_key_values": bart(ids, decoder_input_ids=ids[:, :3]).past_key_values,
}
torch.onnx.export(
    bart,
    (),
    "bart.onnx",
    kwargs=step,
    input_names=["input_ids", "decoder_input_ids"],
    output_names=["logits"],
    dynamic_axes={"input_ids": {0: "batch", 1: "source"}, "decoder_input_ids": {0: "batch"}},
    dynamo=False,
)
