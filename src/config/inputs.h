/* What a config's keys name: shapes and pictures, each loaded once however many entries use it. */
#pragma once

#include "config/settings.h"

typedef struct Inputs Inputs;

Inputs *inputs_new(const Host *host, Fonts *fonts);
/* Fills in what the entry's keys name, or marks it faulty. */
void inputs_load(Inputs *inputs, Settings *entry, Report *report);
/* The same for the keys of the whole book. */
void inputs_load_book(Inputs *inputs, Settings *top, Report *report);
/* NULL for no name, for `none`, or with a report. */
const Drawing *inputs_picture(Inputs *inputs, const Node *name, Report *report);
void inputs_free(Inputs *inputs);
