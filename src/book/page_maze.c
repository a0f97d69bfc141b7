#include "book/page_maze.h"

#include "book/legibility.h"
#include "scene/staging.h"

#define LARGE_PRINT_WALL 2.5
#define LARGE_PRINT_TYPE 18.0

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
    look.hides_quick_key = as_answer && puzzle->owners; /* each of them has letters of their own */
    look.dashed = template->dashed_solution;
    look.wall_weight = template->wall_weight;
    look.least_line = fmax(printer->least_line, as_answer ? 0 : template->least_wall);
    look.font = style_font(&template->marker_style, book->zoom, printer->least_type);
    look.font.size = fmax(look.font.size, template->least_type);
    look.least_type = as_answer ? 0 : reader_least_label(book, puzzle);
    if (puzzle->scene && !as_answer && !printer->black_ink)
        look.wall_color = color_or(look.wall_color, puzzle->scene->setting->wall);
    choose_colors(&look, template, printer);
    if (puzzle->large_print && !as_answer) {
        look.least_line = fmax(look.least_line, LARGE_PRINT_WALL);
        look.font.size = fmax(look.font.size, LARGE_PRINT_TYPE);
    }
    return look;
}

static Look look_on_page(const Composer *composer) {
    bool as_answer = composer->plan->kind == PAGE_ANSWERS || page_has_examples(composer->plan);
    Look look = look_in_book(composer->book, composer->puzzle, as_answer);
    look.label_enlargement = composer->label_enlargement;
    return look;
}

static bool shows_scene(const Composer *composer, const Look *look, Size room) {
    return composer->puzzle->scene && !look->as_answer && scene_fits(room);
}

Size fit_maze(const Composer *composer, Size room) {
    if (composer->maze_room)
        return room;
    Look look = look_on_page(composer);
    if (shows_scene(composer, &look, room))
        return room;
    return box_size(figure_fit(composer->puzzle->maze, &look, room).box);
}

void show_maze(const Composer *composer, const Element *element G_GNUC_UNUSED, Box box) {
    if (composer->maze_room) {
        *composer->maze_room = box_size(box);
        return;
    }
    const Maze *maze = composer->puzzle->maze;
    Look look = look_on_page(composer);
    Drawing *drawing = composer_drawing(composer);
    guint first_mark = drawing->marks->len;
    if (shows_scene(composer, &look, box_size(box))) {
        Size room;
        Metrics metrics = scene_draw(drawing, composer->puzzle->scene, maze, &look, box, &room);
        check_maze_size(composer, &look, &metrics, room);
    } else {
        Metrics metrics = figure_fit(maze, &look, box_size(box));
        if (check_maze_size(composer, &look, &metrics, box_size(box)))
            figure_draw_at(drawing, maze, &look, &metrics, box_center(box));
    }
    check_labels(composer, &look, first_mark);
}
