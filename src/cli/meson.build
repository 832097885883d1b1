cli_sources += files(
  'check_command.c',
  'interface.c',
  'main.c',
  'manual/completions.c',
  'manual/pages.c',
  'options.c',
  'session.c',
  'terminal.c',
  'walk.c',
)
cli_sources += files('../read/config/guess.c', '../read/config/values.c')
subdir('run')
