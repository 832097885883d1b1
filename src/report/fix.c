#include "report/report.h"

static Position position_of(const Source *source, const char *at) {
    uint32_t line = line_at(source, at);
    Str before = str_between(source->lines.count ? source_line(source, line).data : at, at);
    if (str_ends_with(before, STR("\n"))) // The end of the file.
        return (Position){line + 1, 1};
    return (Position){line, (uint32_t)utf16_length(before) + 1};
}

// A file may mix its line ends, so the edit's own line decides; the last may have none.
static bool uses_crlf(const Source *source, uint32_t line) {
    for (uint32_t near = line; near >= 1 && near + 2 >= line; near--) {
        Str text = source_line(source, near);
        if (near <= source->lines.count && str_end(text) < str_end(source->text))
            return *str_end(text) == '\r';
    }
    return false;
}

static Replacement make_replacement(Arena *arena, Edit edit) {
    const Source *source = edit.site.source;
    Str marked = edit.site.marked;
    Replacement made = {.start = (size_t)(marked.data - source->text.data),
                        .end = (size_t)(str_end(marked) - source->text.data),
                        .from = position_of(source, marked.data),
                        .to = position_of(source, str_end(marked))};
    bool is_crlf = uses_crlf(source, made.from.line);
    Buf text = {.arena = arena};
    for (const char *at = edit.text; *at; at++) {
        buf_repeat(&text, '\r', is_crlf && *at == '\n' && (at == edit.text || at[-1] != '\r'));
        buf_putc(&text, *at);
    }
    made.text = buf_str(&text);
    if (!path_has_extension(source->path, "ipynb"))
        made.line_end = is_crlf ? "\r\n" : "\n";
    made.starts_at_comma = str_starts_with(marked, STR(","));
    made.ends_at_comma = str_starts_with(str_drop(source->text, made.end), STR(","));
    return made;
}

// The index of the first replacement that does not come before `wanted`.
static uint32_t slot_of(const Fix *fix, const Replacement *wanted) {
    uint32_t low = 0;
    for (uint32_t high = fix->replacements.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        const Replacement *r = &fix->replacements.items[middle];
        if (r->start < wanted->start || (r->start == wanted->start && r->end < wanted->end))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

typedef enum { FREE, SAME, OVERLAPS } Room;

static Room room_for(const Fix *fix, const Replacement *wanted) {
    uint32_t slot = slot_of(fix, wanted);
    if (slot < fix->replacements.count) {
        const Replacement *next = &fix->replacements.items[slot];
        if (next->start == wanted->start && next->end == wanted->end)
            return str_equals(next->text, wanted->text) ? SAME : OVERLAPS;
        if (next->start < wanted->end)
            return OVERLAPS;
    }
    return slot && fix->replacements.items[slot - 1].end > wanted->start ? OVERLAPS : FREE;
}

static void insert(Arena *arena, Fix *fix, Replacement replacement) {
    uint32_t slot = slot_of(fix, &replacement);
    vec_push(arena, &fix->replacements, replacement);
    Replacement *at = &fix->replacements.items[slot];
    memmove(at + 1, at, (fix->replacements.count - 1 - slot) * sizeof *at);
    *at = replacement;
}

static bool is_within(Str part, Str whole) {
    return part.data >= whole.data && str_end(part) <= str_end(whole);
}

Fix make_fix(Arena *arena, Edits edits, uint64_t text_hash) {
    const Source *source = edits.count ? edits.items[0].site.source : NULL;
    if (!source)
        return (Fix){0};
    Fix fix = {str_copy(arena, str_from(source->path)), text_hash};
    for (uint32_t i = 0; i < edits.count; i++) {
        Edit edit = edits.items[i];
        if (edit.site.source != source || !is_within(edit.site.marked, source->text))
            return (Fix){0};
        Replacement made = make_replacement(arena, edit);
        if (room_for(&fix, &made) == FREE) {
            insert(arena, &fix, made);
            continue;
        }
        uint32_t slot = slot_of(&fix, &made);
        Replacement *twin = slot < fix.replacements.count ? &fix.replacements.items[slot] : NULL;
        if (!twin || twin->end != made.start || twin->start != made.end)
            return (Fix){0};
        // Two insertions at one place go in in their order.
        twin->text = str_from(format(arena, "%s%s", twin->text.data, made.text.data));
    }
    return fix;
}

// Two fixes that share only some replacements disagree: each may need its own opening bracket.
bool fix_join(Arena *arena, Fix *fix, const Fix *other) {
    if (!other->path)
        return true;
    if (!fix->path)
        *fix = (Fix){other->path, other->text_hash};
    if (!equals(fix->path, other->path) || fix->text_hash != other->text_hash)
        return false;
    Room room = room_for(fix, &other->replacements.items[0]);
    for (uint32_t i = 1; i < other->replacements.count; i++)
        if (room_for(fix, &other->replacements.items[i]) != room)
            return false;
    for (uint32_t i = 0; room == FREE && i < other->replacements.count; i++)
        insert(arena, fix, other->replacements.items[i]);
    return room != OVERLAPS;
}

void put_fixed(Buf *out, Str text, const Fix *fix, uint32_t first, uint32_t end, size_t from,
               size_t to) {
    for (uint32_t i = first; i < end; i++) {
        const Replacement *replacement = &fix->replacements.items[i];
        buf_add(out, str_drop(str_take(text, replacement->start), from));
        buf_add(out, replacement->text);
        from = replacement->end;
    }
    buf_add(out, str_drop(str_take(text, to), from));
}
