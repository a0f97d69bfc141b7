/* Descriptions of the commands and keys for other programs, each written to standard output. */
#pragma once

void print_man_page(void);
void print_key_tables(void); /* as Markdown */
void print_schema(void);
void print_bash_completion(void);
void print_zsh_completion(void);
void print_fish_completion(void);

const char *reference_choices(int index);
