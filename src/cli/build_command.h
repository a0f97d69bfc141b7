#pragma once

#include "cli/arguments.h"

void command_build(const Arguments *arguments, Report *report);
void command_check(const Arguments *arguments, Report *report);
