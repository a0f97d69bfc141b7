#include "figure/quick_key.h"

#include "figure/artist.h"
#include "figure/marks.h"
#include "figure/tubes.h"
#include "puzzle/kind.h"

#define USUAL_TYPE 12.0
#define TYPE_IN_A_CORRIDOR 15.0
#define ANSWER_TYPE 11.0
#define DOT_WIDTH 1.3 /* in ems of its letter, as are the next two */
#define BLANK_WIDTH 2.2
#define BLANK_PITCH 2.6
#define DOT_ON_A_BOARD 0.25 /* the most of a cell's width */
#define DOT_ON_AN_ANSWER 0.2
#define LEAST_ROOM 0.65 /* of a corridor */
#define SHARE_OF_TUBE 0.85

static const Point TILE_CORNER = {0.34, -0.34};

static bool is_shown(const Maze *maze, const Look *look) {
    return maze->quick_key && look->typesetter && !look->hides_quick_key;
}

static double largest_type(const Look *look) {
    return fmax(USUAL_TYPE, look->least_type);
}

double quick_key_type_size(const Maze *maze, const Look *look, const Metrics *metrics) {
    if (!is_shown(maze, look))
        return 0;
    if (maze_is_board(maze))
        return fmin(largest_type(look),
                    (look->as_answer ? DOT_ON_AN_ANSWER : DOT_ON_A_BOARD) * metrics->scale / DOT_WIDTH);
    double room = INFINITY;
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        if (maze->quick_key->letters[cell])
            room = fmin(room, mark_width_in(maze, look, metrics, cell));
    /* Cells were chosen for their room, which a shape's winding edge makes seem less than it is. */
    room = fmax(room, LEAST_ROOM * metrics->corridor - metrics->wall);
    if (draws_tubes(maze, look))
        room = fmin(room, SHARE_OF_TUBE * tube_width(maze->grid, maze->grid->narrowest) * metrics->scale);
    if (maze->quick_key->is_in_dots)
        return fmin(largest_type(look), room / DOT_WIDTH);
    return fmin(fmax(TYPE_IN_A_CORRIDOR, look->least_type), room);
}

static void draw_centered(Drawing *drawing, const Look *look, const char *words, Font font, Color color,
                          Point center) {
    const Text *text = typeset(look->typesetter, words, font, 0, ALIGN_CENTER);
    Point top = {center.x, center.y - text_size(text, font).height / 2};
    drawing_add_text(drawing, text, font, (Paint){ROLE_MARKER, .fill = color}, top, ALIGN_CENTER);
}

/* On a small answer it is a shape, since a printer refuses such type, and the code is printed below. */
static void draw_letter(Drawing *drawing, const Look *look, char letter, double size, Color color,
                        Point center) {
    const char words[] = {letter, '\0'};
    Font font = {look->font.family, size, .bold = true};
    if (!look->as_answer || size >= LEAST_CODE_TYPE) {
        draw_centered(drawing, look, words, font, color, center);
        return;
    }
    Size room = text_size(typeset(look->typesetter, words, font, 0, ALIGN_CENTER), font);
    symbol_draw_label(drawing, look, words, box_around(center, room), (Paint){ROLE_MARKER, .fill = color});
}

static void draw_disc(Drawing *drawing, Point center, double width, Paint paint) {
    Path disc = {0};
    path_circle(&disc, center, width / 2);
    drawing_add_path(drawing, &disc, paint, IDENTITY);
}

/* A tube cuts the corner at a bend, and stops short in a dead end. */
static Point middle_of_tube(const Maze *maze, const Metrics *metrics, uint32_t cell) {
    const double pull = 1 - G_SQRT2 / 2; /* toward each door, which is exact for a square's quarter circle */
    Point center = grid_center(maze->grid, cell);
    Point middle = center;
    FOR_EACH_SIDE (side, maze->open[cell])
        middle = point_step(middle, point_minus(grid_door(maze->grid, cell, side).middle, center), pull);
    return point_times(middle, metrics->scale);
}

static Point letter_center(const Maze *maze, const Look *look, const Metrics *metrics, uint32_t cell) {
    Point center = cell_center(maze, metrics, cell);
    if (!maze_is_board(maze))
        return draws_tubes(maze, look) ? middle_of_tube(maze, metrics, cell) : center;
    const Artist *artist = maze->recipe.kind->artist;
    return point_step(center, artist->clear_spot ? artist->clear_spot(maze) : TILE_CORNER, metrics->scale);
}

/* On an answer, a letter of the route is in a dot, so that the line does not cross it. */
static void draw_letters(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    const QuickKey *key = maze->quick_key;
    g_autofree bool *is_on_line = g_new0(bool, maze->grid->cell_count);
    for (uint32_t step = 0; look->solved && step < maze->solution_length; step++)
        is_on_line[maze->solution[step]] = true;
    double size = quick_key_type_size(maze, look, metrics);
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
        if (!key->letters[cell])
            continue;
        Point center = letter_center(maze, look, metrics, cell);
        bool has_dot = key->is_in_dots || is_on_line[cell];
        if (has_dot)
            draw_disc(drawing, center, size * DOT_WIDTH, (Paint){ROLE_MARKER, .fill = BLACK});
        else if (maze->recipe.track) /* over the line down the middle of the road */
            draw_disc(drawing, center, size * DOT_WIDTH, (Paint){ROLE_MARKER, .fill = WHITE});
        draw_letter(drawing, look, key->letters[cell], size, has_dot ? WHITE : BLACK, center);
    }
}

/* The caption and the row of blanks, side by side if there is room. Lengths are from the top of the two. */
typedef struct {
    Font font;
    const Text *caption;
    double pitch;
    Point caption_corner,
        first_blank; /* the one's top left, and the other's centre, from the figure's middle */
    double height;
} Blanks;

static Blanks lay_out_blanks(const QuickKey *key, const Look *look, double width) {
    double count = (double)strlen(key->code);
    Blanks blanks = {{look->font.family, largest_type(look), .leading = 1.2}};
    double em = blanks.font.size;
    width = fmax(width, 10 * em);
    blanks.caption = typeset(look->typesetter, key->caption, blanks.font, width, ALIGN_LEFT);
    blanks.pitch = fmin(BLANK_PITCH * em, width / count);
    Size words = text_size(blanks.caption, blanks.font);
    double side = blanks.pitch * BLANK_WIDTH / BLANK_PITCH;
    double row = count * blanks.pitch;
    double gap = em;
    double together = words.width + gap + row;
    if (together <= width) {
        blanks.caption_corner = (Point){-together / 2, gap + (side - words.height) / 2};
        blanks.first_blank = (Point){together / 2 - row + blanks.pitch / 2, gap + side / 2};
    } else {
        blanks.caption_corner = (Point){-words.width / 2, gap};
        blanks.first_blank = (Point){(blanks.pitch - row) / 2, 1.7 * gap + words.height + side / 2};
    }
    blanks.height = blanks.first_blank.y + side / 2 + 1;
    return blanks;
}

double quick_key_blanks_height(const Maze *maze, const Look *look, Box above) {
    if (!is_shown(maze, look))
        return 0;
    return look->as_answer ? 1.5 * ANSWER_TYPE
                           : lay_out_blanks(maze->quick_key, look, box_width(above)).height;
}

static void draw_blanks(Drawing *drawing, const QuickKey *key, const Look *look, Box box) {
    Blanks blanks = lay_out_blanks(key, look, box_width(box));
    Point top = {box_center(box).x, box.top};
    drawing_add_text(drawing, blanks.caption, blanks.font, (Paint){ROLE_MARKER, .fill = BLACK},
                     point_add(top, blanks.caption_corner), ALIGN_LEFT);
    double side = blanks.pitch * BLANK_WIDTH / BLANK_PITCH;
    Point center = point_add(top, blanks.first_blank);
    for (const char *letter = key->code; *letter; letter++) {
        drawing_add_box(drawing, box_around(center, (Size){side, side}), side / 8,
                        (Paint){ROLE_MARKER, WHITE, BLACK, fmax(1, look->least_line)});
        if (look->solved)
            draw_centered(drawing, look, (char[]){*letter, '\0'},
                          (Font){look->font.family, side * 0.65, .bold = true}, BLACK, center);
        center.x += blanks.pitch;
    }
}

void quick_key_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    if (!is_shown(maze, look))
        return;
    draw_letters(drawing, maze, look, metrics);
    Box below = metrics->box;
    below.top = below.bottom - metrics->blanks;
    Font font = {look->font.family, ANSWER_TYPE, .bold = true, .tracking = 0.06};
    if (look->as_answer)
        draw_centered(drawing, look, maze->quick_key->code, font, BLACK, box_center(below));
    else
        draw_blanks(drawing, maze->quick_key, look, below);
}
