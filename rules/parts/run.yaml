version: 1
rules:
  unsupported-opset:
    too-old:
      text: the TorchScript exporter takes opsets from {value} on, not {opset}
      help: export with an opset_version from {value} to {limit}
