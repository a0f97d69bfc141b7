/* A spreadsheet whose headings are keys, as the entries of `mazes`. */
#pragma once

#include "config/specs.h"

/* Reads the file that `rows` names, and sets the config's `mazes` and `row_notes`. */
void rows_read(const Host *host, Config *config, Report *report);
