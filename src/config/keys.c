#include "config/keys.h"

#include "config/values.h"
#include "kinds/table.h"
#include "kinds/topics/money.h"

DEFINE_CHOICES(topic_choices, "Mazes", "Algorithms", "Appearance", "Lessons", "Cut files", "3D printing",
               "Book", "Printing", "Classes", "Files")
DEFINE_LOCAL_CHOICES(order_choices, "in-order", "shuffled|shuffle|random")
DEFINE_LOCAL_CHOICES(flip_choices, "short-edge|short", "long-edge|long")
DEFINE_LOCAL_CHOICES(pillars_choices, "keep", "open")
DEFINE_LOCAL_CHOICES(scan_choices, "rows|row", "columns|column", "random")
DEFINE_LOCAL_CHOICES(orientation_choices, "as-given", "portrait", "landscape")
DEFINE_LOCAL_CHOICES(stars_choices, "absolute", "relative")
DEFINE_LOCAL_CHOICES(binding_choices, "paperback|softcover", "hardcover|hardback")
DEFINE_LOCAL_CHOICES(cover_design_choices, "standard", "banner", "poster", "scene")
DEFINE_LOCAL_CHOICES(background_choices, "white", "none|transparent")
DEFINE_LOCAL_CHOICES(sheet_order_choices, "pupil|pupils|by-pupil|student|name", "day|days|by-day")
DEFINE_LOCAL_CHOICES(answers_choices, "end", "next-page", "separate", "none|no|false|off")

#define KEY(target, topic, name, type, member, help_text, ...)                                               \
    { name, &FIELD_##type, offsetof(target, member), .help = help_text, .tags = TOPIC_##topic, __VA_ARGS__ }
#define ENTRY_KEY(...) KEY(EntrySpec, __VA_ARGS__)
#define BOOK_KEY(...) KEY(Config, __VA_ARGS__)
#define RANGE(low, high) .least = (low), .most = (high)
#define OF(function) .choices = function
#define OR(text) .fallback = text

// clang-format off
const Field KEYS[] = {
    ENTRY_KEY(MAZE, "puzzle", CYCLE, puzzle.puzzles, "what the solver has to do; a list is taken in turn",
        OF(puzzle_choices), OR("maze")),
    ENTRY_KEY(MAZE, "algorithm", CYCLE, puzzle.algorithms, "how the maze is carved; a list is taken in turn; in edition 2 the default is designed",
        OF(algorithm_choices), OR("hunt-and-kill")),
    ENTRY_KEY(MAZE, "size", EXTENT, puzzle.size, "columns x rows, as 30x40, or one number for both or for a circle's rings; by default it suits the difficulty, the shape and the page",),
    ENTRY_KEY(MAZE, "difficulty", DIFFICULTY, puzzle.difficulty,
        "preschool, beginner, easy, medium, hard or expert; a score; or a ramp, as easy..hard", OR("none")),
    ENTRY_KEY(MAZE, "forks", WHOLE, puzzle.recipe.forks, "the wrong turns of a preschool track; by default they rise from 0 to 3 over an entry's mazes",
        RANGE(0, MOST_FORKS)),
    ENTRY_KEY(MAZE, "id", NAME, puzzle.id, "rebuilds the maze with this ID",),
    ENTRY_KEY(MAZE, "count", WHOLE, puzzle.count, "how many mazes", RANGE(1, MOST_MAZES), OR("1")),
    ENTRY_KEY(MAZE, "seed", SEED, puzzle.seed, "a whole number that decides the mazes, or new to draw one",),
    ENTRY_KEY(MAZE, "reroll", LIST, puzzle.reroll, "the numbers of mazes to replace with new ones; repeat a number to replace it again",),
    ENTRY_KEY(MAZE, "keep", NODE, puzzle.keep, "mazes that stay while the others change, as {number: ID}",),
    ENTRY_KEY(MAZE, "section", TEXT, captions.section, "the heading of the section that these mazes open", RANGE(0, 300)),
    ENTRY_KEY(MAZE, "heading", NAME, captions.heading, "each maze's own heading, in place of \"Maze {number}\"",),
    ENTRY_KEY(MAZE, "day", LIST, captions.days, "the day that a worksheet is for, as Monday; a list is taken in turn",
        RANGE(1, LONGEST_CYCLE)),
    ENTRY_KEY(MAZE, "quick-key", SWITCH, look.has_quick_key,
        "puts letters in each puzzle, so that its route spells a code, and lists the codes in quick-key.pdf", OR("false")),
    ENTRY_KEY(MAZE, "page-before", NODE, captions.pages_before, "pages that stand before these mazes, as for front-matter",),
    ENTRY_KEY(MAZE, "grid", CYCLE, puzzle.grids, "the shape of the cells; a list is taken in turn",
        OF(grid_choices), OR("square")),
    ENTRY_KEY(MAZE, "shape", LIST, puzzle.shapes,
        "what the maze fills: none, a built-in shape, a library picture, or a PNG or SVG file; \"inside NAME\" keeps the picture round it; a list is taken in turn",
        RANGE(1, LONGEST_CYCLE)),
    ENTRY_KEY(MAZE, "shape-text", NAME, puzzle.shape_text, "letters or digits for the maze to fill",),
    ENTRY_KEY(MAZE, "picture", NAME, puzzle.picture, "what the solution draws: none, a built-in shape, or a file",),
    ENTRY_KEY(MAZE, "braid", WHOLE, puzzle.recipe.braid, "the share of dead ends, in percent, that open into loops",
        RANGE(0, 100), OR("0")),
    ENTRY_KEY(MAZE, "weave", WHOLE, puzzle.recipe.weave, "the chance in percent that a passage goes under another where it can",
        RANGE(0, 100), OR("0")),
    ENTRY_KEY(MAZE, "pillars", CHOICE, puzzle.recipe.pillars, "open removes every block that a perfect block maze can spare",
        OF(pillars_choices), OR("keep")),
    ENTRY_KEY(MAZE, "floors", WHOLE, puzzle.recipe.floors, "how many there are in puzzle: floors, each of the given size; by default it suits the difficulty",
        RANGE(LEAST_FLOORS, MOST_FLOORS)),
    ENTRY_KEY(MAZE, "ends", CYCLE, puzzle.ends, "where the start and the finish are; a list is taken in turn",
        OF(ends_choices), OR("top-bottom")),
    ENTRY_KEY(MAZE, "start", CELL, puzzle.recipe.start, "a cell: column and row from 1, as 3,4, or its number in the JSON",),
    ENTRY_KEY(MAZE, "finish", CELL, puzzle.recipe.finish, "a cell, as for start",),

    ENTRY_KEY(ALGORITHM, "hunt-scan", CHOICE, puzzle.recipe.carve.hunt_scan, "the order in which hunt-and-kill hunts",
        OF(scan_choices), OR("rows")),
    ENTRY_KEY(ALGORITHM, "hunt-rate", WHOLE, puzzle.recipe.carve.hunt_rate,
        "the chance in percent of hunting although not stuck, which shortens corridors", RANGE(0, 100), OR("0")),
    ENTRY_KEY(ALGORITHM, "eller-order", CHOICE, puzzle.recipe.carve.eller_order, "the order in which Eller visits a row's pairs",
        OF(order_choices), OR("in-order")),
    ENTRY_KEY(ALGORITHM, "eller-join", WHOLE, puzzle.recipe.carve.eller_join,
        "the chance in percent that Eller joins two neighbours", RANGE(0, 100), OR("50")),
    ENTRY_KEY(ALGORITHM, "eller-descend", WHOLE, puzzle.recipe.carve.eller_descend,
        "the chance in percent that a cell opens downward", RANGE(1, 100), OR("50")),
    ENTRY_KEY(ALGORITHM, "growing-mix", MIX, puzzle.recipe.carve,
        "how often growing-tree takes the newest, the oldest or a random cell", OR("newest 50, random 50")),

    ENTRY_KEY(LOOK, "theme", NAME, look.theme_name,
        "sets each maze in a scene, with characters and a story: none, a built-in theme such as ocean, or a file",),
    ENTRY_KEY(LOOK, "style", CYCLE, look.styles, "how walls are drawn; a list is taken in turn", OF(style_choices), OR("line")),
    ENTRY_KEY(LOOK, "photo", LIST, look.photos,
        "what the walls show by their widths, which sets style: photo: none, a built-in picture, or a PNG, JPEG or SVG file; a list is taken in turn",
        RANGE(1, LONGEST_CYCLE)),
    ENTRY_KEY(LOOK, "markers", CHOICE, look.look.markers, "what shows the start and the finish",
        OF(markers_choices), OR("arrows")),
    ENTRY_KEY(LOOK, "start-image", LIST, look.start_images,
        "a picture at the start: none, a built-in one, one of the library, a PNG, JPEG or SVG file, or a folder of them, as art/; a list is taken in turn",
        RANGE(1, LONGEST_CYCLE)),
    ENTRY_KEY(LOOK, "finish-image", LIST, look.finish_images, "a picture at the finish", RANGE(1, LONGEST_CYCLE)),
    ENTRY_KEY(LOOK, "wall-width", LENGTH, look.look.wall_width, "the walls' thickness; by default it suits the cells",
        RANGE(0.01 * MM, 100 * MM)),
    ENTRY_KEY(LOOK, "cell-size", LENGTH, look.look.cell_size, "a cell's width; by default the maze fills its frame",
        RANGE(0.05 * MM, 1000 * MM)),
    ENTRY_KEY(LOOK, "width", LENGTH, look.look.width, "the whole maze's width, over its outer walls",
        RANGE(5 * MM, 10000 * MM)),
    ENTRY_KEY(LOOK, "least-corridor", LENGTH, look.look.least_corridor,
        "the clear width that a chosen size keeps to, and under which a page gets a warning; by default 2mm, or in edition 2's large-print 6mm",
        RANGE(0.5 * MM, 50 * MM)),
    ENTRY_KEY(LOOK, "wall-color", COLOR, look.look.wall_color, "a name, or \"#rrggbb\"",),
    ENTRY_KEY(LOOK, "solution-color", COLOR, look.look.solution_color, "a name, or \"#rrggbb\"",),

    ENTRY_KEY(LESSON, "lesson", CYCLE, puzzle.lessons, "a maze that teaches; a list is taken in turn", OF(lesson_choices), OR("none")),
    ENTRY_KEY(LESSON, "step", WHOLE, puzzle.recipe.step, "what to take multiples of; what to count by, downward if negative; or a times table",
        RANGE(-MOST_LESSON_NUMBER, MOST_LESSON_NUMBER)),
    ENTRY_KEY(LESSON, "from", WHOLE, puzzle.recipe.from, "where counting begins", RANGE(-MOST_LESSON_NUMBER, MOST_LESSON_NUMBER)),
    ENTRY_KEY(LESSON, "to", WHOLE, puzzle.to, "where counting ends", RANGE(-MOST_LESSON_NUMBER, MOST_LESSON_NUMBER)),
    ENTRY_KEY(LESSON, "number", NAME, puzzle.number, "whose factors or equal values to step on, as 24, 3/4, 0.75 or 75%",),
    ENTRY_KEY(LESSON, "text", TEXT, puzzle.text, "the letter to find, as b, Bb or sh; the alphabet to follow; the message; or what the words to sort are, as nouns", RANGE(0, 400)),
    ENTRY_KEY(LESSON, "words", LIST, puzzle.words, "the words to follow in order, or the words or pictures to step on", RANGE(0, 300)),
    ENTRY_KEY(LESSON, "decoys", LIST, puzzle.decoys, "words to put round them; by default the same words, out of turn", RANGE(0, 300)),
    ENTRY_KEY(LESSON, "questions", NODE, puzzle.questions,
        "any of add, subtract, multiply, divide, fractions, decimals, percents, negatives, order-of-operations, powers, equations, rounding, time and money; or a CSV file of your own",),
    ENTRY_KEY(LESSON, "currency", CHOICE, puzzle.recipe.currency, "of questions about money; local is the language's usual one", OF(currency_choices), OR("local")),
    ENTRY_KEY(LESSON, "question-columns", LIST, puzzle.question_layout.columns,
        "what each column of that file holds: question, answer, wrong, option, letter (or number, of the right option) or skip", RANGE(1, 200)),
    ENTRY_KEY(LESSON, "question-header", ROWS, puzzle.question_layout.header, "how many lines stand above the first question",),
    ENTRY_KEY(LESSON, "range", RANGE, puzzle.range, "of a sum's numbers and total, or of a product's factors, as 2..12",),
    ENTRY_KEY(LESSON, "instruction", NAME, captions.instruction, "your own words in place of the usual instruction",),

    ENTRY_KEY(LASER, "laser", CHOICE, cut.mode,
        "what to cut: the walls' centre lines, their outlines, the passages, a marble kit, or a test piece",
        OF(laser_choices), OR("none")),
    ENTRY_KEY(LASER, "operation", CHOICE, cut.operation,
        "auto scores lines and passages, and cuts outlines or, on a backing, engraves them", OF(operation_choices), OR("auto")),
    ENTRY_KEY(LASER, "kerf", LENGTH, cut.kerf, "the beam's whole width; cuts move outward by half of it",
        RANGE(0, 10 * MM), OR("0mm")),
    ENTRY_KEY(LASER, "thickness", LENGTH, cut.thickness, "of the material", RANGE(0.1 * MM, 100 * MM), OR("3mm")),
    ENTRY_KEY(LASER, "ball", LENGTH, cut.ball, "the diameter of a kit's ball; if it is given, an STL is sized and sealed for it", RANGE(1 * MM, 100 * MM), OR("6mm")),
    ENTRY_KEY(LASER, "sheet", PAGE, cut.sheet, "the material's size, on which parts are nested and which bare lines fill; for a kit or a plotter, by default the cutter's bed or 600x400mm",
        RANGE(20 * MM, 20000 * MM)),
    ENTRY_KEY(LASER, "frame", ALLOWANCE, cut.frame, "a border that holds cut walls together: its width, or true for 5mm",
        RANGE(2 * MM, 200 * MM), OR("false")),
    ENTRY_KEY(LASER, "backing", ALLOWANCE, cut.backing, "a plate cut out round a marked maze: its margin, or true for 5mm",
        RANGE(0.5 * MM, 200 * MM), OR("false")),
    ENTRY_KEY(LASER, "hanger", ALLOWANCE, cut.hanger, "a hole to hang a frame or a backing by: its diameter, or true for 5mm",
        RANGE(1 * MM, 50 * MM), OR("false")),
    ENTRY_KEY(LASER, "name", TEXT, captions.name, "whom a piece is for, where there is no roster: it fills {name} and {first-name} in the title",
        RANGE(1, 100)),
    ENTRY_KEY(LASER, "title-size", LENGTH, cut.title_size, "the height of the title's capitals; by default it suits the maze",
        RANGE(1 * MM, 200 * MM)),
    ENTRY_KEY(LASER, "title-place", CHOICE, cut.title_place, "where the title goes; auto is below, or for a name on a round piece along the rim",
        OF(title_place_choices), OR("auto")),
    ENTRY_KEY(LASER, "lettering", CHOICE, cut.lettering, "single strokes are quick to score; auto has them on a plotter",
        OF(lettering_choices), OR("auto")),
    ENTRY_KEY(LASER, "mark-ends", SWITCH, cut.marks_ends,
        "puts markers, start-image and finish-image on the cut file or the STL; in edition 2, naming one of those does so", OR("false")),
    ENTRY_KEY(LASER, "mark-size", LENGTH, cut.mark_size, "the width of an arrow or a picture outside a gate; by default it suits the maze",
        RANGE(2 * MM, 200 * MM)),
    ENTRY_KEY(LASER, "ball-holes", SWITCH, cut.has_ball_holes, "a kit's ball drops in through the lid at the start, and out through the base at the goal",
        OR("false")),
    ENTRY_KEY(LASER, "bit", LENGTH, cut.bit, "a router bit's diameter: the maze becomes grooves in a board that it can cut",
        RANGE(0.5 * MM, 50 * MM)),
    ENTRY_KEY(LASER, "groove-width", LENGTH, cut.groove_width, "of routed or printed passages; by default the bit's, or one for the ball or a finger",
        RANGE(1 * MM, 100 * MM)),
    ENTRY_KEY(LASER, "tabs", WHOLE, cut.tabs, "bridges that hold a routed board to its sheet; 0 leaves its outline closed",
        RANGE(0, 50), OR("4")),
    ENTRY_KEY(LASER, "cutter", CHOICE, cut.cutter, "whose program will read the files", OF(cutter_choices), OR("generic")),
    ENTRY_KEY(LASER, "cut-color", COLOR, cut.colors[LAYER_CUT], "of the cut layer, by default red",),
    ENTRY_KEY(LASER, "score-color", COLOR, cut.colors[LAYER_SCORE], "of the score layer, by default blue",),
    ENTRY_KEY(LASER, "engrave-color", COLOR, cut.colors[LAYER_ENGRAVE], "of the engrave layer, by default black",),
    ENTRY_KEY(LASER, "title-color", COLOR, cut.colors[LAYER_TITLE], "of the title layer, by default yellow",),
    ENTRY_KEY(LASER, "stroke-width", LENGTH, cut.stroke_width, "of the lines in an SVG or a PDF; by default 0.025mm, or 0.3mm for a plotter",
        RANGE(0.001 * MM, 5 * MM)),
    ENTRY_KEY(LASER, "dxf-version", CHOICE, cut.dxf_version, "r12 is for old programs", OF(dxf_choices), OR("r2000")),

    ENTRY_KEY(SOLID, "relief", CHOICE, solid.relief,
        "an STL's form: walls on a base, or grooves in a board; auto gives grooves to a labyrinth and to passages",
        OF(relief_choices), OR("auto")),
    ENTRY_KEY(SOLID, "wall-height", LENGTH, solid.wall_height,
        "above the floor; by default half a corridor, from 2 to 5mm, or three quarters of the ball", RANGE(0.2 * MM, 200 * MM)),
    ENTRY_KEY(SOLID, "base-height", LENGTH, solid.base_height, "the floor's thickness", RANGE(0.4 * MM, 100 * MM), OR("2mm")),

    BOOK_KEY(BOOK, "edition", EDITION, edition,
        "a later edition has better defaults, and an earlier one keeps its mazes for ever", OF(edition_choices), OR("1")),
    BOOK_KEY(BOOK, "mazes", NODE, mazes, "a list of entries, each with maze keys of its own",),
    BOOK_KEY(BOOK, "rows", NAME, rows, "a CSV file whose headings are maze keys: each row is an entry",),
    BOOK_KEY(BOOK, "avoid", LIST, avoid, "mazes not to use: IDs, earlier volumes' manifests, and numbers in this book",),
    BOOK_KEY(BOOK, "same-mazes-as", NAME, same_mazes_as, "the manifest of a book whose mazes stay through any change of page or design",),
    BOOK_KEY(BOOK, "title", TEXT, book.title, "the book's title, or the words on a cut piece, where {first-name} gives each its own", RANGE(0, 300)),
    BOOK_KEY(BOOK, "subtitle", TEXT, book.subtitle, "a line under the title", RANGE(0, 500)),
    BOOK_KEY(BOOK, "author", TEXT, book.author, "the author's name", RANGE(0, 300)),
    BOOK_KEY(BOOK, "language", CHOICE, design.language, "the language of every printed word", OF(language_choices), OR("en")),
    BOOK_KEY(BOOK, "formal", SWITCH, design.is_formal,
        "addresses the reader formally, in a language that has the form; large-print does", OR("false")),
    BOOK_KEY(BOOK, "labels", NODE, design.labels, "your own wording for any label, as {start: Go}",),
    BOOK_KEY(BOOK, "font", NAME, design.font, "a family or a font file, in place of the template's fonts",),
    BOOK_KEY(BOOK, "template", NAME, design.template, "the page design: a built-in one, classic by default, or a file",),
    BOOK_KEY(BOOK, "page", PAGES, pages, "a named size, or width x height, as 6x9in; a list gives a book in each, with the same mazes",
        RANGE(INCH, 200 * INCH), OR("letter")),
    BOOK_KEY(BOOK, "orientation", CHOICE, book.orientation, "turns the page", OF(orientation_choices), OR("as-given")),
    BOOK_KEY(BOOK, "per-page", PIECES, book.per_page, "puzzles on a page: 1, 2, 4, 6 or 9", OR("1")),
    BOOK_KEY(BOOK, "answers", CHOICE, book.answers, "where the answers go", OF(answers_choices), OR("end")),
    BOOK_KEY(BOOK, "answers-per-page", PIECES, book.answers_per_page,
        "1, 2, 4, 6 or 9; a template may differ, and there are fewer where they would be too small to follow", OR("4")),
    BOOK_KEY(BOOK, "stars", CHOICE, book.stars, "relative gives the book's easiest mazes one star and its hardest five",
        OF(stars_choices), OR("absolute")),
    BOOK_KEY(BOOK, "dividers", SWITCH, book.dividers, "opens each section with a page of its own", OR("true")),
    BOOK_KEY(BOOK, "front-matter", NODE, content.front_matter,
        "the pages before the mazes, by default title: any of title, copyright, belongs-to, how-to-play, contents, "
        "closing, certificate and blank, a picture's file, or your own, as {heading: ..., text: ..., picture: ...}",),
    BOOK_KEY(BOOK, "back-matter", NODE, content.back_matter, "the pages after the answers, as for front-matter",),
    BOOK_KEY(BOOK, "isbn", ISBN, book.isbn, "for the copyright page",),
    BOOK_KEY(BOOK, "year", WHOLE, book.year, "of the copyright, by default this one", RANGE(1000, 9999)),

    BOOK_KEY(PRINTING, "printer", NAME, design.printer,
        "whose rules apply: home (the default), screen, kdp, ingramspark, lulu, or a file",),
    BOOK_KEY(PRINTING, "paper-stock", NAME, design.paper_stock,
        "a vendor's paper: white (the default), cream, groundwood, standard-color or premium-color",),
    BOOK_KEY(PRINTING, "black-ink", SWITCH, design.black_ink,
        "prints the pages in black on any paper, with clip art as lines to colour in", OR("false")),
    BOOK_KEY(PRINTING, "bleed", SWITCH, book.bleed, "makes pages larger than the trim, for full-page pictures", OR("false")),
    BOOK_KEY(PRINTING, "margin", LENGTH, book.margin, "the top, bottom and outer margins, in place of the template's",
        RANGE(0.1, 5 * INCH)),
    BOOK_KEY(PRINTING, "gutter", LENGTH, book.gutter, "the margin at the spine", RANGE(0.1, 5 * INCH)),
    BOOK_KEY(PRINTING, "duplex", SWITCH, book.duplex,
        "pages face each other, so margins mirror and sections open on the right", OR("true")),
    BOOK_KEY(PRINTING, "single-sided", SWITCH, book.single_sided, "leaves the back of each puzzle blank", OR("false")),
    BOOK_KEY(PRINTING, "booklet", SWITCH, book.booklet, "puts the pages two to a side, for folding", OR("false")),
    BOOK_KEY(PRINTING, "flip", CHOICE, book.flip, "the edge on which the printer turns a booklet's sheets",
        OF(flip_choices), OR("short-edge")),
    BOOK_KEY(PRINTING, "cover", SWITCH, book.cover, "writes cover.pdf: the back, the spine and the front", OR("false")),
    BOOK_KEY(PRINTING, "cover-design", CHOICE, book.cover_design, "the layout of the front; without a theme, scene is the same as standard",
        OF(cover_design_choices), OR("standard")),
    BOOK_KEY(PRINTING, "cover-color", COLOR, book.cover_color, "the cover's ground, in place of the template's",),
    BOOK_KEY(PRINTING, "cover-accent", COLOR, book.cover_accent, "the cover's second colour, for its band and its badges",),
    BOOK_KEY(PRINTING, "cover-picture", NAME, content.cover_picture, "a picture that stands on the front cover: its name, or a file",),
    BOOK_KEY(PRINTING, "volume", WHOLE, book.volume, "the book's number in a series, for a badge on the cover and for the spine", RANGE(1, 999)),
    BOOK_KEY(PRINTING, "ages", TEXT, book.ages, "whom the book is for, as 4-8, for a badge on the cover", RANGE(0, 20)),
    BOOK_KEY(PRINTING, "blurb", TEXT, book.blurb, "the text on the back cover", RANGE(0, 5000)),
    BOOK_KEY(PRINTING, "cover-art", NAME, content.cover_art, "a PNG, JPEG or SVG for the front or, if it is that wide, the whole cover",),
    BOOK_KEY(PRINTING, "back-art", NAME, content.back_art, "a PNG, JPEG or SVG for the back",),
    BOOK_KEY(PRINTING, "cover-text", SWITCH, book.cover_text, "sets the title and the blurb over your own art", OR("false")),
    BOOK_KEY(PRINTING, "spine-width", LENGTH, book.spine_width, "in place of the printer's formula", RANGE(0.1, 6 * INCH)),
    BOOK_KEY(PRINTING, "binding", CHOICE, book.binding, "decides the limits on pages and the shape of the cover",
        OF(binding_choices), OR("paperback")),
    BOOK_KEY(PRINTING, "cover-size", DIMENSIONS, book.cover_size, "of a hardcover's whole sheet, from the vendor's calculator",
        RANGE(INCH, 200 * INCH)),
    BOOK_KEY(PRINTING, "color-profile", NAME, design.color_profile, "the press's ICC profile, for a printer that takes CMYK",),

    BOOK_KEY(CLASS, "roster", NAME, roster.file, "a class list, as CSV or plain lines: each pupil gets mazes of their own",),
    BOOK_KEY(CLASS, "roster-encoding", NAME, roster.encoding,
        "of the roster, and of a file of questions or rows: utf-8 (the default), windows-1252, utf-16 and so on",),
    BOOK_KEY(CLASS, "roster-columns", LIST, roster.layout.columns,
        "what each column holds: name, first, last, last-first, level, large-print or skip", RANGE(1, 200)),
    BOOK_KEY(CLASS, "roster-header", ROWS, roster.layout.header, "how many lines stand above the first pupil",),
    BOOK_KEY(CLASS, "roster-footer", ROWS, roster.layout.footer, "how many lines stand below the last pupil",),
    BOOK_KEY(CLASS, "same-maze", SWITCH, roster.has_same_maze, "gives all pupils of one level the same puzzles, each under their own name",
        OR("false")),
    BOOK_KEY(CLASS, "order", CHOICE, roster.order, "pupil keeps each pupil's sheets together, and day each day's",
        OF(sheet_order_choices), OR("pupil")),
    BOOK_KEY(CLASS, "pupil", NAME, roster.pupil, "reprints this pupil's sheets alone, into pupils/",),

    BOOK_KEY(FILES, "outputs", CHOICE_SET, files.outputs, "the kinds of file to write", OF(output_choices), OR("pdf,svg,png")),
    BOOK_KEY(FILES, "dpi", WHOLE, files.dpi, "the resolution of PNG files", RANGE(10, 4800), OR("300")),
    BOOK_KEY(FILES, "background", CHOICE, files.background, "none makes the PNG and SVG files of mazes and pages see-through",
        OF(background_choices), OR("white")),
    BOOK_KEY(FILES, "text-as-outlines", SWITCH, files.text_as_outlines,
        "draws a PDF's text as shapes, for editors that would replace its fonts", OR("false")),
    {0},
};
// clang-format on

_Static_assert(G_N_ELEMENTS(KEYS) <= MOST_KEYS, "EntrySpec.values needs an item for each key");

const char *keys_guess(const char *typed) {
    static const char *const SLIPS[][2] = {
        {"paper|paper-size|page-size|trim|trim-size", "page"},
        {"number|quantity|amount|copies|num", "count"},
        {"height|columns|cols|dimensions", "size"},
        {"format|formats", "outputs"},
        {"solution|solutions|key|answer-key", "answers"},
        {"level", "difficulty"},
        {"end|exit|goal", "finish"},
        {"entrance|entry", "start"},
        {"chapter", "section"},
        {"puzzles|entries|sections", "mazes"},
        {"design", "template"},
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
    const char *guess = report_is_full(report) ? NULL : keys_guess(key->text);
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
