/* Scripts with which shells complete commands, flags and their values. */
#pragma once

void print_bash_completion(void);
void print_zsh_completion(void);
void print_fish_completion(void);
