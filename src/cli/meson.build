cli_sources += files('check_command.c', 'main.c', 'options.c', 'session.c', 'terminal.c', 'walk.c')
subdir('run')
