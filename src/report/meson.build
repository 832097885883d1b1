library_sources += files(
  'baseline.c',
  'collect.c',
  'fingerprint.c',
  'fix.c',
  'redact.c',
  'report.c',
  'select.c',
  'suppress.c',
  'wording.c',
)
unit_tests += ['fix']
subdir('locate')
subdir('write')
