/* The smallest scenery, which is drawn and not taken from pictures: stars, bubbles, grass and the like. */
#pragma once

#include "scene/setting.h"
#include "scene/space.h"

const char *speck_choices(int index);
/* `unit` is the size of a character. */
void specks_scatter(Drawing *drawing, const Setting *setting, Space *space, Box scene, double unit,
                    Random *random);
