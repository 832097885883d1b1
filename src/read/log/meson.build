library_sources += files('log.c')
