#pragma once

#include "cli/arguments.h"

void command_reference(const Arguments *arguments, Report *report);
