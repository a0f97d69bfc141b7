/* Tells the lines of a class list that are not pupils: titles, totals, and the message round a pasted list.
 */
#pragma once

#include "lists/reading.h"

typedef enum { TITLE_NO, TITLE_PERHAPS, TITLE_YES } TitleVerdict;

/* Of a line that stands above all the pupils. */
TitleVerdict roster_judge_title(const Reading *reading, guint index);
/* Skips what is no pupil whatever the columns hold. False, with a report, if the list's end is in doubt. */
bool roster_skip_remarks(const Reading *reading);
/* Skips the rows whose `meaning`, which is the name in them, is that of a total or the like. */
void roster_skip_totals(const Reading *reading);
/* For a gradebook's rows whose words are not known: those at either end that are unlike the pupils'. */
void roster_warn_of_odd_ends(const Reading *reading);
