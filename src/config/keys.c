#include "config/keys.h"

#include "config/values.h"

DEFINE_CHOICES(topic_choices, "Mazes", "Algorithms", "Appearance", "Lessons", "Cut files", "Book", "Printing",
               "Classes", "Files")
DEFINE_CHOICES(output_choices, "pdf", "svg", "png", "json", "txt|text", "bits", "gif", "dxf", "preview")

DEFINE_LOCAL_CHOICES(order_choices, "in-order", "shuffled|shuffle|random")
DEFINE_LOCAL_CHOICES(flip_choices, "short-edge|short", "long-edge|long")
DEFINE_LOCAL_CHOICES(pillars_choices, "keep", "open")
DEFINE_LOCAL_CHOICES(scan_choices, "rows|row", "columns|column", "random")
DEFINE_LOCAL_CHOICES(orientation_choices, "as-given", "portrait", "landscape")
DEFINE_LOCAL_CHOICES(answers_choices, "end", "next-page", "separate", "none|no|false|off")

#define KEY(topic, name, type, member, help_text, ...)                                                       \
    { name, &FIELD_##type, offsetof(Settings, member), .help = help_text, .tags = TOPIC_##topic, __VA_ARGS__ }
#define RANGE(low, high) .least = (low), .most = (high)
#define OF(function) .choices = function
#define OR(text) .fallback = text

// clang-format off
const Field KEYS[] = {
    KEY(MAZE, "algorithm", CYCLE, algorithms, "how the maze is carved; a list is taken in turn",
        OF(algorithm_choices), OR("hunt-and-kill")),
    KEY(MAZE, "size", EXTENT, size, "columns x rows, as 30x40, or one number for both or for a circle's rings; by default it suits the difficulty, the shape and the page",),
    KEY(MAZE, "difficulty", DIFFICULTY, difficulty,
        "beginner, easy, medium, hard or expert; a score; or a ramp, as easy..hard", OR("none")),
    KEY(MAZE, "id", NAME, id, "rebuilds the maze with this ID",),
    KEY(MAZE, "count", WHOLE, count, "how many mazes", RANGE(1, MOST_MAZES), OR("1")),
    KEY(MAZE, "seed", SEED, seed, "a whole number that decides the mazes, or new to draw one",),
    KEY(MAZE, "section", TEXT, section, "the heading of the section that these mazes open", RANGE(0, 300)),
    KEY(MAZE, "heading", NAME, heading, "each maze's own heading, in place of \"Maze {number}\"",),
    KEY(MAZE, "grid", CYCLE, grids, "the shape of the cells; a list is taken in turn",
        OF(grid_choices), OR("square")),
    KEY(MAZE, "shape", LIST, shape_names,
        "what the maze fills: none, a built-in shape, or a PNG or SVG file; a list is taken in turn",
        RANGE(1, LONGEST_CYCLE)),
    KEY(MAZE, "shape-text", NAME, shape_text, "letters or digits for the maze to fill",),
    KEY(MAZE, "picture", NAME, picture_name, "what the solution draws: none, a built-in shape, or a file",),
    KEY(MAZE, "braid", WHOLE, recipe.braid, "the share of dead ends, in percent, that open into loops",
        RANGE(0, 100), OR("0")),
    KEY(MAZE, "weave", WHOLE, recipe.weave, "the chance in percent that a passage goes under another where it can",
        RANGE(0, 100), OR("0")),
    KEY(MAZE, "pillars", CHOICE, recipe.pillars, "open removes every block that a perfect block maze can spare",
        OF(pillars_choices), OR("keep")),
    KEY(MAZE, "ends", CHOICE, recipe.ends, "where the start and the finish are",
        OF(ends_choices), OR("top-bottom")),
    KEY(MAZE, "start", CELL, recipe.start, "a cell: column and row from 1, as 3,4, or its number in the JSON",),
    KEY(MAZE, "finish", CELL, recipe.finish, "a cell, as for start",),

    KEY(ALGORITHM, "hunt-scan", CHOICE, recipe.carve.hunt_scan, "the order in which hunt-and-kill hunts",
        OF(scan_choices), OR("rows")),
    KEY(ALGORITHM, "hunt-rate", WHOLE, recipe.carve.hunt_rate,
        "the chance in percent of hunting although not stuck, which shortens corridors", RANGE(0, 100), OR("0")),
    KEY(ALGORITHM, "eller-order", CHOICE, recipe.carve.eller_order, "the order in which Eller visits a row's pairs",
        OF(order_choices), OR("in-order")),
    KEY(ALGORITHM, "eller-join", WHOLE, recipe.carve.eller_join,
        "the chance in percent that Eller joins two neighbours", RANGE(0, 100), OR("50")),
    KEY(ALGORITHM, "eller-descend", WHOLE, recipe.carve.eller_descend,
        "the chance in percent that a cell opens downward", RANGE(1, 100), OR("50")),
    KEY(ALGORITHM, "growing-mix", MIX, recipe.carve,
        "how often growing-tree takes the newest, the oldest or a random cell", OR("newest 50, random 50")),

    KEY(LOOK, "style", CYCLE, styles, "how walls are drawn; a list is taken in turn", OF(style_choices), OR("line")),
    KEY(LOOK, "markers", CHOICE, look.markers, "what shows the start and the finish",
        OF(markers_choices), OR("arrows")),
    KEY(LOOK, "start-image", LIST, image_names[0],
        "a picture at the start: none, a built-in one, or a PNG, JPEG or SVG file; a list is taken in turn",
        RANGE(1, LONGEST_CYCLE)),
    KEY(LOOK, "finish-image", LIST, image_names[1], "a picture at the finish", RANGE(1, LONGEST_CYCLE)),
    KEY(LOOK, "wall-width", LENGTH, look.wall_width, "the walls' thickness; by default it suits the cells",
        RANGE(0.01 * MM, 100 * MM)),
    KEY(LOOK, "cell-size", LENGTH, look.cell_size, "a cell's width; by default the maze fills its frame",
        RANGE(0.05 * MM, 1000 * MM)),
    KEY(LOOK, "width", LENGTH, look.width, "the whole maze's width, over its outer walls",
        RANGE(5 * MM, 10000 * MM)),
    KEY(LOOK, "wall-color", COLOR, look.wall_color, "a name, or \"#rrggbb\"",),
    KEY(LOOK, "solution-color", COLOR, look.solution_color, "a name, or \"#rrggbb\"",),

    KEY(LESSON, "lesson", CHOICE, recipe.lesson, "a maze that teaches", OF(lesson_choices), OR("none")),
    KEY(LESSON, "step", WHOLE, recipe.step, "what to take multiples of; what to count by, downward if negative; or a times table",
        RANGE(-MOST_LESSON_NUMBER, MOST_LESSON_NUMBER)),
    KEY(LESSON, "from", WHOLE, recipe.from, "where counting begins", RANGE(-MOST_LESSON_NUMBER, MOST_LESSON_NUMBER)),
    KEY(LESSON, "text", TEXT, text, "the letter to find, the alphabet to follow, or the message", RANGE(0, 400)),
    KEY(LESSON, "words", LIST, words, "the words to follow, in order", RANGE(0, 300)),
    KEY(LESSON, "decoys", LIST, decoys, "words to put round them; by default the same words, out of turn", RANGE(0, 300)),
    KEY(LESSON, "questions", NODE, questions, "any of add, subtract, multiply and divide; or a CSV file of your own",),
    KEY(LESSON, "range", RANGE, range, "of a sum's numbers and total, or of a product's factors, as 2..12",),
    KEY(LESSON, "instruction", NAME, instruction, "your own words in place of the usual instruction",),

    KEY(LASER, "laser", CHOICE, laser.mode,
        "what to cut: the walls' centre lines, their outlines, the passages, a marble kit, or a test piece",
        OF(laser_choices), OR("none")),
    KEY(LASER, "operation", CHOICE, laser.operation,
        "auto scores lines and passages, and cuts outlines or, on a backing, engraves them", OF(operation_choices), OR("auto")),
    KEY(LASER, "kerf", LENGTH, laser.kerf, "the beam's whole width; cuts move outward by half of it",
        RANGE(0, 10 * MM), OR("0mm")),
    KEY(LASER, "thickness", LENGTH, laser.thickness, "of the material", RANGE(0.1 * MM, 100 * MM), OR("3mm")),
    KEY(LASER, "ball", LENGTH, laser.ball, "the diameter of a kit's ball", RANGE(1 * MM, 100 * MM), OR("6mm")),
    KEY(LASER, "sheet", PAGE, laser.sheet, "the material's size, which parts must fit and bare lines fill; 600x400mm for a kit",
        RANGE(20 * MM, 20000 * MM)),
    KEY(LASER, "frame", ALLOWANCE, laser.frame, "a border that holds cut walls together: its width, or true for 5mm",
        RANGE(2 * MM, 200 * MM), OR("false")),
    KEY(LASER, "backing", ALLOWANCE, laser.backing, "a plate cut out round a marked maze: its margin, or true for 5mm",
        RANGE(0.5 * MM, 200 * MM), OR("false")),
    KEY(LASER, "hanger", ALLOWANCE, laser.hanger, "a hole to hang a frame or a backing by: its diameter, or true for 5mm",
        RANGE(1 * MM, 50 * MM), OR("false")),
    KEY(LASER, "cutter", CHOICE, laser.cutter, "whose program will read the files", OF(cutter_choices), OR("generic")),
    KEY(LASER, "cut-color", COLOR, laser.colors[LAYER_CUT], "of the cut layer, by default red",),
    KEY(LASER, "score-color", COLOR, laser.colors[LAYER_SCORE], "of the score layer, by default blue",),
    KEY(LASER, "engrave-color", COLOR, laser.colors[LAYER_ENGRAVE], "of the engrave layer, by default black",),
    KEY(LASER, "title-color", COLOR, laser.colors[LAYER_TITLE], "of the title layer, by default yellow",),
    KEY(LASER, "dxf-version", CHOICE, laser.dxf_version, "r12 is for old programs", OF(dxf_choices), OR("r2000")),

    KEY(BOOK, "mazes", NODE, mazes, "a list of entries, each with maze keys of its own",),
    KEY(BOOK, "avoid", LIST, avoid, "mazes not to use: IDs, and earlier volumes' manifests",),
    KEY(BOOK, "title", TEXT, book.title, "the book's title", RANGE(0, 300)),
    KEY(BOOK, "subtitle", TEXT, book.subtitle, "a line under the title", RANGE(0, 500)),
    KEY(BOOK, "author", TEXT, book.author, "the author's name", RANGE(0, 300)),
    KEY(BOOK, "language", CHOICE, language, "the language of every printed word", OF(language_choices), OR("en")),
    KEY(BOOK, "labels", NODE, labels, "your own wording for any label, as {start: Go}",),
    KEY(BOOK, "font", NAME, font, "a family or a font file, in place of the template's fonts",),
    KEY(BOOK, "template", NAME, template, "the page design: a built-in one, classic by default, or a file",),
    KEY(BOOK, "page", PAGE, book.page, "a named size, or width x height, as 6x9in", RANGE(INCH, 200 * INCH), OR("letter")),
    KEY(BOOK, "orientation", CHOICE, book.orientation, "turns the page", OF(orientation_choices), OR("as-given")),
    KEY(BOOK, "per-page", PIECES, book.per_page, "puzzles on a page: 1, 2, 4, 6 or 9", OR("1")),
    KEY(BOOK, "answers", CHOICE, book.answers, "where the answer key goes", OF(answers_choices), OR("end")),
    KEY(BOOK, "answers-per-page", PIECES, book.answers_per_page,
        "1, 2, 4, 6 or 9; a template may differ, and there are fewer where a cell would be under 2 mm", OR("4")),
    KEY(BOOK, "dividers", SWITCH, book.dividers, "opens each section with a page of its own", OR("true")),
    KEY(BOOK, "front-matter", NODE, front_matter,
        "the pages before the mazes, by default title: any of title, copyright, belongs-to, how-to-play, contents, "
        "closing, certificate and blank, or your own, as {heading: ..., text: ..., picture: ...}",),
    KEY(BOOK, "back-matter", NODE, back_matter, "the pages after the answers, as for front-matter",),
    KEY(BOOK, "isbn", ISBN, book.isbn, "for the copyright page",),
    KEY(BOOK, "year", WHOLE, book.year, "of the copyright, by default this one", RANGE(1000, 9999)),

    KEY(PRINTING, "printer", NAME, printer,
        "whose rules apply: home (the default), screen, kdp, ingramspark, lulu, or a file",),
    KEY(PRINTING, "paper-stock", NAME, paper_stock,
        "a vendor's paper: white (the default), cream, groundwood, standard-color or premium-color",),
    KEY(PRINTING, "bleed", SWITCH, book.bleed, "makes pages larger than the trim, for full-page pictures", OR("false")),
    KEY(PRINTING, "margin", LENGTH, book.margin, "the top, bottom and outer margins, in place of the template's",
        RANGE(0.1, 5 * INCH)),
    KEY(PRINTING, "gutter", LENGTH, book.gutter, "the margin at the spine", RANGE(0.1, 5 * INCH)),
    KEY(PRINTING, "duplex", SWITCH, book.duplex,
        "pages face each other, so margins mirror and sections open on the right", OR("true")),
    KEY(PRINTING, "single-sided", SWITCH, book.single_sided, "leaves the back of each puzzle blank", OR("false")),
    KEY(PRINTING, "booklet", SWITCH, book.booklet, "puts the pages two to a side, for folding", OR("false")),
    KEY(PRINTING, "flip", CHOICE, book.flip, "the edge on which the printer turns a booklet's sheets",
        OF(flip_choices), OR("short-edge")),
    KEY(PRINTING, "cover", SWITCH, book.cover, "writes cover.pdf: the back, the spine and the front", OR("false")),
    KEY(PRINTING, "blurb", TEXT, book.blurb, "the text on the back cover", RANGE(0, 5000)),
    KEY(PRINTING, "cover-art", NAME, cover_art, "a PNG, JPEG or SVG for the front or, if it is that wide, the whole cover",),
    KEY(PRINTING, "back-art", NAME, back_art, "a PNG, JPEG or SVG for the back",),
    KEY(PRINTING, "cover-text", SWITCH, book.cover_text, "sets the title and the blurb over your own art", OR("false")),
    KEY(PRINTING, "spine-width", LENGTH, book.spine_width, "in place of the printer's formula", RANGE(0.1, 6 * INCH)),

    KEY(CLASS, "roster", NAME, roster, "a class list, as CSV or plain lines: each pupil gets mazes of their own",),
    KEY(CLASS, "roster-encoding", NAME, roster_encoding,
        "of the roster and of a file of questions: utf-8 (the default), windows-1252, utf-16 and so on",),
    KEY(CLASS, "roster-columns", LIST, roster_layout.columns,
        "what each column holds: name, first, last, level, large-print or skip", RANGE(1, 200)),
    KEY(CLASS, "roster-header", ROWS, roster_layout.header, "how many lines stand above the first pupil",),
    KEY(CLASS, "pupil", NAME, reprint, "reprints this pupil's sheets alone, into pupils/",),

    KEY(FILES, "outputs", CHOICE_SET, outputs, "the kinds of file to write", OF(output_choices), OR("pdf,svg,png")),
    KEY(FILES, "dpi", WHOLE, dpi, "the resolution of PNG files", RANGE(10, 4800), OR("300")),
    KEY(FILES, "text-as-outlines", SWITCH, text_as_outlines,
        "draws a PDF's text as shapes, for preflight tools that dislike Type 3 fonts", OR("false")),
    {0},
};
// clang-format on

_Static_assert(G_N_ELEMENTS(KEYS) <= MOST_KEYS, "Settings.given needs an item for each key");

const char *keys_guess(const char *typed) {
    static const char *const SLIPS[][2] = {
        {"paper|paper-size|page-size|trim|trim-size", "page"},
        {"number|quantity|amount|copies|num", "count"},
        {"height|rows|columns|cols|dimensions", "size"},
        {"format|formats", "outputs"},
        {"solution|solutions|key|answer-key", "answers"},
        {"name", "title"},
        {"level", "difficulty"},
        {"end|exit|goal", "finish"},
        {"entrance|entry", "start"},
        {"chapter", "section"},
        {"puzzles|entries|sections", "mazes"},
        {"theme|design", "template"},
        {"color", "wall-color"},
        {"resolution", "dpi"},
        {"vendor|publisher", "printer"},
        {"margins", "margin"},
        {"description", "blurb"},
        {"lang", "language"},
        {"marble|ball-size", "ball"},
        {"material|material-thickness", "thickness"},
        {"bed", "sheet"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(SLIPS); i++)
        if (spelled_as(typed, SLIPS[i][0]))
            return SLIPS[i][1];
    Guess guess = {.typed = typed};
    for (const Field *key = KEYS; key->name; key++)
        guess_offer(&guess, key->name);
    return guess.best;
}

const Field *keys_claim(const Node *key, bool *seen, Report *report) {
    if (field_find(KEYS, key->text))
        return field_claim(KEYS, key, seen, report);
    Diagnostic *error = report_error(report, key->place, "unknown key \"%.60s\"", key->text);
    const char *guess = keys_guess(key->text);
    if (strchr(key->text, ':'))
        diagnostic_hint(error, "put a space after the colon");
    else if (spelled_as(key->text, "paper"))
        diagnostic_hint(error, "did you mean \"page\", for its size, or \"paper-stock\"?");
    else if (guess)
        diagnostic_hint(error, "did you mean \"%s\"? `mazepress list keys` shows them all", guess);
    else
        diagnostic_hint(error, "`mazepress list keys` shows them all");
    return NULL;
}
