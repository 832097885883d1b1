// How messages refer to the parts of a model.
#pragma once

#include "check/onnx/audit.h"

// 'name', shortened if it is long.
const char *quote_name(Arena *arena, const char *name);
const char *number_text(Arena *arena, int64_t number);
// "[2,3]"
const char *numbers_text(Arena *arena, Int64s numbers);
const char *domain_text(Arena *arena, const char *domain);
// "Add-14"
const char *schema_text(Arena *arena, const OpSchema *schema);

// "float[batch,3]", "seq(int64)". `symbols` holds the names of sizes.
const char *type_text(Arena *arena, const Type *type, Strings symbols);
// The same with no shapes.
const char *bare_type_text(Arena *arena, const Type *type);
// "3", "batch" or "?"
const char *size_text(Arena *arena, int64_t size, Strings symbols);
// "float, double or seq(float)"
const char *type_set_text(Arena *arena, const TypeSet *set);

// "initializer 'fc.weight'", from a kind and a name.
Subject named_subject(Arena *arena, const char *kind, const char *name);
Subject node_subject(const Audit *audit, const Node *node);
Subject block_subject(const Audit *audit, const Block *block);
// The node that makes it, or what kind of parameter it is.
Subject maker_subject(const Audit *audit, const Value *value);
