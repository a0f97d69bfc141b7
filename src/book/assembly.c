#include "book/assembly.h"

#include "base/scan.h"
#include "book/plain_text.h"
#include "laser/preview.h"

#define GRAY RGB(0x555555)
#define FAINT RGB(0xaaaaaa)

/* Sizes are for a letter page. */
#define TITLE_TYPE ((PlainType){.size = 24, .bold = true, .color = BLACK})
#define ID_TYPE ((PlainType){.size = 8, .color = GRAY})
#define HEADING_TYPE ((PlainType){.size = 12, .bold = true, .color = BLACK})
#define CAPTION_TYPE ((PlainType){.size = 10.5, .bold = true, .color = BLACK})
#define BODY_TYPE ((PlainType){.size = 9.5, .color = BLACK})
#define BOLD_TYPE ((PlainType){.size = 9.5, .bold = true, .color = BLACK})
#define GRAY_TYPE ((PlainType){.size = 9.5, .color = GRAY})

/* The distances between layers in the picture, as shares of the height that one layer has there. */
#define BETWEEN_WALLS 0.11
#define BETWEEN_PIECES 0.66

enum { MOST_WALLS_SHOWN = 5 };

static const char *const PIECE_LABELS[PIECE_COUNT] = {"kit-base", "kit-walls", "kit-lid"};

/* Fills a page from the top down. */
typedef struct {
    Drawing *drawing;
    const Design *design;
    double zoom;
    Box room; /* what is left of the page */
} PageWriter;

static const char *label(const PageWriter *writer, const char *name) {
    return words_label(writer->design->words, name);
}

/* Gives the height of the lines. */
static double write_in(const PageWriter *writer, const char *words, PlainType type, Box box) {
    type.size *= writer->zoom;
    return draw_plain_text(writer->drawing, writer->design, words, type, box);
}

static void write_lines(PageWriter *writer, const char *words, PlainType type) {
    writer->room.top += write_in(writer, words, type, writer->room);
}

static void skip(PageWriter *writer, double gap) {
    writer->room.top += gap * writer->zoom;
}

/* With the gap above it and below it. */
static void draw_rule(PageWriter *writer, double gap, Paint paint) {
    skip(writer, gap);
    Box room = writer->room;
    drawing_add_line(writer->drawing, (Point){room.left, room.top}, (Point){room.right, room.top}, paint);
    skip(writer, gap);
}

static void write_heading(PageWriter *writer, const char *name) {
    skip(writer, 12);
    write_lines(writer, label(writer, name), HEADING_TYPE);
    draw_rule(writer, 7, (Paint){.stroke = BLACK, .width = 0.75});
}

/* As "120 × 80 × 3 mm". */
static char *millimetres(const char *prefix, const double *lengths, int count) {
    GString *out = g_string_new(prefix);
    for (int i = 0; i < count; i++) {
        if (i > 0)
            g_string_append(out, " × ");
        append_number(out, lengths[i] / MM, 1);
    }
    g_string_append(out, " mm");
    return g_string_free(out, FALSE);
}

static void list_part(PageWriter *writer, int count, const char *name, const char *size, const char *files) {
    g_autofree char *times = g_strdup_printf("%d ×", count);
    const struct {
        const char *words;
        PlainType type;
        double from, to; /* shares of the width */
    } cells[] = {
        {times, BODY_TYPE, 0, 0.07},
        {label(writer, name), BOLD_TYPE, 0.07, 0.33},
        {size, BODY_TYPE, 0.33, 0.63},
        {files ? files : "", GRAY_TYPE, 0.63, 1},
    };
    double height = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++) {
        Box cell = writer->room;
        cell.left += cells[i].from * box_width(writer->room);
        cell.right -= (1 - cells[i].to) * box_width(writer->room);
        height = fmax(height, write_in(writer, cells[i].words, cells[i].type, cell));
    }
    writer->room.top += height;
    draw_rule(writer, 5.5, (Paint){.stroke = FAINT, .width = 0.3});
}

/* The shortest stock length that goes through the stack and a nut: 12 mm, 16 mm, or a multiple of 5 mm. */
static double screw_length(const Job *job) {
    double needed = (job->facts.layers + 2) * job->spec.thickness / MM + 3;
    if (needed <= 12)
        return 12 * MM;
    if (needed <= 16)
        return 16 * MM;
    return ceil(needed / 5 - 1e-9) * 5 * MM;
}

static void list_parts(PageWriter *writer, const Job *job, char *const files[PIECE_COUNT]) {
    const double sides[] = {job->facts.size.width, job->facts.size.height, job->spec.thickness};
    double length = screw_length(job);
    g_autofree char *piece_size = millimetres("", sides, 3);
    g_autofree char *ball_size = millimetres("Ø ", &job->spec.ball, 1);
    g_autofree char *screw_size = millimetres("M3 × ", &length, 1);
    write_heading(writer, "kit-parts");
    for (KitPiece piece = 0; piece < PIECE_COUNT; piece++)
        list_part(writer, job_copies(job, piece), PIECE_LABELS[piece], piece_size, files[piece]);
    list_part(writer, 1, "kit-ball", ball_size, NULL);
    list_part(writer, KIT_SCREWS, "kit-screw", screw_size, NULL);
}

/* The label that takes the place of a usual step, or NULL. */
static const char *step_variant(const Job *job, int step, bool is_last) {
    enum { TRIAL_STEP = 3 };
    if (is_last && job->spec.has_ball_holes)
        return "kit-last-step-with-holes";
    if (is_last && job->has_pictures)
        return "kit-last-step-with-pictures";
    return step == TRIAL_STEP && job->has_pictures ? "kit-trial-step-with-pictures" : NULL;
}

static void list_steps(PageWriter *writer, const Job *job) {
    write_heading(writer, "kit-assembly");
    g_auto(GStrv) steps = g_strsplit(label(writer, "kit-steps"), "\n", -1);
    for (int i = 0; steps[i]; i++) {
        g_autofree char *number = g_strdup_printf("%d", i + 1);
        write_in(writer, number, BOLD_TYPE, writer->room);
        Box beside = writer->room;
        beside.left += 0.04 * box_width(beside);
        const char *variant = step_variant(job, i, !steps[i + 1]);
        const char *step = variant ? label(writer, variant) : steps[i];
        writer->room.top += write_in(writer, step, BODY_TYPE, beside);
        skip(writer, 8);
    }
}

/* The kit's layers pulled apart, and drawn from the bottom up. */
typedef struct {
    const PageWriter *writer;
    const Job *job;
    Box outline;         /* of a layer, in the cut files */
    View view;           /* of the layer that was drawn last */
    double layer_height; /* on the page */
    double edge_height;  /* a layer's thickness, on the page */
    Box captions;        /* the column that they go in */
} ExplodedView;

static Box box_in_view(View view, Box box) {
    const Point corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.left, box.bottom}, {box.right, box.bottom}};
    Box seen = EMPTY_BOX;
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
        seen = box_include(seen, view_point(view, corners[i]));
    return seen;
}

/* As large as the writer's room allows, and set left of its middle to leave room for the captions. */
static ExplodedView exploded_view(const PageWriter *writer, const Job *job, int wall_count) {
    const View slant = {.across = {0.94, 0.14}, .down = {-0.34, 0.38}};
    Box room = writer->room;
    Box outline = cutting_bounds(job->parts[PIECE_LID], 1U << LAYER_CUT);
    Box seen = box_in_view(slant, outline);
    double height_in_layers = 1 + 2 * BETWEEN_PIECES + (wall_count - 1) * BETWEEN_WALLS;
    double scale = fmin(0.62 * box_width(room) / box_width(seen),
                        box_height(room) / height_in_layers / box_height(seen));
    double layer_height = scale * box_height(seen);
    double right = box_center(room).x + scale * box_width(seen) / 2 - 0.1 * box_width(room);
    double bottom = box_center(room).y + height_in_layers * layer_height / 2;
    return (ExplodedView){.writer = writer,
                          .job = job,
                          .outline = outline,
                          .view = {.across = point_times(slant.across, scale),
                                   .down = point_times(slant.down, scale),
                                   .shift = {right - scale * seen.right, bottom - scale * seen.bottom}},
                          .layer_height = layer_height,
                          .edge_height =
                              fmin(scale * job->spec.thickness * 0.7, BETWEEN_WALLS * layer_height / 2),
                          .captions = {right + 10 * writer->zoom, room.top, room.right, room.bottom}};
}

/* Moves up to the next layer, with a dashed line where each screw goes. */
static void rise(ExplodedView *picture, double distance) {
    View below = picture->view;
    picture->view.shift.y -= distance * picture->layer_height;
    for (int i = 0; i < KIT_SCREWS; i++) {
        Point screw = picture->job->screws[i];
        drawing_add_line(picture->writer->drawing, view_point(below, screw), view_point(picture->view, screw),
                         (Paint){.stroke = GRAY, .width = 0.5, .dash = 4});
    }
}

/* A darker copy, a little lower, shows as the layer's edge. */
static void draw_layer(const ExplodedView *picture, KitPiece piece, Color face) {
    Drawing *drawing = picture->writer->drawing;
    const Cutting *part = picture->job->parts[piece];
    View lower = picture->view;
    lower.shift.y += picture->edge_height;
    preview_part(drawing, part, 1U << LAYER_CUT, lower, color_mix(face, BURNT, 0.6), 0.4);
    preview_part(drawing, part, UNSOLVED_LAYERS, picture->view, face, 0.4);
}

static void write_caption(const ExplodedView *picture, KitPiece piece) {
    const char *name = label(picture->writer, PIECE_LABELS[piece]);
    g_autofree char *caption = g_strdup_printf("%d × %s", job_copies(picture->job, piece), name);
    Box beside = picture->captions;
    beside.top = view_point(picture->view, box_center(picture->outline)).y;
    write_in(picture->writer, caption, CAPTION_TYPE, beside);
}

static void draw_exploded_kit(const PageWriter *writer, const Job *job) {
    int wall_count = MIN(job->facts.layers, MOST_WALLS_SHOWN);
    ExplodedView picture = exploded_view(writer, job, wall_count);
    draw_layer(&picture, PIECE_BASE, PALE_WOOD);
    write_caption(&picture, PIECE_BASE);
    for (int i = 0; i < wall_count; i++) {
        rise(&picture, i == 0 ? BETWEEN_PIECES : BETWEEN_WALLS);
        draw_layer(&picture, PIECE_WALLS, WOOD);
    }
    write_caption(&picture, PIECE_WALLS);
    rise(&picture, BETWEEN_PIECES);
    draw_layer(&picture, PIECE_LID, GLASS);
    write_caption(&picture, PIECE_LID);
}

Page *assembly_page(const Design *design, Size size, const Job *job, const char *title, const char *id,
                    char *const files[PIECE_COUNT]) {
    double zoom = fmin(size.width / (8.5 * INCH), size.height / (11 * INCH));
    PageWriter page = {drawing_new(size), design, zoom, box_grow(box_of_size(size), -46 * zoom)};
    write_lines(&page, title ? title : label(&page, "kit"), TITLE_TYPE);
    skip(&page, 10);
    write_lines(&page, id, ID_TYPE);
    skip(&page, 8);

    /* The lists are written first and then moved to the foot, so that the picture gets the room that they
     * leave. */
    g_autoptr(Drawing) lists = drawing_new(size);
    PageWriter foot = {lists, design, zoom, page.room};
    list_parts(&foot, job, files);
    list_steps(&foot, job);
    double spare = fmax(box_height(foot.room), 1);
    drawing_place(page.drawing, lists, transform_new(1, (Point){0, spare}));

    page.room.bottom = page.room.top + spare;
    draw_exploded_kit(&page, job);
    return page_new(page.drawing);
}
