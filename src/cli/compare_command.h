#pragma once

#include "cli/arguments.h"

void command_compare(const Arguments *arguments, Report *report);
