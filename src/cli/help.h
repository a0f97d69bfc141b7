#pragma once

#include "cli/commands.h"

#include <stdio.h>

void help_overview(FILE *stream);
void help_command(const Command *command);
