/* Each of these writes to standard output. */
#pragma once

void print_man_page(void);
/* As Markdown, for docs/keys.md. */
void print_key_tables(void);
