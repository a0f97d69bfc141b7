#include "export/format.h"
#include "output/json.h"

static GBytes *encode(const MazeView *view, Report *report G_GNUC_UNUSED) {
    return json_encode(view_puzzle(view)->maze);
}

const Format FORMAT_JSON = {encode, .name = "JSON"};
