library_sources += files('model.c', 'wire.c')
