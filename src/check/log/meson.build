library_sources += files(
  'blame.c',
  'calls.c',
  'decomposed.c',
  'diagnose.c',
  'fate.c',
  'log.c',
  'operators.c',
  'report.c',
)
