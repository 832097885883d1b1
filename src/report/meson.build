library_sources += files(
  'baseline.c',
  'collect.c',
  'fix.c',
  'report.c',
  'select.c',
  'suppress.c',
  'wording.c',
)
unit_tests += ['fix']
subdir('locate')
subdir('write')
