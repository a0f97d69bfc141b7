/* The shapes, pictures and material that a config's keys name. Each is loaded once however many entries use
 * it, and so a fault in one is told once. */
#pragma once

#include "base/document.h"
#include "config/edition.h"
#include "draw/drawing.h"
#include "draw/fonts.h"
#include "grid/shape.h"
#include "image/photo.h"
#include "puzzle/material.h"

typedef struct Inputs Inputs;
Inputs *inputs_new(const Host *host, Fonts *fonts);
void inputs_free(Inputs *inputs);

const Shape *inputs_built_in_shape(Inputs *inputs, int number);
/* Each of these gives NULL, with a report the first time, for what cannot be loaded. */
const Shape *inputs_shape(Inputs *inputs, const Edition *edition, const Node *name, Report *report);
/* `font` may be NULL. */
const Shape *inputs_shape_of_text(Inputs *inputs, const Edition *edition, const char *words, Place place,
                                  const Node *font, Report *report);
/* NULL too for no name, or `none`. */
const Drawing *inputs_picture(Inputs *inputs, const Node *name, Report *report);

/* The same, but a user's picture is cropped to its ink, and one of the library is a character. */
const Drawing *inputs_clip_art(Inputs *inputs, const Node *name, Report *report);
/* Any picture cropped to its ink, with line art for black ink. */
const Drawing *inputs_character(Inputs *inputs, const Node *name, Report *report);
/* A built-in picture as outlines, whose lines suit a size of about an inch. */
const Drawing *inputs_line_art(Inputs *inputs, const Node *name, Report *report);

/* As folders_opened. */
const Node *inputs_open_folders(const Inputs *inputs, const Node *list, guint most, Report *report);

/* A picture as tones. */
const Photo *inputs_photo(Inputs *inputs, const Node *name, Report *report);

/* Room for so many pointers, all NULL, that lasts as long as the inputs. */
void *inputs_new_list(Inputs *inputs, int count);
/* Takes the material, which may be NULL. */
void inputs_keep_material(Inputs *inputs, Material *material);

/* For a Look. */
GHashTable *inputs_bodies(const Inputs *inputs);
/* NULL unless something of the picture library has been loaded. */
const char *inputs_library_credit(const Inputs *inputs);
