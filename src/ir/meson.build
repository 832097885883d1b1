library_sources += files(
  'call.c',
  'failure.c',
  'graph.c',
  'literal.c',
  'onnx.c',
  'op.c',
  'program.c',
  'release.c',
  'type.c',
)
