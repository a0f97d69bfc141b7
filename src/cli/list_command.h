#pragma once

#include "cli/arguments.h"

void command_list(const Arguments *arguments, Report *report);
