// How torch.onnx.export reads its call in each release, as tools/measure_interface.py saw it.
#pragma once

#include "ir/answer.h"
#include "rules/catalog.h"

typedef enum {
    TRAIT_HAS_DYNAMO_EXPORT,
    TRAIT_HAS_TORCH_EXPORT,
    TRAIT_DYNAMO_BY_DEFAULT,
    TRAIT_IGNORES_UNKNOWN_KEYWORDS,

    // Of the TorchScript exporter.
    TRAIT_TRAILING_DICT_IS_KEYWORDS,
    TRAIT_MISSING_BECOMES_NONE,   // A parameter that such a dict leaves out.
    TRAIT_DEFAULTS_BECOME_INPUTS, // Even without such a dict.
    TRAIT_NUMBERS_ARE_INPUTS,
    TRAIT_REFUSES_DATA_PARALLEL,
    TRAIT_REFUSES_MISSING_AXIS,
    TRAIT_REFUSES_DYNAMIC_SHAPES,
    TRAIT_REFUSES_NAMES_AS_STRING,

    // Of dynamo=True. Without the first, that is only another way to call dynamo_export.
    TRAIT_DYNAMO_TAKES_OPTIONS,
    TRAIT_DYNAMO_REFUSES_SCRIPTED,
    TRAIT_DYNAMO_REFUSES_DATA_PARALLEL,
    TRAIT_DYNAMO_REFUSES_OBJECTS,
    TRAIT_DYNAMO_REFUSES_ARRAYS,
    TRAIT_DYNAMO_REFUSES_LIST, // In place of the tuple of inputs.
    TRAIT_DYNAMO_REFUSES_WRONG_SHAPES,
    TRAIT_DYNAMO_REFUSES_MISSING_AXIS,
    TRAIT_DYNAMO_AXES_GO_BY_ORDER,
    TRAIT_DYNAMO_AXES_SHIFT_KEYWORDS, // With dynamic_axes, keywords are passed by position.
    TRAIT_DYNAMO_KEEPS_TRAINING_MODE,
    TRAIT_DYNAMO_KEEPS_KEYWORD_ORDER, // Rather than that of the parameters.
} Trait;

typedef struct {
    Release release;
    const char *positional, *keyword_only; // Space-separated names.
    uint32_t required;                     // How many of the first have no default.
    int lowest_opset, highest_opset;       // With which the TorchScript exporter returns.
    uint32_t traits;                       // A bit for each.
} ExportInterface;

extern const ExportInterface export_interfaces[EXPORT_INTERFACE_COUNT]; // Oldest first.

// The measured releases on either side of one. Only what both say is taken as known.
typedef struct {
    const ExportInterface *older, *newer;
} Neighbours;

// An unknown release is taken as the newest.
Neighbours measured_neighbours(Release release);
Answer has_trait(Release release, Trait trait);
bool names_parameter(const ExportInterface *interface, const char *name);
