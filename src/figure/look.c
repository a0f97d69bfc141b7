#include "figure/look.h"

#include "base/spelling.h"

DEFINE_CHOICES(markers_choices, "arrows|arrow", "labels|label", "dots|dot", "none|no|false|off")
DEFINE_CHOICES(style_choices, "line|lines", "rounded|round", "tube|tubes", "heatmap", "photo")

const char *plain_style_choices(int index) {
    return index < STYLE_PHOTO ? style_choices(index) : NULL;
}
