#pragma once

#include "grid/rim.h"

/* Removes the cells of which too little is inside the shape. Their neighbours take their room. */
void slivers_remove(Rim *rim);
