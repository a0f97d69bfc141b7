/* Users' pictures, and the built-in ones that mark a start and a finish. */
#pragma once

#include "base/document.h"
#include "draw/drawing.h"
#include "draw/fonts.h"
#include "image/scans.h"

#define INSIDE "inside " /* before a shape's name, keeps the picture round the maze */

const char *image_choices(int index);
/* Rather than a built-in picture or shape. */
bool names_a_file(const Node *name);
/* Whether it can only be the library's, if it is anything. */
bool names_a_library_picture(const Node *name);
/* A built-in name, one of the library's, or a PNG, JPEG or SVG file. An SVG stays vectors, unless it uses
 * what a Drawing lacks. The Host must outlive the drawing, which asks it for pixels. Without `fonts`, an
 * SVG's are not checked. */
Drawing *picture_load(const Host *host, Fonts *fonts, const Node *name, Report *report);
/* Gives a scan, whose source has its Host and edition, a file or a library picture: the pixels from which a
 * shape is found. An SVG is drawn `side` pixels long. */
bool picture_load_for_shape(Scan *scan, Fonts *fonts, const Node *name, int side, Report *report);
void picture_refuse(const Node *name, const char *fault, Report *report);
