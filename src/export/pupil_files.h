#pragma once

#include "lists/roster.h"

/* The name, without an ending, of the file for one pupil's sheets. Whatever the pupil is called, it is one
 * visible file on any system, and no classmate has the same. */
char *pupil_file_name(const Roster *roster, const Pupil *pupil);
