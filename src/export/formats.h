/* The table of formats. */
#pragma once

#include "export/format.h"

/* Each is named by output_choices, which is also its files' extension. NULL if only a whole book has one. */
extern const Format *const FORMATS[OUTPUT_COUNT];

bool format_is_cut_file(const Format *format, const MazeView *view);
GBytes *format_encode(const Format *format, const MazeView *view, Report *report);

/* Each of these reports why the format cannot show one maze, or those of any entry. */
bool format_suits(const Format *format, const Recipe *recipe, Report *report);
void format_check_entries(const Format *format, const Plan *plan, Report *report);
