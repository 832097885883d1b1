#include "read/log/log.h"

enum { NARROWEST = 40, WIDEST = 400, SAMPLE_BYTES = 256 << 10 };

static Str take_row(Str *rest) {
    Str row = str_split(rest, '\n');
    take_suffix(&row, "\r");
    return row;
}

static size_t width_of(Str row) {
    size_t count = 0;
    for (size_t i = 0; i < row.size; i++)
        count += (row.data[i] & 0xc0) != 0x80;
    return count;
}

static size_t first_word_size(Str row) { return str_split(&row, ' ').size; }

// A row that a console has cut in mid-line may start with a space or two.
static bool must_start_line(Str row) {
    Str text = str_trim(row);
    return !text.size || indent_of(row) > 2 || str_starts_with(row, STR("  %")) ||
           str_starts_with(row, STR("  - ")) || str_starts_with(text, STR("File \"")) ||
           str_equals(text, STR("File")) || str_starts_with(text, STR("[torch.onnx]")) ||
           str_starts_with(text, STR("```")) || is_traceback_heading(text) ||
           match_shape(row, "9-9-9") || match_shape(row, "[9/9/9") ||
           match_shape(str_drop(row, 1), "9 9:9:9");
}

static bool looks_like_start(Str row) {
    return must_start_line(row) || indent_of(row) > 1 || str_starts_with(row, STR("- ")) ||
           str_starts_with(row, STR("Caused by: ")) || is_bare_exception(row) ||
           is_section_break(row) || has_carrier_prefix(row) ||
           parse_warning(&(Line){row}).file.size;
}

static bool leaves_no_room(Str row, Str next, size_t width) {
    return row.size + 1 + first_word_size(next) > width;
}

// Rows of progress bars and tables are all of one width too.
static bool tells_of_trouble(Str row) {
    return str_contains(row, STR(".py")) || str_contains(row, STR("Error")) ||
           str_contains(row, STR("Warning")) || str_contains(row, STR("aten::")) ||
           str_equals(str_trim(row), STR("File"));
}

static bool is_cut_warning(Str row, Str next) {
    return str_contains(row, STR("Warning:")) ||
           (str_contains(row, STR(".py")) &&
            str_contains(str_take(next, NARROWEST), STR("ning: ")));
}

// The rows are wrapped if several run up to the widest one's end, and the next goes on from there.
// `is_certain` says that one of them is known to be cut.
static LineWrap measure_rows(Str rows, bool is_certain) {
    size_t width = 0;
    for (Str rest = rows; rest.size && width <= WIDEST;) {
        Str row = take_row(&rest);
        width = row.size > width && width_of(row) > width ? width_of(row) : width;
    }
    if (width < NARROWEST || width > WIDEST)
        return (LineWrap){0};
    bool is_message_alone = !str_contains(rows, STR("File \""));
    size_t count = 0, full = 0, ragged = 0;
    bool has_trouble = false;
    Str latest = STR("");
    for (Str row = take_row(&rows), next; rows.size; row = next) {
        next = take_row(&rows);
        if (!leaves_no_room(row, next, width) || looks_like_start(next) || str_equals(row, latest))
            continue;
        count++;
        full += row.size >= width;
        ragged += row.size + 1 < width;
        has_trouble |= tells_of_trouble(row);
        // The line after a warning is its code, which is indented.
        is_certain |= is_cut_warning(row, next);
        latest = row;
    }
    enum { ENOUGH_ROWS = 6 };
    LineWrap wrap = {width, .keeps_words = ragged * 3 > count};
    wrap.is_unsure = !wrap.keeps_words && count < ENOUGH_ROWS &&
                     (full < count || count < (is_message_alone ? 3 : 2));
    bool is_wrapped = is_certain || (has_trouble && count >= (wrap.keeps_words ? 3 : 2));
    return is_wrapped ? wrap : (LineWrap){0};
}

static Str up_to(Str text, const char *end) {
    text = str_take(text, SAMPLE_BYTES);
    return str_take(text, str_find(text, str_from(end)));
}

LineWrap measure_wrapping(Str text) { return measure_rows(up_to(text, "\n```"), false); }

// File "model.py", line 6, in forward
static bool is_cut_frame(Str text) {
    if (!take_prefix(&text, "File") || (text.size && !take_prefix(&text, " \"")))
        return false;
    Str file = {0};
    if (!take_until(&text, "\", line ", &file) || !take_number(&text))
        return true;
    return text.size && str_starts_with(STR(", in"), text);
}

// In a report, only a block of code or a traceback amid longer lines of prose may be wrapped.
static void measure_again(LogPosition *at, Str row, Str text) {
    enum { PARAGRAPH_BYTES = 2000 };
    Str from_here = str_between(row.data, str_end(at->rest));
    if (str_starts_with(text, STR("```")))
        at->wrapping = measure_wrapping(str_starts_with(at->rest, STR("```")) ? STR("") : at->rest);
    else if (!at->wrapping.width && is_cut_frame(text))
        at->wrapping =
            measure_rows(up_to(up_to(str_take(from_here, PARAGRAPH_BYTES), "\n\n"), "\n```"), true);
}

// What stood between the row and the next, if they were one line; else NULL.
static const char *lost_between(LineWrap wrapping, Str row, Str next) {
    if (!leaves_no_room(row, next, wrapping.width) || width_of(row) > wrapping.width)
        return NULL;
    // Templates take a line break for a space or for nothing.
    if (wrapping.is_unsure)
        return looks_like_start(next) ? NULL : "\n";
    bool is_full = row.size >= wrapping.width;
    if (!wrapping.keeps_words) {
        // A paste loses the space that a row ends in.
        bool is_cut = row.size + 1 >= wrapping.width;
        bool is_code = indent_of(row) > 2;
        if (!is_cut || (is_code || !is_full ? looks_like_start(next) : must_start_line(next)))
            return NULL;
        return is_full || str_ends_with(row, STR(" ")) ? "" : " ";
    }
    if (str_ends_with(str_trim(row), STR(":")) ? must_start_line(next) : looks_like_start(next))
        return NULL;
    // A word that is longer than a row is cut all the same.
    bool is_in_word =
        is_full && str_after_last(row, ' ').size + first_word_size(next) > wrapping.width;
    return is_in_word || str_ends_with(row, STR(" ")) ? "" : " ";
}

Str join_wrapped(LogPosition *at, Str row, Str text, Buf *out) {
    if (at->left_in_line)
        return row;
    measure_again(at, row, text);
    LineWrap wrapping = at->wrapping;
    if (!wrapping.width)
        return row;
    // Frames and graphs are parsed, so they must be on one line again.
    wrapping.is_unsure &= !str_starts_with(text, STR("File")) && !str_contains(text, STR("%"));
    out->size = 0;
    while (out->size < LIMIT_LOG_LINE) {
        Str rest = at->rest;
        Str next = take_row(&rest);
        const char *lost = lost_between(wrapping, row, next);
        if (!lost)
            break;
        buf_add(out, row);
        buf_puts(out, lost);
        row = next;
        at->rest = rest;
        at->number++;
    }
    if (!out->size)
        return row;
    buf_add(out, row);
    return buf_str(out);
}
