// The binary opcodes of protocols 2 to 5, as Python's pickletools documents them.
#include "read/archive/archive.h"

// clang-format off
enum {
    MARK = '(', STOP = '.', POP = '0', POP_MARK = '1', NONE = 'N', BINFLOAT = 'G', BININT = 'J',
    BININT1 = 'K', BININT2 = 'M', BINPERSID = 'Q', REDUCE = 'R', BINSTRING = 'T',
    SHORT_BINSTRING = 'U', BINUNICODE = 'X', BINBYTES = 'B', SHORT_BINBYTES = 'C', APPEND = 'a',
    BUILD = 'b', GLOBAL = 'c', APPENDS = 'e', BINGET = 'h', LONG_BINGET = 'j', BINPUT = 'q',
    LONG_BINPUT = 'r', SETITEM = 's', TUPLE = 't', SETITEMS = 'u', EMPTY_TUPLE = ')',
    EMPTY_LIST = ']', EMPTY_DICT = '}', PROTO = 0x80, NEWOBJ = 0x81, TUPLE1 = 0x85, TUPLE2 = 0x86,
    TUPLE3 = 0x87, NEWTRUE = 0x88, NEWFALSE = 0x89, LONG1 = 0x8A, SHORT_BINUNICODE = 0x8C,
    BINUNICODE8 = 0x8D, BINBYTES8 = 0x8E, EMPTY_SET = 0x8F, ADDITEMS = 0x90, FROZENSET = 0x91,
    STACK_GLOBAL = 0x93, MEMOIZE = 0x94, FRAME = 0x95,
};

// The bytes of the little-endian number that follows an opcode.
static const uint8_t operand_sizes[256] = {
    [BININT1] = 1, [BININT2] = 2, [BININT] = 4, [BINFLOAT] = 8, [LONG1] = 1, [PROTO] = 1,
    [FRAME] = 8, [BINGET] = 1, [LONG_BINGET] = 4, [BINPUT] = 1, [LONG_BINPUT] = 4,
    [SHORT_BINSTRING] = 1, [SHORT_BINBYTES] = 1, [SHORT_BINUNICODE] = 1, [BINSTRING] = 4,
    [BINBYTES] = 4, [BINUNICODE] = 4, [BINBYTES8] = 8, [BINUNICODE8] = 8,
};
// clang-format on

typedef struct {
    ArchiveReader *reader;
    Arena *arena;
    const char *member;
    Str bytes, rest;
    Vec(Pickled *) stack, memo;
    Vec(uint32_t) marks;
} Unpickler;

static void fail(Unpickler *m, const char *cause) {
    if (!m->reader->problem)
        reader_fail(m->reader, format(m->arena, "%s %s at byte %s", m->member, cause,
                                      format_grouped(m->arena, m->bytes.size - m->rest.size)));
}

static Str take(Unpickler *m, uint64_t size) {
    Str taken = str_take(m->rest, size);
    m->rest = str_drop(m->rest, size);
    if (taken.size < size)
        fail(m, "is cut short");
    return taken;
}

static uint64_t little_endian(Str bytes) {
    uint64_t number = 0;
    for (size_t i = bytes.size; i-- > 0;)
        number = number << 8 | (uint8_t)bytes.data[i];
    return number;
}

static Pickled *push(Unpickler *m, Pickled fields) {
    Pickled *value = arena_new(m->arena, Pickled);
    *value = fields;
    vec_push(m->arena, &m->stack, value);
    return value;
}

static uint32_t floor_of_stack(const Unpickler *m) {
    return m->marks.count ? vec_last(m->marks) : 0;
}

static Pickled *top(Unpickler *m) {
    if (m->stack.count > floor_of_stack(m))
        return vec_last(m->stack);
    fail(m, "takes from an empty stack");
    return push(m, (Pickled){PICKLED_OTHER});
}

static Pickled *pop(Unpickler *m) {
    Pickled *value = top(m);
    m->stack.count--;
    return value;
}

// These two take values off the stack and return how many. They stay readable just above it.
static uint32_t pop_several(Unpickler *m, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        pop(m);
    return m->reader->problem ? 0 : count;
}

static uint32_t pop_to_mark(Unpickler *m) {
    uint32_t count = m->stack.count - floor_of_stack(m);
    if (m->marks.count)
        m->marks.count--;
    else
        fail(m, "has no mark to go back to");
    return pop_several(m, count);
}

static void add_popped(Unpickler *m, Pickled *container, uint32_t count) {
    for (uint32_t i = 0; i < count && !m->reader->problem; i++)
        vec_push(m->arena, &container->items, m->stack.items[m->stack.count + i]);
}

static void push_tuple(Unpickler *m, uint32_t count) {
    Pickled tuple = {PICKLED_TUPLE};
    add_popped(m, &tuple, count);
    push(m, tuple);
}

// What is added to an object, such as an OrderedDict, is of no use to us.
static void extend(Unpickler *m, PickledKind kind, uint32_t count) {
    if (kind == PICKLED_DICT && count % 2)
        fail(m, "has a key without a value");
    if (top(m)->kind == kind)
        add_popped(m, top(m), count);
}

static void push_global(Unpickler *m, Str module, Str name) {
    const char *path = reader_path(m->reader, reader_keep(m->reader, module), name);
    push(m, (Pickled){PICKLED_GLOBAL, .text = str_from(path)});
}

static void push_long(Unpickler *m, Str bytes) {
    if (bytes.size > sizeof(int64_t)) {
        push(m, (Pickled){PICKLED_OTHER});
        return;
    }
    uint64_t sign = bytes.size ? (uint64_t)1 << (8 * bytes.size - 1) : 0;
    push(m, (Pickled){PICKLED_INT, .integer = (int64_t)((little_endian(bytes) ^ sign) - sign)});
}

static void push_float(Unpickler *m, uint64_t swapped) {
    uint64_t bits = __builtin_bswap64(swapped);
    memcpy(&push(m, (Pickled){PICKLED_FLOAT})->real, &bits, sizeof bits);
}

// TorchScript calls an enum's class on a bare value, where Python would need a tuple.
static void push_call_on_value(Unpickler *m, Str callee, Pickled *value) {
    Pickled *call = push(m, (Pickled){PICKLED_CALL, .text = callee});
    vec_push(m->arena, &call->items, value);
}

// The functions of torch.jit._pickle only tag a container with its type.
static void push_call(Unpickler *m) {
    Pickled *arguments = pop(m);
    Str callee = pickled_text(pop(m));
    if (str_starts_with(callee, STR("torch.jit._pickle.")) && arguments->items.count)
        vec_push(m->arena, &m->stack, arguments->items.items[0]);
    else if (arguments->kind == PICKLED_TUPLE)
        push(m, (Pickled){PICKLED_CALL, .text = callee, .items = arguments->items});
    else
        push_call_on_value(m, callee, arguments);
}

// Every writer numbers its memo in order, so no index can make it large.
static void remember(Unpickler *m, uint64_t index) {
    if (index < m->memo.count)
        m->memo.items[index] = top(m);
    else if (index == m->memo.count)
        vec_push(m->arena, &m->memo, top(m));
    else
        fail(m, "numbers a value out of order");
}

static void recall(Unpickler *m, uint64_t index) {
    if (index < m->memo.count)
        vec_push(m->arena, &m->stack, m->memo.items[index]);
    else
        fail(m, "refers to a value that it has not defined");
}

static bool push_constant(Unpickler *m, uint8_t opcode, uint64_t operand) {
    switch (opcode) {
    case NONE:
        return push(m, (Pickled){PICKLED_NONE});
    case NEWTRUE:
    case NEWFALSE:
        return push(m, (Pickled){PICKLED_BOOL, .integer = opcode == NEWTRUE});
    case BININT:
    case BININT1:
    case BININT2:
        return push(m, (Pickled){PICKLED_INT, .integer = (int32_t)operand});
    case SHORT_BINSTRING:
    case SHORT_BINBYTES:
    case SHORT_BINUNICODE:
    case BINSTRING:
    case BINBYTES:
    case BINUNICODE:
    case BINBYTES8:
    case BINUNICODE8:
        return push(m, (Pickled){PICKLED_STRING, .text = take(m, operand)});
    case EMPTY_TUPLE:
        return push(m, (Pickled){PICKLED_TUPLE});
    case EMPTY_LIST:
    case EMPTY_SET:
        return push(m, (Pickled){PICKLED_LIST});
    case EMPTY_DICT:
        return push(m, (Pickled){PICKLED_DICT});
    default:
        return false;
    }
}

static bool build_value(Unpickler *m, uint8_t opcode, uint64_t operand) {
    if (opcode == LONG1) {
        push_long(m, take(m, operand));
    } else if (opcode == BINFLOAT) {
        push_float(m, operand);
    } else if (opcode >= TUPLE1 && opcode <= TUPLE3) {
        push_tuple(m, pop_several(m, opcode - TUPLE1 + 1U));
    } else if (opcode == TUPLE || opcode == FROZENSET) {
        push_tuple(m, pop_to_mark(m));
    } else if (opcode == GLOBAL) {
        Str module = str_split(&m->rest, '\n');
        push_global(m, module, str_split(&m->rest, '\n'));
    } else if (opcode == STACK_GLOBAL) {
        Str name = pickled_text(pop(m));
        push_global(m, pickled_text(pop(m)), name);
    } else if (opcode == REDUCE || opcode == NEWOBJ) {
        push_call(m);
    } else if (opcode == BINPERSID) {
        push(m, (Pickled){PICKLED_STORAGE, .items = pop(m)->items});
    } else {
        return false;
    }
    return true;
}

static void step(Unpickler *m, uint8_t opcode, uint64_t operand) {
    if (opcode == MARK) {
        vec_push(m->arena, &m->marks, m->stack.count);
    } else if (opcode == BINPUT || opcode == LONG_BINPUT || opcode == MEMOIZE) {
        remember(m, opcode == MEMOIZE ? m->memo.count : operand);
    } else if (opcode == BINGET || opcode == LONG_BINGET) {
        recall(m, operand);
    } else if (opcode == APPEND || opcode == APPENDS || opcode == ADDITEMS) {
        extend(m, PICKLED_LIST, opcode == APPEND ? pop_several(m, 1) : pop_to_mark(m));
    } else if (opcode == SETITEM || opcode == SETITEMS) {
        extend(m, PICKLED_DICT, opcode == SETITEM ? pop_several(m, 2) : pop_to_mark(m));
    } else if (opcode == BUILD) {
        Pickled *state = pop(m);
        top(m)->state = state;
    } else if (opcode == POP) {
        pop(m);
    } else if (opcode == POP_MARK) {
        pop_to_mark(m);
    } else if (opcode != PROTO && opcode != FRAME && !push_constant(m, opcode, operand) &&
               !build_value(m, opcode, operand)) {
        fail(m, format(m->arena, "has the unknown opcode 0x%02X", opcode));
    }
}

Pickled *pickle_read(ArchiveReader *reader, const char *member) {
    Str bytes = reader_member(reader, member);
    Unpickler machine = {reader, reader->arena, member, bytes, bytes};
    while (reader_spend(reader, 1)) {
        uint8_t opcode = (uint8_t)little_endian(take(&machine, 1));
        if (opcode == STOP) {
            Pickled *root = top(&machine);
            return reader->problem ? NULL : root;
        }
        step(&machine, opcode, little_endian(take(&machine, operand_sizes[opcode])));
    }
    return NULL;
}

Str pickled_text(const Pickled *value) {
    bool has_text = pickled_is(value, PICKLED_STRING) || pickled_is(value, PICKLED_GLOBAL) ||
                    pickled_is(value, PICKLED_CALL);
    return has_text ? value->text : STR("");
}

int64_t pickled_int(const Pickled *value) {
    return pickled_is(value, PICKLED_INT) ? value->integer : -1;
}

Pickled *pickled_entry(const Pickled *dict, Str key) {
    for (uint32_t i = 0; pickled_is(dict, PICKLED_DICT) && i < dict->items.count; i += 2)
        if (str_equals(pickled_text(dict->items.items[i]), key))
            return pickled_item(dict, i + 1);
    return NULL;
}
