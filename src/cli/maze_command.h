#pragma once

#include "cli/arguments.h"

void command_maze(const Arguments *arguments, Report *report);
