#include "read/program/program.h"

typedef struct {
    Str text;
    size_t indent;
} Peeked;

static void skip_line(ListingCursor *c) {
    str_split(&c->rest, '\n');
    c->line++;
}

// The next line that is not blank. Empty at the end of the text.
static Peeked peek_line(ListingCursor *c) {
    for (; c->rest.size; skip_line(c)) {
        Str rest = c->rest;
        Str text = str_trim(str_split(&rest, '\n'));
        if (text.size)
            return (Peeked){text, (size_t)(text.data - c->rest.data)};
    }
    return (Peeked){STR("")};
}

static bool starts_class(Str line) {
    return str_starts_with(line, STR("class ")) && str_ends_with(line, STR("(torch.nn.Module):"));
}

static void read_body(ListingCursor *c, ProgramListing *listing, size_t indent) {
    Stack stack = {0};
    for (Peeked line = peek_line(c); line.indent > indent && !listing->is_whole;
         line = peek_line(c)) {
        if (str_starts_with(line.text, STR("# File: ")) ||
            str_starts_with(line.text, STR("# No stack")))
            stack = read_file_comment(c->arena, line.text);
        else if (line.text.data[0] != '#')
            vec_push(c->arena, &listing->statements, ((ListedLine){line.text, c->line, stack}));
        listing->is_whole = str_starts_with(line.text, STR("return "));
        skip_line(c);
    }
}

// class := "class" name "(torch.nn.Module):" ["def forward(" ... body] class*
static ProgramListing *read_class(ListingCursor *c, int depth) {
    Peeked heading = peek_line(c);
    ProgramListing *listing = arena_new(c->arena, ProgramListing);
    Str name = str_drop(heading.text, strlen("class "));
    listing->name = str_split(&name, '(');
    listing->head.number = c->line;
    skip_line(c);
    Peeked line = peek_line(c);
    if (str_starts_with(line.text, STR("def forward("))) {
        listing->head = (ListedLine){line.text, c->line};
        skip_line(c);
        read_body(c, listing, line.indent);
    }
    for (line = peek_line(c);
         line.indent > heading.indent && starts_class(line.text) && depth < LIMIT_TEXT_NESTING;
         line = peek_line(c))
        vec_push(c->arena, &listing->children, read_class(c, depth + 1));
    return listing;
}

// The user's own classes, and the graphs of torch.compile, call Python functions instead.
static bool calls_operators(const ProgramListing *listing) {
    uint32_t calls = 0;
    uint32_t operators = 0;
    bool is_generated = false;
    for (uint32_t i = 0; i < listing->statements.count; i++) {
        Str text = listing->statements.items[i].text;
        calls += str_contains(text, STR(");  "));
        operators += str_contains(text, STR(" = torch.ops.aten."));
        is_generated |= calls || str_contains(text, STR("\" = torch.ops."));
    }
    return is_generated && operators * 2 > calls;
}

ProgramListing *next_listing(ListingCursor *c) {
    bool is_announced = false;
    for (Peeked line = peek_line(c); line.text.size; line = peek_line(c)) {
        if (starts_class(line.text)) {
            ProgramListing *listing = read_class(c, 0);
            if (is_announced || calls_operators(listing))
                return listing;
        } else {
            skip_line(c);
        }
        is_announced = str_ends_with(line.text, STR("ExportedProgram:"));
    }
    return NULL;
}
