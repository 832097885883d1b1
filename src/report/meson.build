library_sources += files(
  'baseline.c',
  'collect.c',
  'fix.c',
  'report.c',
  'select.c',
  'suppress.c',
  'wording.c',
)
subdir('locate')
subdir('write')
