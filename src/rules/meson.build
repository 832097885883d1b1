library_sources += files(
  'calls.c',
  'catalog.c',
  'dynamo.c',
  'onnx.c',
  'support.c',
)
