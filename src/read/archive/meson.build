library_sources += files('archive.c')
