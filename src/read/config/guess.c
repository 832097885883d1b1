#include "read/config/config.h"

enum { LONGEST_WORD = 63 };

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

// Insertions, deletions, replacements and swaps of neighbours.
static size_t edit_distance(Str a, Str b) {
    uint8_t table[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= a.size; i++) {
        for (size_t j = 0; j <= b.size; j++) {
            size_t cost = i + j;
            if (i && j)
                cost = least(least(table[i - 1][j], table[i][j - 1]) + 1,
                             table[i - 1][j - 1] + (size_t)(a.data[i - 1] != b.data[j - 1]));
            if (i > 1 && j > 1 && a.data[i - 1] == b.data[j - 2] && a.data[i - 2] == b.data[j - 1])
                cost = least(cost, table[i - 2][j - 2] + (size_t)1);
            table[i][j] = (uint8_t)cost;
        }
    }
    return table[a.size][b.size];
}

void consider(Guess *guess, const char *name) {
    enum { SHORTEST_PART = 4 };
    Str word = str_from(guess->word);
    Str known = str_from(name);
    if (word.size > LONGEST_WORD || known.size > LONGEST_WORD)
        return;
    size_t distance = edit_distance(word, known);
    bool is_part = least(word.size, known.size) >= SHORTEST_PART &&
                   (str_contains(known, word) || str_contains(word, known));
    if ((is_part || distance * 3 <= word.size) && (!guess->best || distance < guess->distance))
        *guess = (Guess){guess->word, name, distance};
}

const char *did_you_mean(Arena *arena, Guess guess) {
    return guess.best ? format(arena, "; did you mean '%s'?", guess.best) : "";
}
