library_sources += files(
  'config.c',
  'gitignore.c',
  'guess.c',
  'pattern.c',
  'team.c',
  'values.c',
  'yaml_parse.c',
  'yaml_shape.c',
)
libraries += dependency('yaml-0.1')
