version: 1
id: external-data
level: error
summary: A tensor's external data file is missing, too short or outside the model's folder.
explanation: >
  A large model keeps its weights in other files, and names each by a path below the model's own
  folder, with an offset and a length. Copying or renaming the .onnx file alone, or an interrupted
  download, breaks that. The files are only measured, never read, and may be symbolic links.
remedy: Keep the data files beside the model, under the names that it records.
examples:
  language: onnx
  failing: |
    <ir_version: 8, opset_import: ["" : 17]>
    main (float[2] x) => (float[2] y) <float[2] bias = ["location" : "../weights.bin"]> {
      y = Add (x, bias)
    }
  passing: |
    <ir_version: 8, opset_import: ["" : 17]>
    main (float[2] x) => (float[2] y) <float[2] bias = {1.0, 2.0}> {
      y = Add (x, bias)
    }
messages:
  no-location:
    text: >
      {subject} is stored externally but names no file
    help: save it again with onnx.save_model(model, path, save_as_external_data=True)
  also-inline:
    text: >
      {subject} is stored externally but also holds {found}
    help: clear that field, or set data_location to DEFAULT
  strings:
    text: >
      {subject} holds strings, which cannot be stored externally
    help: keep it inside the model
  outside:
    text: >
      {subject} is stored in {path}, which is not a relative path below the model's folder
    help: move the file beside the model, and set location to its bare name
  bad-number:
    text: >
      {subject} has the external {part} {found}, which is not a count of bytes
    help: save it again with onnx.save_model(model, path, save_as_external_data=True)
  missing:
    text: >
      {subject} is stored in {path}, which cannot be used: {cause}
    help: put the file that was written with the model beside it, under that name
  short:
    text: >
      {subject} is stored in {path}, which has only {found} and ends before its data does
    help: copy or download the file again; if it is a Git LFS pointer, run git lfs pull
  length:
    text: >
      {subject} is {type}, which takes {expected}, but its external length is {found}
    help: save it again with onnx.save_model(model, path, save_as_external_data=True)
  unchecked:
    level: note
    text: the model has external data, which cannot be checked from standard input
    help: give the model's path
  logged:
    text: "the model's external data cannot be read: {exception}"
    help: >
      keep the data files (such as model.onnx.data) in the model's folder under their original
      names, and load the model by path, not from bytes
    signatures:
      - Data of TensorProto ( tensor name{_} should be
      - Location of external TensorProto
      - is stored externally and should not have data field
      - external data size mismatch
      - External data path validation failed
      - model_path must not be empty. Ensure that a path is provided
      - "External initializer: {_} out of bounds"
      - "[ONNXRuntimeError]{_}cannot get file size"
      - "[ONNXRuntimeError]{_}GetFileLength for"
