library_sources += files('live.c', 'team.c')
