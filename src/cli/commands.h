#pragma once

#include "cli/arguments.h"

typedef struct {
    const char *name;
    void (*run)(const Arguments *arguments, Report *report);
    unsigned options;
    guint least_operands, most_operands;
    const char *usage, *summary, *details, *examples;
} Command;

/* Ends with a NULL name. */
extern const Command COMMANDS[];
const char *command_choices(int index);

void command_build(const Arguments *arguments, Report *report);
void command_check(const Arguments *arguments, Report *report);
void command_maze(const Arguments *arguments, Report *report);
void command_compare(const Arguments *arguments, Report *report);
void command_init(const Arguments *arguments, Report *report);
void command_list(const Arguments *arguments, Report *report);
void command_reference(const Arguments *arguments, Report *report);

/* Runs a command line, without the program's name, and gives the exit status. */
int run_command_line(char **words);
