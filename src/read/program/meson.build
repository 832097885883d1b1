library_sources += files('program.c')
