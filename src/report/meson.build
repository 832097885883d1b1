library_sources += files(
  'collect.c',
  'report.c',
  'select.c',
  'wording.c',
)
subdir('locate')
subdir('write')
