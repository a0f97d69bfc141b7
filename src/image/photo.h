/* A picture as tones of grey, for a maze to be shaded by. It never changes once made. */
#pragma once

#include "draw/drawing.h"

typedef struct Photo Photo;

/* NULL if the picture is one flat tone, or gives no pixels. */
Photo *photo_new(const Drawing *picture);
void photo_free(Photo *photo);

/* Its height, for a width of 100. It goes by the file's measures alone, so every Host gives the same. */
int photo_proportion(const Photo *photo);
/* Takes a frame to the part of the photo that it is to show. A scene is cropped about its detail; a figure
 * on a bare ground is shown whole. */
Transform photo_view(const Photo *photo, Box frame);
/* The mean over a box in the photo's own units, from 0 for white to 1. All round the photo is white. */
double photo_darkness(const Photo *photo, Box box);
