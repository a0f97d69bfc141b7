/* For JSON that is written straight into a string. */
#pragma once

#include <glib.h>

/* Adds a comma, unless an array has just begun. */
void json_begin_item(GString *out);
/* Quoted and escaped. */
void json_append_string(GString *out, const char *text);
