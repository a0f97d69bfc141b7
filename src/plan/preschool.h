/* What `difficulty: preschool` makes of a recipe, and the pictures that tell a child where to begin. */
#pragma once

#include "plan/entry.h"
#include "plan/inputs.h"

/* A maze becomes a track, and a lesson its easiest. */
void suit_to_preschool(Recipe *recipe, const Entry *entry, int index);

/* Whether a maze in the shape of a text is for a beginner, and could be a road along its strokes instead. */
bool may_follow_strokes(const Recipe *recipe, const Entry *entry);
Recipe road_along_strokes(Recipe recipe, const Entry *entry);

/* NULL unless the entry has preschool mazes, and neither a theme nor pictures of its own. */
const Drawing **load_track_images(Inputs *inputs, const Entry *entry, Report *report);
void set_track_images(Look *look, const Entry *entry, int index);
