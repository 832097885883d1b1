#include "read/torchscript/torchscript.h"

void seen_up_to(Graph *graph, Release release) {
    if (graph->newest_release == RELEASE_UNKNOWN || release < graph->newest_release)
        graph->newest_release = release;
}

// tensor := dtype "(" (size | size ":" stride | key "=" value),* ")"
// The parentheses appear only if the rank is known; an unknown size is "*" or "SS(-2)".
static void parse_tensor_facts(Scanner *s, Graph *graph, Type *tensor) {
    bool has_inline_strides = false;
    bool has_keywords = false;
    tensor->has_rank = true;
    for (bool more = !scan_accept(s, ")"); more; more = scan_next_item(s, ")")) {
        Str fact = scan_balanced(s);
        if (str_contains(fact, STR("="))) {
            has_keywords = true;
            tensor->requires_grad |= str_equals(fact, STR("requires_grad=1"));
            continue;
        }
        int64_t size = 0;
        bool is_known = str_to_int(str_split(&fact, ':'), &size) && size >= 0;
        has_inline_strides |= fact.size > 0;
        vec_push(s->arena, &tensor->sizes, is_known ? size : SIZE_UNKNOWN);
    }
    if (has_inline_strides)
        seen_up_to(graph, has_keywords ? RELEASE(1, 7) : RELEASE(1, 6));
}

// elements := ((field " : ")? type),* closer
static void parse_elements(Scanner *s, Graph *graph, Type *container, const char *closer) {
    for (bool more = !scan_accept(s, closer); more; more = scan_next_item(s, closer)) {
        const char *start = s->at;
        if (!scan_word(s, "").size || !scan_adjacent(s, " : "))
            s->at = start;
        vec_push(s->arena, &container->elements, parse_type(s, graph));
    }
}

static TypeKind kind_named(Str name) {
    static const struct {
        const char *names;
        TypeKind kind;
    } kinds[] = {
        {"Tensor", TYPE_TENSOR},   {"int SymInt", TYPE_INT},   {"None NoneType", TYPE_NONE},
        {"bool", TYPE_BOOL},       {"float", TYPE_FLOAT},      {"str", TYPE_STRING},
        {"complex", TYPE_COMPLEX}, {"NamedTuple", TYPE_TUPLE}, {"Dict", TYPE_DICT},
    };
    for (size_t i = 0; i < countof(kinds); i++)
        if (is_one_of(name, kinds[i].names))
            return kinds[i].kind;
    return str_starts_with(name, STR("__torch__.")) ? TYPE_OBJECT : TYPE_UNKNOWN;
}

// named := tensor | name | name "(" elements | name "[" elements
static void parse_named_type(Scanner *s, Graph *graph, Type *type) {
    Str name = scan_word(s, ".<>");
    if (!name.size)
        scan_fail_expecting(s, "a type");
    if (str_equals(name, STR("None")))
        seen_up_to(graph, RELEASE(1, 8));
    type->dtype = dtype_from_torchscript(name);
    type->kind = type->dtype ? TYPE_TENSOR : kind_named(name);
    if (type->kind == TYPE_UNKNOWN || type->kind == TYPE_OBJECT)
        type->name = str_copy(s->arena, name);

    if (scan_adjacent(s, "(")) {
        if (is_one_of(name, "Dict NamedTuple Union")) {
            parse_elements(s, graph, type, ")");
        } else { // Any other name before sizes is a dtype, even one that we have not heard of.
            *type = (Type){.kind = TYPE_TENSOR, .dtype = type->dtype};
            parse_tensor_facts(s, graph, type);
        }
    } else if (!str_starts_with(scan_rest(s), STR("[]")) && scan_adjacent(s, "[")) {
        Type unused = {0}; // Future[T], Await[T], Tensor[Undefined]
        parse_elements(s, graph, &unused, "]");
    }
    if (type->kind == TYPE_DICT && type->elements.count != 2)
        scan_fail(s, "a Dict type needs a key type and a value type");
}

// suffixes := ("[]" | "?")*
static const Type *parse_suffixes(Scanner *s, const Type *type) {
    bool is_list = scan_adjacent(s, "[]");
    if ((!is_list && !scan_adjacent(s, "?")) || !scan_enter(s))
        return type;
    Type *wrapper = arena_new(s->arena, Type);
    wrapper->kind = is_list ? TYPE_LIST : TYPE_OPTIONAL;
    vec_push(s->arena, &wrapper->elements, type);
    type = parse_suffixes(s, wrapper);
    scan_leave(s);
    return type;
}

// type := ("(" elements | named) suffixes
const Type *parse_type(Scanner *s, Graph *graph) {
    if (!scan_enter(s))
        return &unknown_type;
    Type *type = arena_new(s->arena, Type);
    if (scan_accept(s, "(")) {
        type->kind = TYPE_TUPLE;
        parse_elements(s, graph, type, ")");
    } else {
        parse_named_type(s, graph, type);
    }
    scan_leave(s);
    return parse_suffixes(s, type);
}
