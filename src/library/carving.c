/* A maze's carving, frame by frame. */
#include "base/cancel.h"
#include "export/formats.h"
#include "library/call.h"
#include "library/mazes.h"
#include "maze/growth.h"
#include "output/text.h"

/* The states are passed on as they are. */
#define SAME_STATE(name) G_STATIC_ASSERT((int)MAZEPRESS_CELL_##name == (int)GROWTH_##name)
SAME_STATE(UNTOUCHED);
SAME_STATE(CARVED);
SAME_STATE(WAITING);
SAME_STATE(TRAIL);
SAME_STATE(SCANNED);
SAME_STATE(CURRENT);

typedef struct {
    MazepressFrameSink sink;
    void *context;
    const size_t *text_offsets; /* NULL if the maze cannot be text */
} Playback;

static bool send_frame(void *context, const Maze *maze, const uint8_t *states) {
    const Playback *playback = context;
    g_autoptr(GString) text = playback->text_offsets ? text_draw(maze, false) : NULL;
    MazepressFrame frame = {maze->grid->cell_count, states, maze->open, text ? text->str : NULL,
                            playback->text_offsets};
    return !cancelled() && playback->sink(playback->context, &frame);
}

static size_t *text_offsets_of(const Maze *maze) {
    if (FORMAT_TXT.objection(&maze->recipe))
        return NULL;
    size_t *offsets = g_new(size_t, maze->grid->cell_count);
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        offsets[cell] = text_offset(maze, cell);
    return offsets;
}

bool mazepress_play_carving(MazepressProject *project, size_t index, uint32_t most_frames,
                            MazepressFrameSink sink, void *context, MazepressReport *report) {
    Call call = call_begin(project);
    bool made = project_make_maze(project, index, &call.report);
    const Maze *maze = made ? project->batch->puzzles[index].maze : NULL;
    if (maze && format_suits(&FORMAT_GIF, &maze->recipe, &call.report)) {
        g_autofree size_t *offsets = text_offsets_of(maze);
        growth_play(maze, MAX(most_frames, 1), send_frame, &(Playback){sink, context, offsets});
    }
    return call_end(&call, made, report);
}
