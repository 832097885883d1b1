"""Exports a pretrained model to model.onnx. Run it under `exportlint run --verify`."""

from __future__ import annotations

import argparse
from typing import Any

import torch
import transformers

Job = Any  # The model, its keyword inputs, and the dynamic axes of each.


def distilbert() -> Job:
    name = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
    model = transformers.AutoModelForSequenceClassification.from_pretrained(name)
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    inputs = dict(tokenizer(["a fine film", "dull"], padding=True, return_tensors="pt"))
    inputs.pop("token_type_ids", None)
    return model, inputs, {0: "batch", 1: "length"}


def gpt2() -> Job:
    model = transformers.AutoModelForCausalLM.from_pretrained("openai-community/gpt2")
    return model, {"input_ids": torch.randint(2, 5000, (2, 5))}, {0: "batch"}


def whisper() -> Job:
    model = transformers.WhisperForConditionalGeneration.from_pretrained("openai/whisper-tiny")
    model.config.use_cache = False
    ids = torch.randint(2, 5000, (2, 3))
    return (
        model,
        {"input_features": torch.randn(2, 80, 3000), "decoder_input_ids": ids},
        {0: "batch"},
    )


def resnet() -> Job:
    model = transformers.AutoModelForImageClassification.from_pretrained("microsoft/resnet-50")
    return model, {"pixel_values": torch.randn(2, 3, 224, 224)}, {0: "batch"}


def export(model: Any, inputs: dict[str, Any], axes: Any, dynamo: bool, flat: bool) -> None:
    args, names = (), list(inputs)
    if flat:
        from exportlint.flat import FlatModel

        with torch.no_grad():
            past = model(**inputs).past_key_values
        model = FlatModel(model, (inputs["input_ids"][:, :1],), {"past_key_values": past})
        args, inputs, names = model.inputs, {}, model.input_names
    options: dict[str, Any] = {"dynamic_axes": dict.fromkeys(names, axes), "dynamo": dynamo}
    if flat:
        options = {"output_names": model.output_names(), "dynamo": dynamo}
    torch.onnx.export(model, args, "model.onnx", kwargs=inputs, input_names=names, **options)


def main() -> None:
    jobs = {job.__name__: job for job in (distilbert, gpt2, whisper, resnet)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=jobs)
    parser.add_argument("exporter", choices=["torchscript", "dynamo"])
    parser.add_argument("--flat", action="store_true", help="one step of gpt2, through FlatModel")
    options = parser.parse_args()
    model, inputs, axes = jobs[options.model]()
    export(model.eval(), inputs, axes, options.exporter == "dynamo", options.flat)


if __name__ == "__main__":
    main()
