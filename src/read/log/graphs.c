#include "read/log/log.h"
#include "read/program/program.h"
#include "read/torchscript/torchscript.h"

static ListingKind kind_started_by(Str text) {
    if (str_ends_with(text, STR("ExportedProgram:")))
        return LISTING_PROGRAM;
    size_t offset = str_find(text, STR("graph("));
    if (offset == STR_NOT_FOUND || (offset && is_word(text.data[offset - 1])))
        return LISTING_NONE;
    Str rest = str_drop(text, offset + strlen("graph("));
    bool is_graph = take_prefix(&rest, "%") ||
                    (str_equals(rest, STR("):")) && !str_contains(text, STR("def ")));
    return is_graph ? LISTING_TORCHSCRIPT : LISTING_NONE;
}

void close_listing(Listings *listings) {
    GraphListing listing = listings->open;
    listings->open = (GraphListing){0};
    if (!listing.kind || listing.is_translated)
        return;
    for (uint32_t i = 0; i < listings->kept.count; i++)
        if (listings->kept.items[i].hash == listing.hash)
            return;
    if (listings->kept.count == LIMIT_LOG_GRAPHS ||
        (listings->kept_bytes + listing.bytes) >> 20 >= LIMIT_LOG_GRAPH_MIB) {
        note_abridged(listings->keeper->log, listing.first_line);
        return;
    }
    listings->kept_bytes += listing.bytes;
    vec_push(listings->keeper->arena, &listings->kept, listing);
}

// A whole TorchScript graph goes on only with the sections of its forks.
static bool continues(const GraphListing *listing, Str text) {
    if (listing->is_whole)
        return !text.size || str_starts_with(text, STR("with "));
    bool starts_another = kind_started_by(text) && !str_starts_with(text, STR("with "));
    return !starts_another && !is_traceback_heading(text) && !is_bare_exception(text) &&
           !str_starts_with(text, STR("```")) && !str_starts_with(text, STR("[torch.onnx]"));
}

static void extend(GraphListing *listing, Str text) {
    listing->count++;
    listing->bytes += text.size + 1;
    listing->hash = listing->hash * 31 + str_hash(text);
    const char *last = listing->kind == LISTING_PROGRAM ? "Range constraints:" : "return (";
    if (text.size)
        listing->is_whole = str_starts_with(text, str_from(last));
}

bool list_line(Listings *listings, const Line *line, Str previous, LogPosition start) {
    GraphListing *open = &listings->open;
    Str text = str_trim(line->text);
    if (open->kind && !continues(open, text))
        close_listing(listings);
    ListingKind kind = open->kind ? LISTING_NONE : kind_started_by(text);
    if (kind)
        *open = (GraphListing){kind, start, line->number,
                               .is_translated =
                                   str_contains(previous, STR("Graph we tried to export")) ||
                                   str_contains(text, STR("graph being constructed"))};
    if (open->kind)
        extend(open, text);
    return open->kind != LISTING_NONE;
}

static Str text_of(Arena *arena, const GraphListing *listing) {
    LogLines lines = lines_from(arena, listing->start);
    Buf text = {.arena = arena};
    Line line;
    for (uint32_t i = 0; i < listing->count && next_line(&lines, &line); i++) {
        buf_add(&text, line.text);
        buf_putc(&text, '\n');
    }
    return buf_str(&text);
}

// A graph is printed before its failure, but a buffer may hold it back until the program ends.
static Setup setup_at(const Log *log, uint32_t line) {
    for (uint32_t i = 0; i < log->failures.count; i++)
        if (log->failures.items[i].last_line >= line || i + 1 == log->failures.count)
            return setup_or(failure_setup(&log->failures.items[i]), log->setup);
    return log->setup;
}

static void adopt(Graph *graph, const Log *log, uint32_t offset) {
    graph->input_line += offset;
    for (uint32_t i = 0; i < graph->nodes.count; i++)
        graph->nodes.items[i]->input_line += offset;
    Setup setup = setup_at(log, graph->input_line);
    setup.exporter = EXPORTER_UNSPECIFIED;
    graph->setup = setup_or(graph->setup, setup);
    if (log->newest_release &&
        (!graph->newest_release || log->newest_release < graph->newest_release))
        graph->newest_release = log->newest_release;
}

void read_listings(Arena *arena, const Listings *listings, Input *input) {
    Log *log = listings->keeper->log;
    for (uint32_t i = 0; i < listings->kept.count; i++) {
        const GraphListing *listing = &listings->kept.items[i];
        Input part = {.kind = INPUT_UNDERSTOOD, .text = text_of(arena, listing)};
        (listing->kind == LISTING_PROGRAM ? printed_read : torchscript_read)(arena, &part);
        for (uint32_t j = 0; j < part.graphs.count; j++) {
            adopt(part.graphs.items[j], log, listing->first_line - 1);
            vec_push(arena, &input->graphs, part.graphs.items[j]);
        }
        if (part.damage.cause && log->failures.count) {
            log->cut_graph_line = listing->first_line;
        } else if (part.damage.cause && !input->damage.cause) {
            input->kind = part.kind;
            input->damage =
                (Damage){part.damage.cause, .line = part.damage.line + listing->first_line - 1};
        }
    }
}
