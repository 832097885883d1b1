library_sources += files('attempt.c', 'record.c', 'values.c')
