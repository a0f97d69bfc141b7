/* Puzzles and answers on their pages. */
#include "book/compose.h"
#include "book/composer.h"
#include "book/describe.h"
#include "book/instruction.h"
#include "figure/labels.h"
#include "lesson/lesson.h"
#include "maze/id.h"
#include "maze/level.h"

#define LARGE_PRINT_ZOOM 1.4
#define LEAST_LABEL_TYPE 6.0

Look compose_look(const Book *book, const Puzzle *puzzle, bool as_answer) {
    const Template *template = book->design.template;
    const Printer *printer = book->design.printer;
    Look look = puzzle->look;
    look.as_answer = as_answer;
    look.solved |= as_answer;
    look.dashed = template->dashed_solution;
    look.wall_weight = template->wall_weight;
    look.least_line = fmax(printer->least_line, as_answer ? 0 : template->least_wall);
    look.font =
        layout_font(&(Scene){.zoom = book->zoom, .least_type = printer->least_type}, &template->marker_style);
    look.solution_color =
        color_or(look.solution_color, printer->black_ink ? BLACK : template->solution_color);
    look.marker_color = look.wall_color.set || printer->black_ink ? look.wall_color : template->marker_color;
    if (!printer->black_ink)
        look.wall_color =
            color_or(look.wall_color, as_answer ? template->answer_wall_color : template->wall_color);
    if (puzzle->large_print && !as_answer) {
        look.least_line = fmax(look.least_line, 2.5);
        look.font.size = fmax(look.font.size, 18);
    }
    return look;
}

static void blame_puzzle(const Composer *composer, Diagnostic *diagnostic, const char *hint) {
    diagnostic->entry = composer->puzzle->entry + 1;
    diagnostic_hint(diagnostic, "%s", hint);
}

static bool check_figure(const Composer *composer, const Look *look, const Metrics *metrics, Size room) {
    const char *sized_by = look->cell_size > 0 ? "cell-size" : look->width > 0 ? "width" : "size";
    if (box_width(metrics->box) > room.width + 0.5 || box_height(metrics->box) > room.height + 0.5) {
        blame_puzzle(composer,
                     report_blame(composer->report, sized_by,
                                  "the maze needs %.0f x %.0f mm, and the page has room for %.0f x %.0f mm",
                                  box_width(metrics->box) / MM, box_height(metrics->box) / MM,
                                  room.width / MM, room.height / MM),
                     "make it smaller or the page larger, or put fewer on a page");
        return false;
    }
    if (composer->puzzle->maze->labels && !look->as_answer &&
        label_size(composer->puzzle->maze, look, metrics) < LEAST_LABEL_TYPE)
        blame_puzzle(composer,
                     report_warning(composer->report, "size", "the labels are in type of under 6 pt"),
                     "use fewer cells, shorter labels, or fewer on a page");
    if (look->as_answer || metrics->clear >= NARROW_CORRIDOR)
        return true;
    const char *key = look->wall_width > metrics->corridor / 3 ? "wall-width" : sized_by;
    double clear = floor(fmax(0, metrics->clear) / MM * 10) / 10;
    if (metrics->clear < LEAST_CORRIDOR)
        blame_puzzle(
            composer,
            report_blame(
                composer->report, key,
                "the cells are too small to print: corridors would be %.1f mm clear, and the least is 0.5 mm",
                clear),
            NARROW_CORRIDOR_CURE);
    else
        blame_puzzle(composer,
                     report_warning(composer->report, key,
                                    "corridors are %.1f mm clear, and a pencil needs 2 mm", clear),
                     NARROW_CORRIDOR_CURE);
    return metrics->clear >= LEAST_CORRIDOR;
}

Size fit_maze(const Composer *composer, Size room) {
    Look look = compose_look(composer->book, composer->puzzle, composer->leaf->kind == LEAF_ANSWERS);
    return box_size(figure_fit(composer->puzzle->maze, &look, room).box);
}

void show_maze(const Composer *composer, Box box) {
    if (composer->room) {
        *composer->room = box_size(box);
        return;
    }
    const Maze *maze = composer->puzzle->maze;
    Look look = compose_look(composer->book, composer->puzzle, composer->leaf->kind == LEAF_ANSWERS);
    Metrics metrics = figure_fit(maze, &look, box_size(box));
    if (check_figure(composer, &look, &metrics, box_size(box)))
        figure_draw_at(composer->scene.page->drawing, maze, &look, &metrics, box_center(box));
}

static void describe_in_book(const Book *book, const Puzzle *puzzle, const Id *id, Values *values) {
    const PuzzlePlace *place = &book->places[puzzle - book->puzzles];
    describe_puzzle(book->design.words, puzzle, id, values);
    values_set_number(values, VALUE_PUZZLE_PAGE, place->page);
    values_set_number(values, VALUE_ANSWER_PAGE,
                      book->spec.answers == ANSWERS_SEPARATE ? 0 : place->answer_page);
}

static char *heading_of(const Puzzle *puzzle, const Scene *scene) {
    char *heading = words_fill(scene->words,
                               puzzle->heading ? puzzle->heading
                               : puzzle->name  ? "{pupil-maze}"
                                               : "{numbered-maze}",
                               &scene->values);
    return heading ? heading : g_strdup(words_label(scene->words, "maze"));
}

char *compose_heading(const Book *book, const Puzzle *puzzle) {
    Composer composer;
    Id id = id_of(&puzzle->maze->recipe);
    composer_begin(&composer, book, NULL, NULL, NULL);
    describe_in_book(book, puzzle, &id, &composer.scene.values);
    return heading_of(puzzle, &composer.scene);
}

void set_puzzle(const Composer *page, const Puzzle *puzzle, Part part, Box box, double zoom) {
    Composer composer = *page;
    Scene *scene = &composer.scene;
    Id id = id_of(&puzzle->maze->recipe);
    composer.puzzle = puzzle;
    scene->zoom = zoom * (puzzle->large_print && part != PART_ANSWER ? LARGE_PRINT_ZOOM : 1);
    scene->stars = (int)level_shown(puzzle);
    describe_in_book(composer.book, puzzle, &id, &scene->values);
    if (composer.book->spec.answers != ANSWERS_SEPARATE) {
        const PuzzlePlace *place = &composer.book->places[puzzle - composer.book->puzzles];
        scene->link_pages[LINK_TO_ANSWER] = place->answer_page;
        scene->link_pages[LINK_TO_PUZZLE] = place->page;
    }
    g_autofree char *heading = heading_of(puzzle, scene);
    g_autofree char *instruction = instruction_of(scene->words, puzzle, &scene->values);
    int lesson = puzzle->maze->recipe.lesson;
    const char *kind = words_label(scene->words, lesson ? lesson_choices(lesson) : "maze"),
               *title = composer.book->spec.title;
    g_autofree char *captioned = puzzle->name && puzzle->heading && part == PART_ANSWER
                                     ? words_fill(scene->words, "{pupil-maze}", &scene->values)
                                     : NULL;
    scene->values.text[VALUE_HEADING] = captioned ? captioned : heading;
    scene->values.text[VALUE_TOPIC] = puzzle->heading ? heading : title ? title : kind;
    scene->values.text[VALUE_LESSON] = lesson || puzzle->instruction ? kind : NULL;
    scene->values.text[VALUE_INSTRUCTION] = instruction;
    composer_set_part(&composer, part, box);
}

static void draw_cut_lines(const Composer *composer, Box box, Size pitch, double gap) {
    Paint paint = {.stroke = BLACK, .width = 0.75, .dash = 7};
    for (int column = 1; column < composer->leaf->columns; column++) {
        double x = box.left + column * pitch.width - gap / 2;
        drawing_add_line(composer->scene.page->drawing, (Point){x, box.top + 1}, (Point){x, box.bottom - 1},
                         paint);
    }
    for (int row = 1; row < composer->leaf->rows; row++) {
        double y = box.top + row * pitch.height - gap / 2;
        drawing_add_line(composer->scene.page->drawing, (Point){box.left + 1, y}, (Point){box.right - 1, y},
                         paint);
    }
}

void show_pieces(const Composer *composer, Box box) {
    const Leaf *leaf = composer->leaf;
    const Book *book = composer->book;
    double gap = book->design.template->gap * book->zoom,
           zoom = book->zoom / pow(leaf->columns * leaf->rows, 0.2);
    Size pitch = {(box_width(box) + gap) / leaf->columns, (box_height(box) + gap) / leaf->rows};
    if (book->design.template->cut_lines && leaf->kind == LEAF_PUZZLES)
        draw_cut_lines(composer, box, pitch, gap);
    int place = 0;
    for (const Puzzle *puzzle = book->puzzles + leaf->first;
         puzzle < book->puzzles + leaf->first + leaf->count; puzzle++) {
        if (!leaf_shows(leaf, puzzle))
            continue;
        int column = place % leaf->columns, row = place++ / leaf->columns;
        Point corner = {box.left + column * pitch.width, box.top + row * pitch.height};
        Box slot = {corner.x, corner.y, corner.x + pitch.width - gap, corner.y + pitch.height - gap};
        set_puzzle(composer, puzzle, leaf->kind == LEAF_ANSWERS ? PART_ANSWER : PART_PUZZLE, slot, zoom);
    }
}
