library_sources += files('graphs.c', 'model.c', 'nodes.c', 'tensors.c', 'traces.c', 'types.c', 'wire.c')
