/* The sky and the land behind a scene. */
#pragma once

#include "base/random.h"
#include "draw/drawing.h"

#define SKYLINE_HEIGHT 0.07 /* as a share of the scene's */

const char *skyline_choices(int index);

typedef struct {
    Color sky, haze; /* at the top, and at the horizon */
    Color far, ground, wall;
    int skyline;
    double horizon;       /* as a share of the height, from the top */
    int above, below;     /* the specks on each side of it */
    const Drawing *light; /* a sun or a moon, or NULL */
} Setting;

static inline double setting_horizon(const Setting *setting, Box box) {
    return box.top + setting->horizon * box_height(box);
}

/* Otherwise the maze is in the air or the water. */
static inline bool setting_is_on_land(const Setting *setting) {
    return setting->horizon < 0.5;
}

/* From 0 to 1. */
static inline double random_share(Random *random) {
    return random_below(random, 10000) / 10000.0;
}

static inline double random_length(Random *random, double least, double most) {
    return least + (most - least) * random_share(random);
}

/* Fills a box with rounded corners. */
void setting_draw(Drawing *drawing, const Setting *setting, Box box, Random *random);
/* The ground's colour, deepened by a share from 0 to 1. */
Color setting_shade(const Setting *setting, double depth);
