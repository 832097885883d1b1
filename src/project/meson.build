library_sources += files(
  'cache.c',
  'environment.c',
  'files.c',
  'imports.c',
  'index.c',
  'lock.c',
  'markers.c',
  'outline.c',
  'paths.c',
  'registrations.c',
  'root.c',
  'versions.c',
)
