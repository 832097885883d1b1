library_sources += files(
  'calls.c',
  'catalog.c',
  'dynamo.c',
  'names.c',
  'numbers.c',
  'onnx.c',
  'overloads.c',
  'signatures.c',
  'support.c',
  'traits.c',
)
