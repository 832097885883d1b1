#include "read/log/log.h"

static bool contains_any(Str text, const char *const *parts, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (str_contains(text, str_from(parts[i])))
            return true;
    return false;
}

// Removes a dotted name that ends in a class's, and returns that class's. Empty if there is none.
static Str take_class(Str *line) {
    size_t size = 0;
    while (size < line->size && (is_word(line->data[size]) || line->data[size] == '.'))
        size++;
    Str dotted = str_take(*line, size);
    Str name = str_after_last(dotted, '.');
    *line = str_drop(*line, size);
    // C++ exceptions keep names such as "error" under pybind11.
    bool is_class = name.size && ((name.data[0] >= 'A' && name.data[0] <= 'Z') ||
                                  (name.size < dotted.size && str_equals(name, STR("error"))));
    return is_class ? name : STR("");
}

static bool is_named_as_exception(Str name) {
    return (take_suffix(&name, "Error") || take_suffix(&name, "Exception")) && name.size;
}

bool is_class_name(Str word) { return take_class(&word).size && !word.size; }

bool may_be_exception(Str line) {
    Str whole = line;
    Str name = take_class(&line);
    bool is_dotted = name.size && name.data != whole.data;
    if (line.size)
        return name.size && (str_equals(line, STR(":")) || take_prefix(&line, ": "));
    return is_dotted || is_named_as_exception(name) ||
           is_one_of(name, "Exception KeyboardInterrupt StopIteration SystemExit");
}

// The shell's words, and those of C++ for an exception that nothing caught.
static bool is_crash(Str line) {
    size_t job = match_shape(line, "~: line 9: ");
    if (job) {
        line = str_trim(str_drop(line, job));
        line = take_number(&line) ? str_trim(line) : STR("");
    }
    return take_prefix(&line, "Segmentation fault") || take_prefix(&line, "Fatal Python error: ") ||
           take_prefix(&line, "what(): ") || take_prefix(&line, "Killed  ") ||
           str_equals(line, STR("Killed"));
}

bool is_bare_exception(Str line) {
    Str rest = line;
    bool is_summary = take_prefix(&rest, "<class '");
    bool is_ours = str_starts_with(rest, STR("torch.")) || str_starts_with(rest, STR("onnx"));
    Str name = take_class(&rest);
    if (is_summary && !take_prefix(&rest, "'>"))
        return false;
    if (!take_prefix(&rest, ":") || (rest.size && rest.data[0] != ' '))
        return is_crash(line);
    return is_named_as_exception(name) ||
           (is_ours && name.size && rest.size && !str_ends_with(name, STR("Warning"))) ||
           is_one_of(name, "GuardOnDataDependentSymNode InvalidGraph InvalidProtobuf");
}

Str embedded_exception(Str line) {
    size_t start = str_find(line, STR("Error: "));
    if (start == STR_NOT_FOUND)
        return STR("");
    while (start && (is_word(line.data[start - 1]) || line.data[start - 1] == '.'))
        start--;
    Str rest = str_drop(line, start);
    return is_bare_exception(rest) ? rest : STR("");
}

bool is_section_break(Str line) {
    bool is_heading = match_shape(line, "##* ") && !str_equals(line, STR("## Exception summary"));
    return is_heading || take_prefix(&line, "```") || str_equals(line, STR("~~~")) ||
           take_prefix(&line, "====") || take_prefix(&line, "Collecting environment information") ||
           take_prefix(&line, "PyTorch version: ") || take_prefix(&line, "</details>");
}

bool has_log_level(Str line) {
    enum { LONGEST_PREFIX = 120 };
    static const char *const levels[] = {"ERROR", "WARNING", "Exception ignored",
                                         "Exception in thread"};
    return contains_any(str_take(line, LONGEST_PREFIX), levels, countof(levels));
}

bool tells_of_fallback(Str line) {
    static const char *const wordings[] = {"alling back", "etrying", "&&&& PASSED"};
    return contains_any(line, wordings, countof(wordings));
}

// file:line: Category: message
static WarningLine parse_python_warning(Str line) {
    Str rest = line;
    Str before = {0};
    if (!take_until(&rest, "Warning: ", &before))
        return (WarningLine){0};
    Str category = str_after_last(before, ' ');
    Str place = str_take(before, before.size - category.size);
    WarningLine warning = {str_drop(line, place.size)};
    if (!take_suffix(&place, ": "))
        return warning;
    Str digits = str_after_last(place, ':');
    Str file = str_take(place, place.size - digits.size);
    warning.line = take_number(&digits);
    if (warning.line && take_suffix(&file, ":"))
        warning.file = str_starts_with(file, STR("WARNING:")) ? str_after_last(file, ':') : file;
    return warning;
}

WarningLine parse_warning(const Line *line) {
    Str text = str_trim(line->text);
    WarningLine warning = parse_python_warning(text);
    if (warning.file.size || (warning.text.size && warning.text.size == text.size))
        return warning;
    Str rest = text;
    // onnxscript's logger has no prefix.
    bool is_plain = take_prefix(&rest, "WARNING") ||
                    take_prefix(&rest, "Failed to convert the model to the target version");
    return (WarningLine){
        is_plain || (line->level == 'W' && text.size == line->text.size) ? text : STR("")};
}
