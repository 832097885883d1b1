# Real architectures with tiny weights. A comment names each finding that its line must get.
import torch
import transformers as hub

TEXT = {0: "batch", 1: "length"}
IMAGE = {0: "batch", 2: "height", 3: "width"}
LAYERS = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1}


class Encoder(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.model = hub.BertModel(hub.BertConfig(vocab_size=32, num_attention_heads=2, **LAYERS))

    def forward(self, ids, mask):
        return self.model(ids, mask)[0]


class Focal(torch.nn.Module):
    def __init__(self):
        super().__init__()
        sizes = {"embed_dim": 8, "depths": [1], "hidden_sizes": [8], "patch_size": 4}
        self.model = hub.FocalNetModel(hub.FocalNetConfig(**sizes))

    def forward(self, x):
        return self.model(x)[0]  # error: output-mismatch size-assumption


def export(model, sample, axes, dynamo):
    shapes = {"dynamic_shapes" if dynamo else "dynamic_axes": dict.fromkeys(sample, axes)}
    options = {"input_names": list(sample), "dynamo": dynamo, **shapes}
    torch.onnx.export(model.eval(), tuple(sample.values()), "model.onnx", **options)


torch.manual_seed(0)
tokens = {"ids": torch.randint(32, (2, 6)), "mask": torch.ones(2, 6, dtype=torch.long)}
for dynamo in (False, True):
    export(Encoder(), tokens, TEXT, dynamo)
    export(Focal(), {"x": torch.randn(2, 3, 32, 32)}, IMAGE, dynamo)
