/* What each command takes and does, in words. dispatch.c runs them. */
#pragma once

#include "cli/arguments.h"

enum {
    COMMAND_BUILD,
    COMMAND_CHECK,
    COMMAND_MAZE,
    COMMAND_COMPARE,
    COMMAND_INIT,
    COMMAND_LIST,
    COMMAND_REFERENCE,
    COMMAND_COUNT
};

typedef struct {
    const char *name;
    unsigned options;
    guint least_operands, most_operands;
    const char *usage, *summary, *details, *examples;
} Command;

/* Ends with a NULL name. */
extern const Command COMMANDS[];
const char *command_choices(int index);

/* What `reference` can print. */
enum { REFERENCE_MAN, REFERENCE_MARKDOWN, REFERENCE_SCHEMA, REFERENCE_BASH, REFERENCE_ZSH, REFERENCE_FISH };
const char *reference_choices(int index);
