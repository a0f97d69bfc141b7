/* Lists and ramps that several entries take from the top level. */
#pragma once

#include "plan/entry.h"

/* Sets the `turns` of one reader's entries: the whole book's, or one pupil's. */
void turns_set(const Edition *edition, Entry *entries, guint count);
/* In an edition where such a list begins again in each entry, warns of each that would otherwise run on. */
void turns_warn(const Edition *edition, const Entry *entries, guint count, Report *report);
