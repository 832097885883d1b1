"""Plain data from an operator schema of onnx or of ONNX Runtime, whose bindings differ a little.

Run as a module, it answers for the ONNX Runtime that its interpreter has, and needs no onnx.
"""

from __future__ import annotations

import json
import sys
from typing import Any

from isolation import refusals

Schema = dict[str, Any]


def formal(parameter: Any) -> dict[str, Any]:
    def either(ours: str, theirs: str) -> Any:
        return getattr(parameter, ours if hasattr(parameter, ours) else theirs)

    return {
        "name": parameter.name,
        "type": either("type_str", "typeStr"),
        "option": parameter.option.name,
        "homogeneous": either("is_homogeneous", "isHomogeneous"),
    }


def schema(source: Any) -> Schema:
    return {
        "domain": source.domain,
        "name": source.name,
        "since": source.since_version,
        "deprecated": source.deprecated,
        "inputs": [formal(parameter) for parameter in source.inputs],
        "outputs": [formal(parameter) for parameter in source.outputs],
        "fewest": [source.min_input, source.min_output],
        "attributes": {
            name: {"type": attribute.type.name, "required": attribute.required}
            for name, attribute in sorted(source.attributes.items())
        },
        "types": {c.type_param_str: list(c.allowed_type_strs) for c in source.type_constraints},
    }


def describe() -> dict[str, Any]:
    import onnxruntime
    from onnxruntime.capi import onnxruntime_pybind11_state as state

    return {
        "version": onnxruntime.__version__,
        "schemas": [schema(source) for source in state.get_all_operator_schema()],
        "kernels": [
            {
                "domain": kernel.domain,
                "name": kernel.op_name,
                "versions": kernel.version_range,
                "types": kernel.type_constraints,
            }
            for kernel in state.get_all_opkernel_def()
            if kernel.provider == "CPUExecutionProvider"
        ],
    }


def load_errors(models: list[str]) -> list[str]:
    """For each model in hex, why it does not load, or the empty string."""
    import onnxruntime

    onnxruntime.set_default_logger_severity(4)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1

    def load(model: str) -> None:
        onnxruntime.InferenceSession(bytes.fromhex(model), options, ["CPUExecutionProvider"])

    return refusals(load, models)


if __name__ == "__main__":
    request = json.load(sys.stdin)
    with open(sys.argv[1], "w") as answer:  # The runtime itself prints on standard output.
        json.dump(describe() if request is None else load_errors(request), answer)
