"""The backend test suite of the installed onnx."""

from __future__ import annotations

import warnings
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import numpy_helper
from onnx.backend.test import loader

from onnx_judge.judges import Feeds


@dataclass
class Case:
    name: str
    model: onnx.ModelProto
    feeds: Feeds = field(default_factory=dict)
    results: Feeds = field(default_factory=dict)


def stored(folder: Path, kind: str, values: Any) -> Feeds:
    paths = [folder / "test_data_set_0" / f"{kind}_{i}.pb" for i in range(len(values))]
    return {
        value.name: numpy_helper.to_array(onnx.load_tensor(str(path)))
        for value, path in zip(values, paths)
        if value.type.HasField("tensor_type") and path.exists()
    }


def generated(values: Any, data: Any) -> Feeds:
    arrays = [numpy_helper.to_array(x) if isinstance(x, onnx.TensorProto) else x for x in data]
    pairs = zip(values, arrays)
    return {v.name: np.asarray(x) for v, x in pairs if v.type.HasField("tensor_type")}


def case_of(test: Any) -> Case:
    """Newer releases generate the cases, and older ones ship them as files."""
    model = test.model or onnx.load(Path(test.model_dir, "model.onnx"))
    constants = {tensor.name for tensor in model.graph.initializer}
    inputs = [value for value in model.graph.input if value.name not in constants]
    if test.model:
        feeds, results = test.data_sets[0]
        return Case(
            test.name, model, generated(inputs, feeds), generated(model.graph.output, results)
        )
    folder = Path(test.model_dir)
    return Case(
        test.name,
        model,
        stored(folder, "input", inputs),
        stored(folder, "output", model.graph.output),
    )


def backend_cases() -> list[Case]:
    data = Path(loader.DATA_DIR)
    kinds = [
        "node",
        *(k for k in ("simple", "pytorch-converted", "pytorch-operator") if (data / k).exists()),
    ]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        cases = [case_of(test) for kind in kinds for test in loader.load_model_tests(kind=kind)]
    cases += [Case(path.stem, onnx.load(path)) for path in data.glob("light/*.onnx")]
    return sorted(cases, key=lambda case: case.name)


def with_constants(case: Case) -> onnx.ModelProto:
    """Its small inputs as initializers, and its outputs declared with the shapes that they have."""
    model = onnx.ModelProto()
    model.CopyFrom(case.model)
    model.ir_version = max(model.ir_version, 4)
    for value in list(model.graph.input):
        data = case.feeds.get(value.name)
        if (
            data is not None
            and data.size <= 16
            and data.dtype.name in ("int32", "int64", "float32", "bool")
        ):
            model.graph.initializer.append(numpy_helper.from_array(data, value.name))
            model.graph.input.remove(value)
    for value in model.graph.output:
        if value.name in case.results:
            element, shape = value.type.tensor_type.elem_type, case.results[value.name].shape
            value.type.CopyFrom(onnx.helper.make_tensor_type_proto(element, shape))
    return model
