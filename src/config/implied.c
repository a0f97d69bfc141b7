#include "config/implied.h"

#include "config/origins.h"

/* A photo brings its style with it, unless a style was chosen beside it or nearer to the maze. */
static void settle_photo(EntrySpec *entry) {
    LookSpec *look = &entry->look;
    if (node_count(look->photos) == 1 && spelled_as(node_item(look->photos, 0)->text, "none"))
        look->photos = NULL;
    bool has_its_style = memchr(look->styles.items, STYLE_PHOTO, (size_t)look->styles.count) != NULL;
    if (look->photos && !has_its_style && entry_origin(entry, "photo") > entry_origin(entry, "style"))
        look->styles = cycle_of_one(STYLE_PHOTO);
}

/* An entry that adjusts the first edition's algorithm means to have it. */
static bool may_be_designed(const EntrySpec *entry) {
    Extent size = entry->puzzle.size;
    bool is_too_large = size.columns && size.rows > MOST_DESIGNED_CELLS / size.columns;
    return entry_origin(entry, "algorithm") == FROM_DEFAULT &&
           entry_origin(entry, "hunt-scan") == FROM_DEFAULT &&
           entry_origin(entry, "hunt-rate") == FROM_DEFAULT && !is_too_large;
}

/* Tells the puzzle's spec what it cannot see from its own values. */
static void settle_puzzle(const Edition *edition, EntrySpec *entry) {
    PuzzleSpec *puzzle = &entry->puzzle;
    puzzle->has_ends = entry_origin(entry, "ends") != FROM_DEFAULT;
    puzzle->has_step = entry_origin(entry, "step") != FROM_DEFAULT;
    puzzle->has_from = entry_origin(entry, "from") != FROM_DEFAULT;
    puzzle->has_to = entry_origin(entry, "to") != FROM_DEFAULT;
    puzzle->to_place = entry_place(entry, "to");
    puzzle->text_place = entry_place(entry, "text");
    puzzle->lesson_place = entry_place(entry, "lesson");
    if (puzzle->id)
        puzzle->count = 1;
    if (edition->designs_mazes && may_be_designed(entry))
        puzzle->algorithms = cycle_of_one(DESIGNED);
    entry->fits_sizes = edition->fits_sizes || entry->look.look.least_corridor > 0;
}

static bool names_its_markers(const EntrySpec *entry) {
    return entry_value(entry, "markers") || entry_value(entry, "start-image") ||
           entry_value(entry, "finish-image");
}

/* A bit brings its passages and its board with it, and leaves a beam's settings no part. */
static void settle_bit(EntrySpec *entry) {
    LaserSpec *cut = &entry->cut;
    if (cut->bit > 0 && entry_origin(entry, "laser") == FROM_DEFAULT)
        cut->mode = LASER_PASSAGES;
    if (!laser_is_routed(cut))
        return;
    if (entry_origin(entry, "backing") == FROM_DEFAULT)
        cut->backing = 5 * MM;
    cut->kerf = 0;
    cut->frame = 0;
}

/* Tells the cut file's spec what it cannot see from its own values. */
static void settle_cut(const Config *config, EntrySpec *entry) {
    LaserSpec *cut = &entry->cut;
    cut->colors[LAYER_SOLUTION] = entry->look.look.solution_color;
    if (entry_origin(entry, "laser") == FROM_DEFAULT)
        cut->mode = laser_cutter(cut)->usual_mode;
    if (config->edition->marks_ends && entry_origin(entry, "mark-ends") == FROM_DEFAULT)
        cut->marks_ends = names_its_markers(entry);
    settle_bit(entry);
    cut->titles_vary = config->book.title && words_has_values(config->book.title);
    cut->staggers_kits = config->edition->staggers_kits;
}

void entry_settle(const Config *config, EntrySpec *entry) {
    settle_puzzle(config->edition, entry);
    settle_photo(entry);
    settle_cut(config, entry);
}
