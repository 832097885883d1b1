library_sources += files(
  'blame.c',
  'diagnose.c',
  'fate.c',
  'log.c',
  'operators.c',
  'report.c',
)
