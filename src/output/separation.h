/* Colours as the four inks of a press, within the 240% that it allows. A grey is black ink alone. */
#pragma once

#include "base/color.h"
#include "base/document.h"

/* What an ICC profile makes of each colour. */
typedef struct Separation Separation;

/* NULL, with a report, unless the file is a press's profile and the Host can apply it. */
Separation *separation_load(const Host *host, const Node *name, Report *report);
void separation_free(Separation *separation);
GBytes *separation_profile(const Separation *separation);

/* Each from 0 to 1. Without a Separation, it is by subtraction. */
void separate(const Separation *separation, Color color, double inks[4]);
