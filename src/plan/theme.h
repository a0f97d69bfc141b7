/* A theme, with its pictures loaded. docs/themes.md gives the format. */
#pragma once

#include "plan/inputs.h"
#include "scene/scene.h"

typedef struct Theme Theme;

/* NULL, with a report, if it is faulty. The document and the inputs must outlive it. */
Theme *theme_load(const Document *document, const char *language, Inputs *inputs, Report *report);
void theme_free(Theme *theme);

/* For a maze's place in its book, from 0. Every seeker has sought every goal before a story comes again. */
const Scene *theme_scene(const Theme *theme, guint index);
