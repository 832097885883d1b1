// Matching the templates of log signatures. Nothing backtracks: each literal is taken where it
// first stands after the one before.
#pragma once

#include "rules/catalog.h"

// A text, and a copy in which line ends are spaces, since consoles wrap long messages.
typedef struct {
    Str text, flat;
} Subject;

Subject subject_of(Arena *arena, const char *text);
// Where the match starts, or STR_NOT_FOUND. Captures at either end of the template run to that end
// of the line. `facts` may change even if there is no match.
size_t match_template(Arena *arena, const char *pattern, Subject subject, Facts *facts);
// How much of the template is literal text.
size_t template_weight(const char *pattern);

// Finds, in one pass, the words of signatures that mean a failure wherever they stand.
enum { PHRASE_SLOTS = 4096 };
typedef struct {
    Str phrases[PHRASE_SLOTS]; // Hashed by their first bytes.
} PhraseIndex;

void index_phrases(PhraseIndex *index);
bool has_failure_phrase(const PhraseIndex *index, Str line);
