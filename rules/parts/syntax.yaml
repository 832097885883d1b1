version: 1
rules:
  unexportable-model:
    no-forward:
      text: the saved module has no forward method, and the exporter takes no other
      help: load it, call the method that you want from the forward of a new module, and script that
    object-attribute:
      text: "{name} is an instance of the scripted class {type}, which the exporter cannot take apart"
      help: make {type} a torch.nn.Module, or export the model as it was before torch.jit.script
    module-index:
      text: a submodule is picked from a container by its interface, which freezing refuses
      help: loop over the container with enumerate or items(), and call the submodule whose key matches
  unsupported-argument:
    unflattened-rank:
      text: >
        {op} needs its input's rank, which is lost after unflatten in a scripted or saved module;
        nn.MultiheadAttention does this too
      help: >
        export the model as it was before torch.jit.script or trace, or write the unflatten as a
        reshape that lists every size
  dropped-update:
    state:
      text: >
        forward both reads and changes {name}, of type {type}; ONNX keeps no state, so the export
        fails, or the model starts from the saved value on every run
      help: pass the state in as an input, and return the new state as an output
  needs-static-size:
    indexed-rank:
      text: >
        {op} with several index tensors exports only if the rank of its input can be inferred, which
        PyTorch before 2.0 does not always manage in a saved module
      help: if it fails, upgrade, or export the model as it was before torch.jit.script or trace
