library_sources += files(
  'call.c',
  'failure.c',
  'frame.c',
  'graph.c',
  'literal.c',
  'onnx.c',
  'op.c',
  'program.c',
  'release.c',
  'type.c',
)
