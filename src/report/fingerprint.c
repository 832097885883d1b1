#include "report/report.h"

#include <inttypes.h>

static bool is_letter(char c) { return is_word(c) || (unsigned char)c >= 0x80; }

const char *stable_words(Arena *arena, const char *text) {
    Buf words = {.arena = arena};
    for (const char *at = text; *at; at += *at != '\0') {
        const char *start = at;
        while (is_letter(*at))
            at++;
        bool is_folder = *at == '/';
        bool is_random = is_digit(*start) || starts_with(start, "tmp");
        if (at > start && !is_folder && !is_random) {
            buf_separate(&words, " ");
            buf_add(&words, str_between(start, at));
        }
    }
    return buf_text(&words);
}

// A node is known by its operator, since each export names its values anew.
void identify_statement(Arena *arena, Statement *statement, const Finding *finding) {
    const Message *message = &messages[finding->message];
    const Facts *facts = &finding->facts;
    if (facts->exception && strstr(message->text, "{exception}"))
        statement->exception = stable_words(arena, facts->exception);
    Buf subject = {.arena = arena};
    const char *const of_node[] = {statement->op};
    const char *const of_other[] = {message->name, facts->op, facts->name, facts->type};
    for (size_t i = 0; i < (finding->node ? countof(of_node) : countof(of_other)); i++) {
        const char *part = finding->node ? of_node[i] : of_other[i];
        buf_printf(&subject, "%s\n", str_after_last(str_from(part ? part : ""), '/').data);
    }
    statement->subject = buf_text(&subject);
    statement->nodes = 1 + finding->other_subjects.count;
}

static const char *whole_line(Arena *arena, const Place *place) {
    const char *line = format(arena, "%s%s%s", place->before, place->marked, place->after);
    return str_copy(arena, str_trim(str_from(line)));
}

// A line of IR is full of value numbers, so there the node's module stands for it.
static const char *module_of(Arena *arena, const Statement *statement) {
    return str_copy(arena, str_trim(str_from(statement->module ? statement->module : "")));
}

static uint64_t result_hash(Arena *arena, const Result *result, const char *path) {
    uint64_t op_hashes = 0; // Of all that were merged, in any order.
    for (uint32_t i = 0; i < result->statements.count; i++) {
        const char *op = result->statements.items[i].op;
        op_hashes += str_hash(str_from(op ? op : ""));
    }
    const char *where = result->is_in_source ? whole_line(arena, &result->place)
                                             : module_of(arena, &result->statements.items[0]);
    return str_hash(str_from(
        format(arena, "%s\n%s\n%" PRIx64 "\n%s", result->rule->id, path, op_hashes, where)));
}

const char *fingerprint_at(Arena *arena, const Result *result, const char *path) {
    return format(arena, "%016" PRIx64 ":%zu", result_hash(arena, result, path),
                  result->occurrence);
}

// A notebook's line is JSON, which changes with the lines around it.
const char *problem_hash(Arena *arena, const Result *result, const Statement *statement,
                         const char *path) {
    const char *where = module_of(arena, statement);
    if (result->is_in_source)
        where = result->cell_line ? result->cell_line : whole_line(arena, &result->place);
    const char *description =
        format(arena, "%s\n%s\n%s\n%s%s", result->rule->id, path, where, statement->subject,
               statement->exception ? statement->exception : "");
    return format(arena, "%016" PRIx64, str_hash(str_from(description)));
}

static const char *list_problems(Arena *arena, const Result *result) {
    Buf list = {.arena = arena};
    for (uint32_t i = 0; i < result->statements.count; i++) {
        const Statement *statement = &result->statements.items[i];
        buf_separate(&list, " ");
        buf_printf(&list, "%s*%zu", problem_hash(arena, result, statement, result->place.path),
                   statement->nodes);
    }
    return buf_text(&list);
}

void fingerprint_results(Report *report) {
    Arena *arena = report->arena;
    Map last_of_kind = {0};
    for (uint32_t i = 0; i < report->results.count; i++) {
        Result *result = report->results.items[i];
        uint64_t hash = result_hash(arena, result, result->place.path);
        Str kind = str_from(format(arena, "%016" PRIx64, hash));
        const Result *previous = map_get(&last_of_kind, kind);
        map_put(arena, &last_of_kind, kind, result);
        result->occurrence = previous ? previous->occurrence + 1 : 1;
        result->fingerprint = format(arena, "%s:%zu", kind.data, result->occurrence);
        result->problems = list_problems(arena, result);
    }
}
