#include "read/archive/archive.h"

typedef struct {
    Arena *arena;
    Excerpt *excerpt;
} DisplaySearch;

// Annotations, the targets of assignments and the indices of a subscript only look like displays.
static bool collect(const PyNode *node, void *context) {
    DisplaySearch *search = context;
    if (node->kind == PY_DICT || node->kind == PY_DICT_COMP || node->kind == PY_LIST ||
        node->kind == PY_LIST_COMP || node->kind == PY_TUPLE || node->kind == PY_SUBSCRIPT ||
        node->kind == PY_ATTRIBUTE)
        vec_push(search->arena, &search->excerpt->displays, node);
    if (node->kind == PY_FUNCTION)
        py_walk(node->function.body, collect, search);
    else if (node->kind == PY_ASSIGN || node->kind == PY_ANNOTATED)
        py_walk(node->assign.value, collect, search);
    else if (node->kind == PY_SUBSCRIPT)
        py_walk(node->subscript.value, collect, search);
    else
        return true;
    return false;
}

static bool has_key(Arena *arena, const PyNode *dict, const Value *key) {
    const PyNode *first = dict->sequence.items;
    Str written = py_string_value(arena, py_is(first, PY_PAIR) ? first->pair.key : NULL);
    return !written.data || !key || !made_by(key, OP_CONSTANT) ||
           str_equals(written, str_from(node_string(key->node, "value")));
}

// The subscript is known by the name of the tuple or of the index.
static bool indexes(const PyNode *subscript, const Node *node) {
    const PyNode *tuple = subscript->subscript.value, *index = subscript->subscript.index;
    Str name = str_after_last(str_from(node->inputs.items[0]->name), '.');
    int64_t number = 0;
    return !py_int_value(index, &number) &&
           (str_equals(tuple->kind == PY_ATTRIBUTE ? tuple->attribute.name : tuple->text, name) ||
            py_is_name(index, node->inputs.items[1]->name) || tuple->kind == PY_TUPLE);
}

static bool fits(Arena *arena, const PyNode *display, const Node *node) {
    uint32_t count = node->inputs.count;
    switch (display->kind) {
    case PY_DICT:
        return node->kind == OP_DICT_CONSTRUCT && py_count(display->sequence.items) == count / 2 &&
               has_key(arena, display, node_input(node, 0));
    case PY_DICT_COMP:
        return node->kind == OP_DICT_CONSTRUCT && !count;
    case PY_LIST:
        return node->kind == OP_LIST_CONSTRUCT && py_count(display->sequence.items) == count;
    case PY_LIST_COMP:
        return node->kind == OP_LIST_CONSTRUCT && !count;
    case PY_TUPLE:
        return node->kind == OP_TUPLE_CONSTRUCT && py_count(display->sequence.items) == count;
    case PY_ATTRIBUTE:
        return node->kind == OP_GET_ATTR &&
               str_equals(display->attribute.name, str_from(node_string(node, "name")));
    default:
        return node->kind == OP_TUPLE_INDEX && indexes(display, node);
    }
}

// Code is compiled in the order of its text, so the display is the first that ends after `last`.
const char *find_display(ArchiveReader *reader, Excerpt *excerpt, const Node *node,
                         const char *last) {
    enum { DISPLAYS_PER_STEP = 8 };
    if (!excerpt->is_parsed && reader_spend(reader, excerpt->text.size / BYTES_PER_SYNTAX_NODE))
        py_walk(py_parse(reader->arena, excerpt->text, 1).body, collect,
                &(DisplaySearch){reader->arena, excerpt});
    excerpt->is_parsed = true;
    const PyNode *found = NULL;
    for (uint32_t i = 0; i < excerpt->displays.count; i++) {
        const PyNode *display = excerpt->displays.items[i];
        if (!reader_spend(reader, (i % DISPLAYS_PER_STEP == 0) +
                                      display->text.size / BYTES_SCANNED_PER_STEP))
            return NULL;
        if (!fits(reader->arena, display, node))
            continue;
        found = display;
        if (!last || str_end(display->text) > last)
            break;
    }
    return found ? found->text.data : NULL;
}
