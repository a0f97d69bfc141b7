/* The pages of quick-key.pdf: a line for each pupil, and a column for each of their puzzles. */
#pragma once

#include "book/book.h"

typedef struct CodeTable CodeTable;

/* Each line has `per_line` of the puzzles, in turn. It borrows all that it is given. */
CodeTable *code_table_new(const BookSpec *spec, const Design *design, const Puzzle *puzzles, guint count,
                          guint per_line);
void code_table_free(CodeTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CodeTable, code_table_free)

guint code_table_page_count(const CodeTable *table);
Page *code_table_page(const CodeTable *table, guint index);
