/* A template's cover in the user's colours. */
#pragma once

#include "book/template.h"

/* Replaces the ground and the accent wherever the cover has them; for one that is unset, the template's new
 * one is used, if it has any. Words and mazes that would be lost against a new colour turn light or dark. */
void cover_recolor(Template *template, Color ground, Color accent);
