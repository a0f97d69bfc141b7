#include "book/compose.h"

#include "book/layout.h"
#include "book/pattern.h"
#include "maze/id.h"
#include "maze/level.h"

typedef struct {
    Scene scene; /* first, so that the layout's callbacks can find the rest */
    const Book *book;
    const Leaf *leaf;
    const Puzzle *puzzle;
    Size *room; /* if not NULL, the page is only being measured */
    Report *report;
} Composer;

static Scene scene_of(const Book *book, Page *page);

Look compose_look(const Book *book, const Puzzle *puzzle, bool as_answer) {
    const Template *template = book->design.template;
    Scene scene = scene_of(book, NULL);
    Look look = puzzle->look;
    look.as_answer = as_answer;
    look.solved |= as_answer;
    look.dashed = template->dashed_solution;
    look.wall_weight = template->wall_weight;
    look.font = layout_font(&scene, &template->marker_style);
    look.solution_color = color_or(look.solution_color, template->solution_color);
    look.marker_color = look.wall_color.set ? look.wall_color : template->marker_color;
    if (!as_answer)
        look.wall_color = color_or(look.wall_color, template->wall_color);
    return look;
}

static void blame_puzzle(const Composer *composer, Diagnostic *diagnostic, const char *hint) {
    diagnostic->entry = composer->puzzle->entry + 1;
    diagnostic_hint(diagnostic, "%s", hint);
}

static bool check_figure(const Composer *composer, const Look *look, const Metrics *metrics, Size room) {
    const char *sized_by = look->cell_size > 0 ? "cell-size" : look->width > 0 ? "width" : "size";
    if (box_width(metrics->box) > room.width + 0.01 || box_height(metrics->box) > room.height + 0.01) {
        blame_puzzle(composer,
                     report_blame(composer->report, sized_by,
                                  "the maze needs %.0f x %.0f mm, and the page has room for %.0f x %.0f mm",
                                  box_width(metrics->box) / MM, box_height(metrics->box) / MM,
                                  room.width / MM, room.height / MM),
                     "make it smaller or the page larger, or put fewer on a page");
        return false;
    }
    if (look->as_answer || metrics->clear >= NARROW_CORRIDOR)
        return true;
    const char *key = look->wall_width > metrics->corridor / 3 ? "wall-width" : sized_by;
    const char *cure = NARROW_CORRIDOR_CURE;
    double clear = floor(fmax(0, metrics->clear) / MM * 10) / 10;
    if (metrics->clear < LEAST_CORRIDOR)
        blame_puzzle(
            composer,
            report_blame(
                composer->report, key,
                "the cells are too small to print: corridors would be %.1f mm clear, and the least is 0.5 mm",
                clear),
            cure);
    else
        blame_puzzle(composer,
                     report_warning(composer->report, key,
                                    "corridors are %.1f mm clear, and a pencil needs 2 mm", clear),
                     cure);
    return metrics->clear >= LEAST_CORRIDOR;
}

static void show_maze(const Composer *composer, Box box) {
    if (composer->room) {
        *composer->room = box_size(box);
        return;
    }
    const Maze *maze = composer->puzzle->maze;
    Look look = compose_look(composer->book, composer->puzzle, composer->leaf->kind == LEAF_ANSWERS);
    Metrics metrics = figure_fit(maze, &look, box_size(box));
    if (check_figure(composer, &look, &metrics, box_size(box)))
        figure_draw(composer->scene.page->drawing, maze, &look, &metrics,
                    point_minus(box_center(box), box_center(metrics.box)));
}

static void set_part(Composer *composer, Part part, Box box) {
    if (layout_part(&composer->scene, composer->book->design.template->parts[part], box) || composer->room)
        return;
    diagnostic_hint(report_blame(composer->report, "page",
                                 "the text of %s does not fit, even in its smallest type",
                                 part_choices((int)part)),
                    "shorten it, use a larger page, or put fewer on a page");
}

static void set_puzzle(const Composer *page, const Puzzle *puzzle, Part part, Box box, double zoom) {
    Composer composer = *page;
    Scene *scene = &composer.scene;
    const Book *book = composer.book;
    const Maze *maze = puzzle->maze;
    Id id = id_of(&maze->recipe);
    Level level = maze_level(maze);
    composer.puzzle = puzzle;
    scene->zoom = zoom;
    scene->stars = (int)level;
    scene->values.text[VALUE_ID] = id.text;
    scene->values.text[VALUE_SECTION] = puzzle->section;
    scene->values.text[VALUE_LEVEL] = level ? words_label(scene->words, level_choices((int)level)) : NULL;
    values_set_number(&scene->values, VALUE_NUMBER, puzzle->number);
    values_set_number(&scene->values, VALUE_SCORE, (maze->score + 5) / 10);
    values_set_number(&scene->values, VALUE_PUZZLE_PAGE, puzzle->page);
    if (book->spec.answers != ANSWERS_SEPARATE) {
        values_set_number(&scene->values, VALUE_ANSWER_PAGE, puzzle->answer_page);
        scene->link_pages[LINK_TO_ANSWER] = puzzle->answer_page;
        scene->link_pages[LINK_TO_PUZZLE] = puzzle->page;
    }
    g_autofree char *heading =
        words_fill(scene->words, puzzle->heading ? puzzle->heading : "{numbered-maze}", &scene->values);
    scene->values.text[VALUE_HEADING] = heading ? heading : words_label(scene->words, "maze");
    set_part(&composer, part, box);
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

static void show_pieces(const Composer *composer, Box box) {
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

static Size fit(const Scene *scene, const Element *element, Size room) {
    const Composer *composer = (const Composer *)scene;
    if (element->show != SHOW_MAZE || composer->room)
        return room;
    Look look = compose_look(composer->book, composer->puzzle, composer->leaf->kind == LEAF_ANSWERS);
    return box_size(figure_fit(composer->puzzle->maze, &look, room).box);
}

static void show(const Scene *scene, const Element *element, Box box) {
    const Composer *composer = (const Composer *)scene;
    if (element->show == SHOW_MAZE)
        show_maze(composer, box);
    else if (element->show == SHOW_PIECES)
        show_pieces(composer, box);
    else if (!composer->room)
        pattern_draw(scene, element, box, composer->book->puzzles[composer->leaf->first].maze->recipe.seed);
}

static Scene scene_of(const Book *book, Page *page) {
    return (Scene){page,        book->design.typesetter, book->design.words, .zoom = book->zoom, .fit = fit,
                   .show = show};
}

static void describe_leaf(Composer *composer, int number) {
    const Book *book = composer->book;
    const Leaf *leaf = composer->leaf;
    Values *values = &composer->scene.values;
    values->text[VALUE_TITLE] =
        book->spec.title ? book->spec.title : words_label(book->design.words, "mazes");
    values->text[VALUE_SUBTITLE] = book->spec.subtitle;
    values->text[VALUE_AUTHOR] = book->spec.author;
    values_set_number(values, VALUE_COUNT, (int)book->puzzle_count);
    values_set_number(values, VALUE_PAGE, book->spec.is_loose_sheet ? 0 : number);
    if (leaf->kind == LEAF_ANSWER_DIVIDER) {
        values->text[VALUE_SECTION] = words_label(book->design.words, "answers");
    } else if (leaf->count) {
        const Puzzle *first = &book->puzzles[leaf->first];
        values->text[VALUE_SECTION] = first->section;
        values_set_number(values, VALUE_SECTION_NUMBER, first->section_number);
        values_set_number(values, VALUE_FIRST, first->number);
        values_set_number(values, VALUE_LAST, leaf->count > 1 ? first[leaf->count - 1].number : 0);
    }
}

static Page *compose(Composer *composer, int number) {
    static const Part PARTS[] = {[LEAF_TITLE] = PART_TITLE_PAGE,
                                 [LEAF_DIVIDER] = PART_DIVIDER,
                                 [LEAF_PUZZLES] = PART_SHARED_PAGE,
                                 [LEAF_ANSWER_DIVIDER] = PART_DIVIDER,
                                 [LEAF_ANSWERS] = PART_ANSWER_PAGE};
    const Book *book = composer->book;
    const Leaf *leaf = composer->leaf;
    Page *page = page_new(drawing_new(book->trim));
    composer->scene = scene_of(book, page);
    bool left_hand = composer->scene.left_hand = number % 2 == 0;
    describe_leaf(composer, number);
    Margins margins = book->margins;
    Box box = {page->trim.left + (left_hand ? margins.outer : margins.inner), page->trim.top + margins.top,
               page->trim.right - (left_hand ? margins.inner : margins.outer),
               page->trim.bottom - margins.bottom};
    if (leaf->kind == LEAF_PUZZLES && leaf->columns * leaf->rows == 1)
        set_puzzle(composer, &book->puzzles[leaf->first], PART_PUZZLE_PAGE, box, book->zoom);
    else if (leaf->kind != LEAF_BLANK)
        set_part(composer, PARTS[leaf->kind], box);
    return page;
}

Size compose_room(const Book *book, const Leaf *leaf) {
    Size room = {1, 1};
    Leaf first_only = *leaf;
    first_only.count = 1;
    page_free(compose(&(Composer){.book = book, .leaf = &first_only, .room = &room}, 1));
    return room;
}

Page *book_page(const Book *book, Volume volume, guint index, Report *report) {
    return compose(&(Composer){.book = book, .leaf = book_leaf(book, volume, index), .report = report},
                   (int)index + 1);
}
