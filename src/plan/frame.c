#include "plan/frame.h"

/* How many mazes stand along the page's shorter side. */
static int across_short_side(int per_page) {
    if (per_page < 4)
        return 1;
    return per_page < 9 ? 2 : 3;
}

static Frame bare_frame(const BookSpec *book) {
    Size page = book_trim(book);
    int per_page = book->per_page;
    double inch = page_zoom(page) * INCH;
    double width = page.width - 1.55 * inch;
    double height = page.height - 1.7 * inch;
    if (per_page == 6) { /* which may be set two across or three */
        double side = fmin(width, height) / 3 - 0.4 * inch;
        return (Frame){{side, side}, per_page, page};
    }

    int few = across_short_side(per_page);
    int many = per_page / few;
    bool upright = page.height >= page.width;
    double heading = (per_page == 1 ? 1.2 : 0.75) * inch;
    return (Frame){
        {width / (upright ? few : many), height / (upright ? many : few) - heading}, per_page, page};
}

/* The share of a scene that its characters leave for the maze. */
static const Size LEFT_BY_CHARACTERS = {0.94, 0.68};
static const Size LEFT_BY_CHARACTERS_AT_SIDES = {0.56, 0.9};

static Size within_scene(Frame frame, Size size) {
    Size share = frame.is_sideways ? LEFT_BY_CHARACTERS_AT_SIDES : LEFT_BY_CHARACTERS;
    return (Size){size.width * share.width, size.height * share.height};
}

Frame frame_of(const BookSpec *book, bool has_scene) {
    Frame frame = bare_frame(book);
    frame.has_scene = has_scene;
    return frame;
}

Frame frame_with_ends(Frame frame, Ends ends) {
    frame.is_sideways = ends_are_at_sides(ends);
    return frame;
}

static Size size_for_maze(Frame frame) {
    return frame.has_scene ? within_scene(frame, frame.size) : frame.size;
}

int frame_proportion(Frame frame) {
    Size size = size_for_maze(frame);
    return (int)CLAMP(100 * size.height / size.width, 30, 300);
}

Size frame_within_markers(Frame frame) {
    Size size = size_for_maze(frame);
    if (frame.per_page == 1)
        size.height -= 0.3 * INCH;
    else if (frame.per_page != 6)
        size.height -= 1.4 * INCH;
    size.height = fmax(size.height, INCH);
    return size;
}

/* Within the widest margins and gaps. */
static Size piece_size(Frame frame, double shared_words) {
    double zoom = page_zoom(frame.page);
    double width = frame.page.width - fmax(1.6 * INCH * zoom, 1.25 * INCH);
    double height = frame.page.height - fmax(1.4 * INCH * zoom, 1.2 * INCH) - shared_words;
    int few = across_short_side(frame.per_page);
    int many = frame.per_page / few;
    bool upright = frame.page.height >= frame.page.width;
    double gap = 12 * MM * zoom;
    return (Size){(width + gap) / (upright ? few : many) - gap,
                  (height + gap) / (upright ? many : few) - gap};
}

/* For one of the usual length, which is some 45 ems. */
static double instruction_height(double type, double width) {
    return ceil(45 * type / fmax(width, INCH)) * 1.4 * type;
}

static Size at_least_half_an_inch(double width, double height) {
    return (Size){fmax(width, INCH / 2), fmax(height, INCH / 2)};
}

/* Each is a piece, less its heading, its instruction and its captions. */
static WallRoom within_words(Frame frame, Surroundings surroundings) {
    double zoom = page_zoom(frame.page);
    double type = surroundings.is_large_print ? 18 : 12;
    if (frame.per_page == 1) {
        Size page = piece_size(frame, 0);
        if (surroundings.has_instruction)
            page.height -= instruction_height(fmax(type, 19 * zoom), page.width);
        return (WallRoom){at_least_half_an_inch(page.width, page.height - fmax(80, 120 * zoom)),
                          at_least_half_an_inch(page.width, page.height - fmax(70, 85 * zoom))};
    }

    double page_words = 30 * zoom;
    if (surroundings.has_instruction)
        page_words += instruction_height(fmax(type, 19 * zoom), 0.8 * frame.page.width);
    Size piece = piece_size(frame, page_words);
    double usual_words = surroundings.is_large_print ? 58 : 42 * zoom;
    double most_words = 58;
    if (!pieces_are_small(frame.page, frame.per_page))
        most_words = surroundings.has_instruction ? 80 : 75;
    return (WallRoom){at_least_half_an_inch(piece.width, piece.height - most_words),
                      at_least_half_an_inch(piece.width, piece.height - usual_words)};
}

static double word_height(Surroundings surroundings) {
    return surroundings.is_large_print ? 21 : 14;
}

/* Each marker takes `share` of the room's side, and at least `least`. */
static Size within_markers(Size size, double share, double least, Surroundings surroundings) {
    double side = fmin(sqrt(size.width * size.height), 1.2 * fmin(size.width, size.height));
    double word = word_height(surroundings);
    double marker = CLAMP(share * side, least, 62) + 4;
    double blanks = surroundings.has_blanks ? fmax(size.width / 10, 2.4 * word) : 0;
    double beside = surroundings.has_side_markers ? 2 * (marker + 2 * word) : 4;
    return at_least_half_an_inch(size.width - beside, size.height - 2 * marker - blanks);
}

WallRoom frame_for_walls(Frame frame, Surroundings surroundings) {
    WallRoom room = within_words(frame, surroundings);
    if (frame.has_scene)
        return (WallRoom){within_scene(frame, room.least), within_scene(frame, room.usual)};
    double word = word_height(surroundings);
    return (WallRoom){within_markers(room.least, 0.115, word, surroundings),
                      within_markers(room.usual, 0.05, surroundings.is_large_print ? word : 6, surroundings)};
}
