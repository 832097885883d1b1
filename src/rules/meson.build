library_sources += files(
  'calls.c',
  'catalog.c',
  'dynamo.c',
  'names.c',
  'onnx.c',
  'overloads.c',
  'signatures.c',
  'support.c',
  'traits.c',
)
