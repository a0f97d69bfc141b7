#include "base/direction.h"

#include <pango/pango.h>

bool text_runs_leftward(const char *text) {
    PangoDirection direction = PANGO_DIRECTION_WEAK_LTR;
    g_free(pango_log2vis_get_embedding_levels(text, -1, &direction));
    return direction == PANGO_DIRECTION_RTL;
}
