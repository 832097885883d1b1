// The formats of a report.
#pragma once

#include "report/report.h"

#include <jansson.h>

// diff.c: a fix as a unified diff, which `git apply` and `patch -p1` take.

// The file's `bytes` are `mark` bytes of byte-order mark, and then the text that the fix is for.
void write_diff(Buf *out, const Fix *fix, Str bytes, size_t mark);

// github.c: the report as GitHub's workflow commands, which become annotations, and then as text
// for the log.

void write_github(Buf *out, const Report *report);

// gitlab.c: the report as GitLab's Code Quality JSON.

void write_gitlab(Buf *out, const Report *report);

// json.c: writing a large JSON document piece by piece.

// Writes the value as it would stand `depth` levels down, and releases it.
void put_json(Buf *out, json_t *value, size_t depth);

// prose.c: a result as one paragraph, for the formats that show nothing else for sure.

// The help of one statement, without the lines that an earlier one has given.
Strings new_help(Arena *arena, const Result *result, uint32_t index);
// The problem, the remedy and the node.
const char *result_text(Arena *arena, const Result *result);

// rule_page.c: what `explain` and `rules` print, and the help that SARIF carries.

// Ours, then the team's that the report holds.
void write_rule_list(Buf *out, const Report *report);
void write_rule_page(Buf *out, const Rule *rule);
const char *rule_markdown(Arena *arena, const Rule *rule);

// sarif.c: the report as SARIF 2.1.0. docs/contributing/sarif.md gives the reason for each choice.

void write_sarif(Buf *out, const Report *report);
// What the report leaves out, in words, or NULL.
const char *sarif_cut(Arena *arena, const Report *report);
// A fix for each result, such that they can be applied one by one in any order.
Fix *quick_fixes(Arena *arena, const Report *report);

// summary.c: what a run exported and verified, as Markdown for the page of a GitHub job.

void write_job_summary(Buf *out, const Report *report);
// Markdown that shows the text as it is, but for its `code spans`.
const char *markdown_text(Arena *arena, const char *text);

// text.c: the report as a person reads it.

void write_text(Buf *out, const Report *report, bool colour);
// "2 errors (PyTorch 2.13, ...)"
const char *last_line(Arena *arena, const Report *report);
