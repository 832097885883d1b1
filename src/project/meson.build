library_sources += files(
  'files.c',
  'imports.c',
  'index.c',
  'paths.c',
  'registrations.c',
  'root.c',
)
