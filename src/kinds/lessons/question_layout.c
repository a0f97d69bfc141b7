#include "kinds/lessons/question_layout.h"

#include "kinds/lessons/labels.h"
#include "kinds/lessons/question_board.h"

static const QuestionLayout FIRST_REVISION = {{0.6, 0.46}, {0.6 * 0.86, 0.46 * 0.86}, {0.3, 0.2}, 0.13, 11};
static const Size ARROW_ANSWER_ROOM = {0.23, 0.16};

/* Roughly, in half digits: a point is narrow, and a fraction is stacked. */
static int width_of(const char *answer) {
    int width = 0;
    for (const char *at = answer; *at && *at != '/'; at = g_utf8_next_char(at))
        width += strchr(".,: ", *at) ? 1 : 2;
    return strchr(answer, '/') ? width + 2 : width;
}

static double box_width_for(const Maze *maze) {
    int widest = 0;
    for (uint32_t wall = 0; wall < wall_of(maze->grid->cell_count, 0); wall++)
        if (maze->exit_labels[wall])
            widest = MAX(widest, width_of(maze->exit_labels[wall]));
    if (widest <= 6)
        return widest <= 4 ? 0.68 : 0.66;
    return widest <= 8 ? 0.62 : 0.58;
}

static bool has_pictures(const Maze *maze) {
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        if (label_has_picture(label_of(maze, maze->labels[cell])))
            return true;
    return false;
}

QuestionLayout question_layout(const Maze *maze) {
    QuestionLayout layout = FIRST_REVISION;
    if (question_board_is_one_way(maze)) {
        layout.answer_room = ARROW_ANSWER_ROOM;
    } else if (maze->recipe.revision > 0) {
        Size box = {box_width_for(maze), has_pictures(maze) ? 0.62 : 0.5};
        double margin = has_pictures(maze) ? 0.1 : 0.06; /* above and below together */
        layout = (QuestionLayout){
            box, {box.width - 0.06, box.height - margin}, {0.93 - box.width, 0.86 - box.height}, 0.11, 14};
    }
    return layout;
}
