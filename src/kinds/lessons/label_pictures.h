/* The pictures that labels ask for. A label may end in "picture:NAME", which names one of the library or a
 * file, or in "clock:3:15". */
#pragma once

#include "puzzle/material.h"
#include "puzzle/source.h"

/* Adds to the material the picture that the label asks for, if it does. A label that is just the name of a
 * picture's file asks for that. */
void label_load_picture(const PuzzleSource *source, Material *material, const char *label, Place place,
                        Report *report);
/* False unless the label asks for a clock. */
bool label_read_clock(const char *label, int *hours, int *minutes);
/* The words of a label that has a picture or a clock. They may be "". */
char *label_caption(const char *label);
