version: 1
rules:
  unsupported-operator:
    missing:
      text: "{op} has no ONNX translation, and no decomposition into operators that have one"
      help: &translate >
        move this step out of the model, or give torch.onnx.export a custom_translation_table with
        an entry for {culprit}
    decomposed:
      text: "{op} is decomposed into {culprit}, which has no ONNX translation"
      help: *translate
    translation-raises:
      text: "{op} cannot be exported: the translation of {culprit} raises"
      help: *translate
    decomposition-raises:
      text: "{op} cannot be exported: PyTorch raises while it decomposes the operator"
      help: *translate

  unsupported-argument:
    decomposed:
      text: "{op} with {arguments} ends in {culprit}, which has no ONNX translation"
      help: &change >
        change the call, or give torch.onnx.export a custom_translation_table with an entry for
        {culprit}
    translation-raises:
      text: "{op} with {arguments} makes the translation of {culprit} raise"
      help: *change
    decomposition-raises:
      text: "{op} with {arguments} makes PyTorch raise while it decomposes the operator"
      help: *change

  complex-tensor:
    real-only:
      text: "{op} is translated for real tensors only, and here it takes a complex one"
      help: &parts take torch.view_as_real of it first, and compute with the real and imaginary parts
    decomposed:
      text: "{op} is decomposed into {culprit} on a complex tensor, and that is translated for real ones only"
      help: *parts

  custom-operator:
    untranslated:
      text: >
        {op} is a custom operator; the export fails unless it is given a translation, or the
        operator is a composite of PyTorch's own
      help: &table >
        give torch.onnx.export a custom_translation_table with an entry for it; this exporter
        ignores register_custom_op_symbolic
    not-in-table:
      level: error
      text: your sources define {op} and export the model, but give the exporter no translation for it
      help: *table
    in-table:
      level: note
      text: "{op} is left to the custom translation that {name} names, which was not checked"
      help: make sure that this export is the one that gets the custom_translation_table

  opset-too-low:
    not-converted:
      level: warning
      text: >
        ONNX cannot convert the translation of {op} to below opset {lowest}, so the model will be
        saved at opset {limit}, not {opset}, unless these arguments are an exception
      help: export with opset_version={limit}, or with dynamo=False if your runtime needs opset {opset}

  unsupported-opset:
    program-refused:
      text: the dynamo exporter with onnxscript {library} takes opsets up to {limit}, not {opset}
      help: &newest export with opset_version={limit}
    program-not-reached:
      level: warning
      text: >
        the dynamo exporter with onnxscript {library} reaches opsets up to {limit}, so the model
        will not be saved at {opset} unless onnx and onnxscript are newer
      help: *newest
    program-not-lowered:
      level: warning
      text: >
        the dynamo exporter of PyTorch {release} does not convert a model to a lower opset, so it
        will be saved at {limit}, not {opset}
      help: export with opset_version={limit}, or with dynamo=False if your runtime needs opset {opset}

  dropped-update:
    program-state:
      text: >
        this updates `{name}`, but an ONNX model has no state: every run will start from the value
        that it has at the export
      help: make it an input of forward and return its new value, or call model.eval() if only training needs it
    program-input:
      level: note
      text: this writes to the input `{name}`, which the ONNX model will leave as it is
      help: return the new value if the caller needs it

  proto-too-large:
    program:
      level: warning
      text: >
        the weights take {size}, more than one ONNX file can hold, so the export fails unless it is
        given a path; largest tensors: {largest}
      help: &beside >
        give torch.onnx.export a path, not a buffer, and ship the .data file that appears beside the
        model
    program-near:
      level: note
      text: >
        the weights take {size}, {percent}% of what one ONNX file can hold, so they will be saved
        beside the model; largest tensors: {largest}
      help: *beside
