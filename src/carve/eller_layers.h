#pragma once

#include "carve/carver.h"

/* Eller's algorithm on a grid that is not a plain rectangle. */
void carve_eller_layers(const Carver *given);
