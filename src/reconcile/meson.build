library_sources += files(
  'failure.c',
  'findings.c',
  'graph.c',
  'input.c',
  'log.c',
  'record.c',
  'registrations.c',
  'scripts.c',
  'source.c',
  'verification.c',
  'warnings.c',
)
