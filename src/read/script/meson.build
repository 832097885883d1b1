library_sources += files('magics.c', 'notebook.c', 'project.c', 'script.c')
