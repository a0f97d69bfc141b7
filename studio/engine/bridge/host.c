/* The browser's Host, and the calls that need it or a sink. */
#include <fontconfig/fontconfig.h>
#include <stdlib.h>

#include "bridge.h"

/* These are in imports.js. */
int host_read_file(void *context, const char *path, size_t limit, MazepressBytes *bytes);
bool host_supply_font(void *context, const char *family, uint32_t character, int index, MazepressBytes *font);
bool host_supply_picture(void *context, const char *file, MazepressBytes *bytes);
char *host_measure_picture(const MazepressPicture *picture, double *width, double *height);
char *host_draw_picture(const MazepressPicture *picture, double width, double height, uint32_t *pixels,
                        int columns, int rows);
char *host_simplify_svg(const MazepressPicture *picture, MazepressBytes *simple);
void host_progress(void *context, const char *stage, size_t done, size_t total);
bool host_is_cancelled(void *context);
const char *host_take_file(void *context, const char *name, const unsigned char *data, size_t size);
bool host_take_frame(size_t cell_count, const uint8_t *states, const uint8_t *open_sides);

static char *measure_picture(void *context, MazepressPicture picture, double *width, double *height) {
    (void)context;
    return host_measure_picture(&picture, width, height);
}

static char *draw_picture(void *context, MazepressPicture picture, double width, double height,
                          MazepressCanvas canvas) {
    (void)context;
    if (picture.is_svg && draw_svg_with_cairo(picture, width, height, canvas))
        return NULL;
    return host_draw_picture(&picture, width, height, canvas.pixels, canvas.columns, canvas.rows);
}

static char *simplify_svg(void *context, MazepressPicture picture, MazepressBytes *simple) {
    (void)context;
    return host_simplify_svg(&picture, simple);
}

static bool take_frame(void *context, const MazepressFrame *frame) {
    (void)context;
    return host_take_frame(frame->cell_count, frame->states, frame->open_sides);
}

/* The Worker installs fonts as a system's, so that each is read once, and not once for each project. */
const MazepressHost BROWSER_HOST = {.read_file = host_read_file,
                                    .uses_system_fonts = true,
                                    .supply_font = host_supply_font,
                                    .supply_picture = host_supply_picture,
                                    .measure_picture = measure_picture,
                                    .draw_picture = draw_picture,
                                    .simplify_svg = simplify_svg,
                                    .threads = 1,
                                    .progress = host_progress,
                                    .is_cancelled = host_is_cancelled};

/* No project may be open. */
bool EXPORTED(bridge_find_new_fonts)(void) {
    return FcInitReinitialize();
}

MazepressProject *EXPORTED(bridge_open)(const char *name, const char *text, MazepressReport *report) {
    MazepressOptions options = {.host = &BROWSER_HOST, .name = name, .text = text};
    MazepressProject *project = mazepress_open(&options, report);
    /* A download is made by another Worker than the preview, and must have the same mazes. */
    if (project)
        mazepress_suggest_seed(project, 1);
    return project;
}

char *EXPORTED(bridge_find_pictures)(const char *words, MazepressReport *report) {
    char *lines = mazepress_find_pictures(&BROWSER_HOST, words, report);
    if (!lines)
        return NULL;
    cJSON *json = cJSON_CreateString(lines);
    free(lines);
    return json_finish(json);
}

bool EXPORTED(bridge_export_all)(MazepressProject *project, MazepressReport *report) {
    return mazepress_export_all(project, true, host_take_file, NULL, report);
}

bool EXPORTED(bridge_play_carving)(MazepressProject *project, size_t index, uint32_t most_frames,
                                   MazepressReport *report) {
    return mazepress_play_carving(project, index, most_frames, take_frame, NULL, report);
}
