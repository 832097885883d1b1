version: 1
id: proto-too-large
level: error
about: [call, whole-model]
summary: The model is at or near protobuf's limit of 2 GiB.
explanation: >
  An ONNX file is one protobuf message. ONNX Runtime refuses it from 2,147,483,647 bytes on, and
  says only "Protobuf parsing failed". From 90% of that size the finding is a warning. For a graph
  that is yet to be exported it is a warning at any size, because the exporter moves the weights
  out by itself when it is given a `str` path; it fails with a buffer or a `pathlib.Path`.
remedy: >
  Store the weights as external data, in files beside the model.
examples:
  language: sh
  failing: |
    printf 'graph(%%ids : Long(1),\n %%emb.weight : Float(600000, 1024)):\n return (%%emb.weight)\n' |
      exportlint check -
  passing: |
    printf 'graph(%%ids : Long(1),\n %%emb.weight : Half(600000, 1024)):\n return (%%emb.weight)\n' |
      exportlint check -
messages:
  file:
    text: >
      the model is {size} ({bytes} bytes), and ONNX Runtime refuses a file of {limit} bytes or more;
      largest tensors: {largest}
    help: >
      onnx.load cannot read it either, so write it again with external data: give
      torch.onnx.export a str path, or call onnx.save_model(model, path,
      save_as_external_data=True) where the model is made
  file-near:
    level: warning
    text: >
      the model is {size}, {percent}% of the size at which ONNX Runtime refuses a file; largest
      tensors: {largest}
    help: call onnx.save_model(onnx.load(path), new_path, save_as_external_data=True)
  weights:
    level: warning
    text: >
      the weights take {size}, more than one ONNX file can hold, so the export fails unless it
      writes external data; largest tensors: {largest}
    help: &path >
      give torch.onnx.export a str path, not a buffer or a pathlib.Path, and ship the files that
      appear beside the model; before PyTorch 1.10, also pass use_external_data_format=True
  weights-near:
    level: warning
    text: >
      the weights take {size}, {percent}% of what one ONNX file can hold, so the export fails if the
      rest of the model crosses the limit and it cannot write external data; largest tensors:
      {largest}
    help: *path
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
  logged:
    text: the model is over protobuf's limit of 2 GiB, and is being written or read without external data
    help: >
      give torch.onnx.export a str path, not a buffer or a pathlib.Path; give onnx.save_model
      save_as_external_data=True; and give onnx.checker the path, not the loaded model
    signatures:
      - is larger than the 2GiB limit imposed by the protobuf library
      - maximum protobuf size of 2GB
      - protobuf of onnx model is too large
      - The proto size is larger than the 2 GB limit
      - when saving a model larger than 2GB
      - For large model export, f in torch.onnx.export must be a non-empty string
