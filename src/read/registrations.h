// What the Python files around a model say of custom translations, which no graph shows.
// The files are searched as text, and never run.
#pragma once

#include "read/input.h"
#include "read/sources.h"

typedef struct {
    const char *place; // "export.py:8"
    bool is_in_model;  // In a file that a node comes from, which has therefore surely been run.
} Registration;

typedef struct {
    Map by_operator;       // Of Registration.
    bool has_unknown_name; // Some call computes the operator's name.
    Map own_namespaces;    // That the files define with torch.library.
    bool calls_exporter;

    // For the dynamo exporter.
    Map in_tables;          // Of Registration: what files with a custom_translation_table mention.
    bool has_unknown_table; // Such a file mentions no operator.
    Map opaque_operators;   // Defined with a kernel that torch.export does not look into.
    bool may_decompose;     // Some file registers a decomposition.
} Registrations;

Registrations read_registrations(SourceFinder *finder, const Input *input);
