/* What is worth knowing of a user's SVG before the Host spends time on it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { MOST_SVG_COPIES = 500000 };

/* <use> within <use> multiplies, and can keep a Host busy for minutes. False for a file that needs a fuller
 * reader of XML. */
bool svg_has_too_many_copies(GBytes *svg);
