/* The pictures that fill a scene's spare room. */
#pragma once

#include "scene/scene.h"
#include "scene/space.h"

/* For a picture in this place, if it stands on the ground. */
void scenery_add_shadow(Drawing *drawing, const Setting *setting, Box place, Box scene);
/* `unit` is the size of a character. */
void scenery_scatter(Drawing *drawing, const Scene *scene, Space *space, Box box, double unit,
                     Random *random);

/* Of a picture that looks about as large as a square of this side: a long one is longer, and lower. */
static inline Size apparent_size(const Drawing *picture, double side) {
    Size size = picture->size;
    double scale = side / fmax(size.height, pow(size.width, 0.6) * pow(size.height, 0.4));
    return (Size){size.width * scale, size.height * scale};
}
