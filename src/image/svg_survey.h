/* What is worth knowing of a user's SVG before the Host spends time on it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { MOST_SVG_COPIES = 500000 };

typedef struct {
    bool has_too_many_copies; /* <use> within <use> multiplies, and can keep a Host busy for minutes */
    char *linked_picture;     /* the first that is named and not embedded, which no Host reads; or NULL */
} SvgSurvey;

/* Finds nothing in a file that is compressed, or that needs a fuller reader of XML. */
SvgSurvey svg_survey(GBytes *svg);
void svg_survey_clear(SvgSurvey *survey);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SvgSurvey, svg_survey_clear)
