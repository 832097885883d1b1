// Adding nodes and values to the graph, and paying for them.
#include "read/archive/archive.h"

enum { STEPS_PER_NODE = 8, MOST_CALLERS = 16 };

static CodeOrigin origin_in_file(Lowering *l, const char *origin) {
    CodeFile *file = l->call.file;
    size_t offset = (uintptr_t)origin - (uintptr_t)file->text.data;
    if (!origin || offset >= file->text.size) // An operator's default is not in the file.
        return (CodeOrigin){0};
    return origin_at(l->reader, &file->origins, offset);
}

// A trace has the whole stack. Scripted code has one frame, to which we add the calls that led
// there.
static Stack with_callers(Lowering *l, CodeOrigin origin) {
    Stack callers = l->call.callers;
    if (origin.excerpt && origin.excerpt == l->call.excerpt)
        l->call.last = origin.at;
    if (!origin.stack.count || !origin.excerpt || !callers.count)
        return origin.stack;
    uint32_t count = 1 + (callers.count < MOST_CALLERS ? callers.count : MOST_CALLERS);
    Stack stack = {arena_array(l->arena, Frame, count), count, count};
    stack.items[0] = origin.stack.items[0];
    memcpy(stack.items + 1, callers.items, (count - 1) * sizeof(Frame));
    reader_spend(l->reader, count / 2);
    return stack;
}

Stack stack_at(Lowering *l, const char *origin) {
    return with_callers(l, origin_in_file(l, origin));
}

// A constant is located where it is first used, so it says nothing of how far the code has come.
Node *emit(Lowering *l, const char *op, const char *origin, Values inputs) {
    reader_spend(l->reader, STEPS_PER_NODE);
    Node *node = graph_add_node(l->graph, l->block, op);
    node->inputs = inputs;
    node->scope = l->call.module;
    node->stack = node->kind == OP_CONSTANT ? origin_in_file(l, origin).stack : stack_at(l, origin);
    return node;
}

void locate_in_excerpt(Lowering *l, Node *node) {
    Excerpt *excerpt = node->stack.count ? NULL : l->call.excerpt;
    const char *at = excerpt ? find_display(l->reader, excerpt, node, l->call.last) : NULL;
    if (at) {
        const char *last = l->call.last;
        node->stack = with_callers(l, origin_in(l->reader, excerpt, at));
        l->call.last = last; // This is only a guess.
    }
}

// Types share their parts, so a few lines can make a huge one, which the passes would walk.
static void pay_for_type(ArchiveReader *reader, const Type *type) {
    if (!reader_enter(reader))
        return;
    for (uint32_t i = 0; i < type->elements.count; i++)
        pay_for_type(reader, type->elements.items[i]);
    reader_leave(reader);
}

Value *emit_output(Lowering *l, Node *node, const Type *type) {
    pay_for_type(l->reader, type);
    return graph_add_output(l->graph, node, "", type);
}

Value *emit_parameter(Lowering *l, Block *block, const Type *type) {
    pay_for_type(l->reader, type);
    return graph_add_parameter(l->graph, block, "", type);
}

Value *emit_unary(Lowering *l, const char *op, const char *origin, Value *input, const Type *type) {
    Values inputs = {0};
    vec_push(l->arena, &inputs, input);
    return emit_output(l, emit(l, op, origin, inputs), type);
}

void set_attribute(Lowering *l, Node *node, const char *name, const Literal *value) {
    vec_push(l->arena, &node->attributes, ((Attribute){name, value}));
}

Value *emit_constant(Lowering *l, const char *origin, const Type *type, const Literal *literal) {
    Node *node = emit(l, "prim::Constant", origin, (Values){0});
    set_attribute(l, node, "value", literal);
    return emit_output(l, node, type);
}

Value *emit_int(Lowering *l, const Type *type, int64_t integer) {
    return emit_constant(l, NULL, type, literal_int(l->arena, integer));
}

Value *emit_none(Lowering *l) { return emit_constant(l, NULL, &none_type, &none_literal); }

const Literal *quote_text(Lowering *l, Str text) {
    Literal *literal = arena_new(l->arena, Literal);
    *literal = (Literal){LITERAL_STRING, .string = reader_keep(l->reader, text)};
    return literal;
}

Value *refuse(Lowering *l, const PyNode *syntax) {
    enum { MOST_SHOWN = 60 };
    Str text = syntax->text;
    if (!l->reader->problem)
        reader_fail(l->reader,
                    format(l->arena, "on line %u of %s, `%s` is not what torch.jit.save writes",
                           syntax->line, l->call.file->path,
                           abbreviate(l->arena, str_split(&text, '\n'), MOST_SHOWN)));
    return emit_none(l);
}
