#pragma once

#include "cli/commands.h"

#include <stdio.h>

void help_overview(FILE *stream);
void help_command(const Command *command);
void help_keys(void);
/* What a key means, takes and defaults to, as one sentence or so. */
char *describe_key(const Field *key);
