library_sources += files('record.c')
