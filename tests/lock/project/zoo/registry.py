import importlib

KNOWN = {}


def register(kind):
    KNOWN[kind.__name__.lower()] = kind.__module__
    return kind


def create(name, **settings):
    return vars(importlib.import_module(KNOWN[name.lower()]))[name](**settings)
