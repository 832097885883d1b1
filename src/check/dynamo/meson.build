library_sources += files(
  'call_traits.c',
  'exporter.c',
  'interface.c',
  'judge.c',
  'liveness.c',
  'operators.c',
  'opset.c',
  'phrases.c',
  'traits.c',
  'updates.c',
)
