version: 1
rules:
  unexportable-model:
    no-forward:
      text: the saved module has no forward method, and the exporter takes no other
      help: load it, call the method that you want from the forward of a new module, and script that
