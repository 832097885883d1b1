cli_sources += files(
  'check_command.c',
  'configs.c',
  'deliver.c',
  'exported_classes.c',
  'interface.c',
  'job.c',
  'manual/completions.c',
  'manual/pages.c',
  'options.c',
  'outputs.c',
  'repair.c',
  'session.c',
  'terminal.c',
  'walk.c',
  'workers.c',
)
subdir('run')
