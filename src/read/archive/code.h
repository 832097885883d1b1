// The classes and functions in an archive's code/ folder. A file is parsed when first needed.
#pragma once

#include "ir/type.h"
#include "read/archive/origins.h"
#include "read/python/parser.h"

typedef struct {
    const char *path;
    Str text;
    Map definitions;
    Origins origins;
} CodeFile;

typedef struct {
    const char *name; // "__torch__.nets.Head"
    CodeFile *file;
    const PyNode *syntax;
    // Of a class, by name.
    Map methods;
    Map members; // An attribute's annotation, or the value of an enum's member.
    Map weights; // The parameters and buffers.
    const Type *type;
} Definition;

// NULL if the archive has none, as for a class that is written in C++.
Definition *find_definition(Reader *reader, Str qualified_name);
bool derives_from(const Definition *definition, const char *base);
