#include "book/page_maze.h"

#define LEAST_LABEL_TYPE 6.0
#define LARGE_PRINT_WALL 2.5
#define LARGE_PRINT_TYPE 18.0
#define FIT_TOLERANCE 0.5

/* The user's colours come first. A printer of black ink alone gets none of the template's. */
static void choose_colors(Look *look, const Template *template, const Printer *printer) {
    look->marker_color = look->wall_color;
    if (printer->black_ink) {
        look->solution_color = color_or(look->solution_color, BLACK);
        return;
    }
    look->solution_color = color_or(look->solution_color, template->solution_color);
    look->marker_color = color_or(look->marker_color, template->marker_color);
    look->wall_color =
        color_or(look->wall_color, look->as_answer ? template->answer_wall_color : template->wall_color);
}

Look look_in_book(const Book *book, const Puzzle *puzzle, bool as_answer) {
    const Template *template = book->design.template;
    const Printer *printer = book->design.printer;
    Look look = puzzle->look;
    look.as_answer = as_answer;
    look.solved = look.solved || as_answer;
    look.dashed = template->dashed_solution;
    look.wall_weight = template->wall_weight;
    look.least_line = fmax(printer->least_line, as_answer ? 0 : template->least_wall);
    look.font = style_font(&template->marker_style, book->zoom, printer->least_type);
    choose_colors(&look, template, printer);
    if (puzzle->large_print && !as_answer) {
        look.least_line = fmax(look.least_line, LARGE_PRINT_WALL);
        look.font.size = fmax(look.font.size, LARGE_PRINT_TYPE);
    }
    return look;
}

/* Points a diagnostic at the puzzle's entry in the config. */
static void blame_puzzle(const Composer *composer, Diagnostic *diagnostic, const char *hint) {
    diagnostic->entry = composer->puzzle->entry + 1;
    diagnostic_hint(diagnostic, "%s", hint);
}

/* The key that settled how large the maze is drawn. */
static const char *sizing_key(const Look *look) {
    if (look->cell_size > 0)
        return "cell-size";
    return look->width > 0 ? "width" : "size";
}

static bool check_room(const Composer *composer, const Look *look, Size needed, Size room) {
    if (needed.width <= room.width + FIT_TOLERANCE && needed.height <= room.height + FIT_TOLERANCE)
        return true;
    Diagnostic *error =
        report_blame(composer->report, sizing_key(look),
                     "the maze needs %.0f x %.0f mm, and the page has room for %.0f x %.0f mm",
                     needed.width / MM, needed.height / MM, room.width / MM, room.height / MM);
    blame_puzzle(composer, error, "make it smaller or the page larger, or put fewer on a page");
    return false;
}

static void check_labels(const Composer *composer, const Look *look, const Metrics *metrics) {
    if (figure_label_size(composer->puzzle->maze, look, metrics) >= LEAST_LABEL_TYPE)
        return;
    Diagnostic *warning = report_warning(composer->report, "size", "the labels are in type of under 6 pt");
    blame_puzzle(composer, warning, "use fewer cells, shorter labels, or fewer on a page");
}

static bool check_corridors(const Composer *composer, const Look *look, const Metrics *metrics) {
    if (metrics->clear >= NARROW_CORRIDOR)
        return true;
    const char *key = look->wall_width > metrics->corridor / 3 ? "wall-width" : sizing_key(look);
    double millimetres = floor(fmax(0, metrics->clear) / MM * 10) / 10;
    if (metrics->clear >= LEAST_CORRIDOR) {
        Diagnostic *warning = report_warning(
            composer->report, key, "corridors are %.1f mm clear, and a pencil needs 2 mm", millimetres);
        blame_puzzle(composer, warning, NARROW_CORRIDOR_CURE);
        return true;
    }
    Diagnostic *error = report_blame(
        composer->report, key,
        "the cells are too small to print: corridors would be %.1f mm clear, and the least is 0.5 mm",
        millimetres);
    blame_puzzle(composer, error, NARROW_CORRIDOR_CURE);
    return false;
}

static bool check_maze(const Composer *composer, const Look *look, const Metrics *metrics, Size room) {
    if (!check_room(composer, look, box_size(metrics->box), room))
        return false;
    if (look->as_answer) /* nobody draws on it, so its cells may be small */
        return true;
    check_labels(composer, look, metrics);
    return check_corridors(composer, look, metrics);
}

static Look look_on_page(const Composer *composer) {
    return look_in_book(composer->book, composer->puzzle, composer->plan->kind == PAGE_ANSWERS);
}

Size fit_maze(const Composer *composer, Size room) {
    if (composer->maze_room)
        return room;
    Look look = look_on_page(composer);
    return box_size(figure_fit(composer->puzzle->maze, &look, room).box);
}

void show_maze(const Composer *composer, const Element *element G_GNUC_UNUSED, Box box) {
    if (composer->maze_room) {
        *composer->maze_room = box_size(box);
        return;
    }
    const Maze *maze = composer->puzzle->maze;
    Look look = look_on_page(composer);
    Metrics metrics = figure_fit(maze, &look, box_size(box));
    if (check_maze(composer, &look, &metrics, box_size(box)))
        figure_draw_at(composer_drawing(composer), maze, &look, &metrics, box_center(box));
}
