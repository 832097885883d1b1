library_sources += files('root.c')
