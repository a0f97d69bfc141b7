#pragma once

#include "cli/arguments.h"

void command_init(const Arguments *arguments, Report *report);
