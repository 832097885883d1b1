library_sources += files('root.c', 'sources.c')
