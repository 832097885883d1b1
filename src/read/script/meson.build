library_sources += files('magics.c', 'notebook.c', 'script.c')
