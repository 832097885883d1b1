// The tables of cli/interface.c, written for people and for shells.
#pragma once

#include "cli/cli.h"

void write_help(Buf *out);
void write_man_page(Buf *out);
void write_markdown(Buf *out);

void write_bash_completions(Buf *out);
void write_zsh_completions(Buf *out);
void write_fish_completions(Buf *out);
