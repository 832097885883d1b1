library_sources += files('script.c')
