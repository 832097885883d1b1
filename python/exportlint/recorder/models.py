"""The description of the model that is exported."""

from __future__ import annotations

import contextlib
from typing import Any, Iterator

import torch

from ..flat import named_tensors
from . import stacks
from .values import Description, class_name, describe_signature


def is_program(model: Any) -> bool:
    return type(model).__name__ == "ExportedProgram"


def has_own_sample(model: Any) -> bool:
    """Such a model always goes to the dynamo exporter."""
    return is_program(model) or any(b.__name__ == "ExportableModule" for b in type(model).__mro__)


def is_scripted(model: Any) -> bool:
    return isinstance(model, (torch.jit.ScriptModule, torch.jit.ScriptFunction))


def unwrapped(model: Any) -> Any:
    return model.module if isinstance(model, torch.nn.DataParallel) else model


def tensors_on_gpu(subjects: Any) -> Iterator[torch.Tensor]:
    for subject in subjects:
        if isinstance(subject, torch.nn.Module):
            held: list[Any] = [*subject.parameters(), *subject.buffers()]
            held += [value for layer in subject.modules() for value in vars(layer).values()]
        elif is_program(subject):
            held = [*subject.state_dict.values(), *subject.constants.values()]
            held += tensors_on_gpu([subject.example_inputs])
        else:
            held = [tensor for _, tensor in named_tensors(subject)]
        yield from (each for each in held if isinstance(each, torch.Tensor) and each.is_cuda)


def _kind(model: Any) -> str:
    if has_own_sample(model):
        return "program"
    if is_scripted(model):
        return "scripted"
    if isinstance(model, torch.nn.DataParallel):
        return "data-parallel"
    return "module" if isinstance(model, torch.nn.Module) else "other"


def _depends_on_mode(layer: torch.nn.Module) -> bool:
    if isinstance(layer, torch.nn.modules.dropout._DropoutNd):
        return bool(layer.p > 0)
    if isinstance(layer, (torch.nn.RNNBase, torch.nn.MultiheadAttention)):
        return bool(layer.dropout > 0)
    return bool(getattr(layer, "track_running_stats", False))


def _training_layer(model: torch.nn.Module) -> str | None:
    for name, layer in model.named_modules():
        if getattr(layer, "training", False) and _depends_on_mode(layer):
            return f"{name or 'the model'} ({type(layer).__name__})"
    return None


def _is_lazy(tensor: torch.Tensor) -> bool:
    return type(tensor).__name__.startswith("Uninitialized")


def _weights(model: torch.nn.Module) -> list[Description]:
    """In the state dict's order, but without calling state_dict, which runs the user's hooks."""
    found: dict[int, Description] = {}
    for prefix, layer in model.named_modules():
        passing = getattr(layer, "_non_persistent_buffers_set", ())
        for name, tensor in [*layer._parameters.items(), *layer._buffers.items()]:
            if tensor is not None and name not in passing and not _is_lazy(tensor):
                size = tensor.numel() * tensor.element_size()
                found.setdefault(
                    id(tensor), {"name": f"{prefix}.{name}".lstrip("."), "bytes": size}
                )
    return list(found.values())


def _scripted_signature(model: Any) -> list[Description]:
    schema = getattr(model, "forward", model).schema
    return [
        {
            "name": argument.name,
            "kind": "positional",
            **({"default": {"kind": "unknown"}} if argument.has_default_value() else {}),
        }
        for argument in schema.arguments[isinstance(model, torch.nn.Module) :]
    ]


def describe_model(model: Any) -> Description:
    described: Description = {"kind": _kind(model), "class": class_name(type(model))}
    model = unwrapped(model)
    if is_scripted(model):
        with contextlib.suppress(AttributeError):  # It has no forward.
            described["forward"] = _scripted_signature(model)
    elif not is_program(model):
        forward = getattr(model, "forward", model)
        described["forward"] = describe_signature(forward)
        with contextlib.suppress(AttributeError, OSError, SyntaxError, TypeError):  # No source.
            described.update(stacks.definition_of(forward))
    if isinstance(model, torch.nn.Module):
        described["training"] = bool(getattr(model, "training", False))
        described.update(training_layer=_training_layer(model), weights=_weights(model))
    return described
