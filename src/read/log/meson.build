library_sources += files(
  'evidence.c',
  'frames.c',
  'graphs.c',
  'keeper.c',
  'lines.c',
  'log.c',
  'report.c',
  'template.c',
  'tracebacks.c',
  'words.c',
)
