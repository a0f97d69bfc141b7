/* Formats as callers name them. */
#pragma once

#include "export/formats.h"

/* OUTPUT_COUNT, with a report, unless it is a format of one maze. */
Output output_named(const char *name, Report *report);
