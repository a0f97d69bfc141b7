#pragma once

#include "base/random.h"

#include <glib.h>

/* One that an early reader might take for the letter. It may be the letter itself, or no letter. Released
 * mazes depend on what it gives. */
gunichar look_alike(gunichar letter, Random *random);
