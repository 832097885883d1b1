library_sources += files(
  'calls.c',
  'catalog.c',
  'dynamo.c',
  'names.c',
  'numbers.c',
  'onnx.c',
  'overloads.c',
  'remedies.c',
  'signatures.c',
  'support.c',
  'targets.c',
  'traits.c',
)
