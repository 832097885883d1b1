library_sources += files(
  'literals.c',
  'parser.c',
  'scanner.c',
  'types.c',
)
