#include "read/archive/archive.h"

Origins read_origins(ArchiveReader *reader, const char *member) {
    Pickled *root = zip_find(reader->zip, member) ? pickle_read(reader, member) : NULL;
    Origins origins = {.ranges = root};
    if (str_equals(pickled_text(pickled_item(root, 0)), STR("FORMAT_WITH_STRING_TABLE")))
        origins = (Origins){.ranges = pickled_item(root, 2), .strings = pickled_item(root, 1)};
    if (origins.ranges)
        origins.by_range = arena_array(reader->arena, CodeOrigin *, origins.ranges->items.count);
    return origins;
}

static Str string_of(const Origins *origins, const Pickled *value) {
    bool is_number = pickled_is(value, PICKLED_INT);
    return pickled_text(is_number ? pickled_item(origins->strings, (uint64_t)value->integer)
                                  : value);
}

// With a string table, a text is a list of the numbers of its lines.
static Str text_of(ArchiveReader *reader, const Origins *origins, const Pickled *value) {
    if (!pickled_is(value, PICKLED_LIST))
        return string_of(origins, value);
    Buf text = {.arena = reader->arena};
    for (uint32_t i = 0; i < value->items.count; i++) {
        Str line = string_of(origins, value->items.items[i]);
        if (!reader_spend(reader, 1 + line.size / BYTES_PER_STEP))
            break;
        buf_add(&text, line);
    }
    return buf_str(&text);
}

// frame: file "(" line "): " function
static bool parse_frame(ArchiveReader *reader, Str text, Frame *frame) {
    FrameText parts = {0};
    if (!split_frame(text, '(', STR("): "), &parts))
        return false;
    *frame = (Frame){reader_keep(reader, parts.file), (uint32_t)parts.line,
                     .function = reader_keep(reader, parts.function)};
    return true;
}

static Stack parse_stack(ArchiveReader *reader, Str text) {
    Stack stack = {0};
    for (Frame frame; text.size && reader_spend(reader, 1) &&
                      parse_frame(reader, str_split(&text, '\n'), &frame);)
        vec_push(reader->arena, &stack, frame);
    return stack;
}

// source: (text, file, first line)
static Excerpt *excerpt_of(ArchiveReader *reader, const Origins *origins, Pickled *source) {
    if (source->meaning)
        return (Excerpt *)source->meaning;
    Excerpt *excerpt = arena_new(reader->arena, Excerpt);
    Str file = string_of(origins, pickled_item(source, 1));
    int64_t line = pickled_int(pickled_item(source, 2));
    excerpt->text = text_of(reader, origins, pickled_item(source, 0));
    if (reader_spend(reader, excerpt->text.size / BYTES_PER_STEP))
        excerpt->traced = parse_stack(reader, excerpt->text);
    if (file.size && file.data[0] != '<' && line > 0 && line < INT32_MAX) {
        excerpt->file = reader_keep(reader, file);
        excerpt->first_line = (uint32_t)line;
    }
    source->meaning = excerpt;
    return excerpt;
}

CodeOrigin origin_in(ArchiveReader *reader, Excerpt *excerpt, const char *at) {
    CodeOrigin origin = {.excerpt = excerpt, .at = at};
    Frame frame = {excerpt->file, excerpt->first_line};
    if (!reader_spend(reader, (size_t)(at - excerpt->text.data) / BYTES_SCANNED_PER_STEP))
        return origin;
    Str rest = excerpt->text, line = str_split(&rest, '\n');
    for (; rest.size && rest.data <= at; frame.line++)
        line = str_split(&rest, '\n');
    frame.column = (uint32_t)(at - line.data);
    frame.code = reader_keep(reader, line);
    vec_push(reader->arena, &origin.stack, frame);
    return origin;
}

// range: (source, start, end)
static CodeOrigin read_range(ArchiveReader *reader, const Origins *origins, const Pickled *range) {
    Pickled *source = pickled_item(range, 0);
    if (!source)
        return (CodeOrigin){0};
    Excerpt *excerpt = excerpt_of(reader, origins, source);
    uint64_t start = (uint64_t)pickled_int(pickled_item(range, 1));
    if (excerpt->traced.count || !excerpt->file || start >= excerpt->text.size)
        return (CodeOrigin){excerpt->traced};
    return origin_in(reader, excerpt, excerpt->text.data + start);
}

static CodeOrigin nth_origin(ArchiveReader *reader, Origins *origins, uint32_t index) {
    CodeOrigin **known = &origins->by_range[index];
    if (!*known) {
        *known = arena_new(reader->arena, CodeOrigin);
        **known =
            read_range(reader, origins, pickled_item(pickled_item(origins->ranges, index), 1));
    }
    return **known;
}

static uint32_t ranges_up_to(const Origins *origins, size_t offset) {
    uint32_t low = 0, high = origins->ranges ? origins->ranges->items.count : 0;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (pickled_int(pickled_item(pickled_item(origins->ranges, middle), 0)) <= (int64_t)offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

CodeOrigin origin_at(ArchiveReader *reader, Origins *origins, size_t offset) {
    uint32_t count = ranges_up_to(origins, offset);
    return count ? nth_origin(reader, origins, count - 1) : (CodeOrigin){0};
}

Excerpt *function_excerpt(ArchiveReader *reader, Origins *origins, size_t start, size_t end) {
    uint32_t last = ranges_up_to(origins, end);
    for (uint32_t i = ranges_up_to(origins, start); i < last && reader_spend(reader, 1); i++) {
        CodeOrigin origin = nth_origin(reader, origins, i);
        if (origin.stack.count)
            return origin.excerpt;
    }
    return NULL;
}

bool excerpt_mentions(ArchiveReader *reader, Excerpt *excerpt, Str name) {
    for (Str rest = excerpt->words.count ? STR("") : excerpt->text; rest.size;) {
        size_t size = 0;
        while (size < rest.size && (is_word(rest.data[size]) || rest.data[size] & 0x80))
            size++;
        map_add(reader->arena, &excerpt->words, str_take(rest, size));
        rest = str_drop(rest, size + 1);
    }
    return map_get(&excerpt->words, name);
}
