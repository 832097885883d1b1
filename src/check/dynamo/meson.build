library_sources += files('exporter.c')
