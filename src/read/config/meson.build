library_sources += files(
  'config.c',
  'gitignore.c',
  'guess.c',
  'pattern.c',
  'team.c',
  'values.c',
  'yaml.c',
)
