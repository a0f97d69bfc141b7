#include "book/assembly.h"

#include "base/scan.h"
#include "laser/preview.h"

#define GRAY RGB(0x555555)
#define GLASS RGB(0xdcedf7)

typedef struct {
    Drawing *drawing;
    const Design *design;
    double zoom;
    Box room; /* what is left of the page */
} Leaflet;

static const char *label(const Leaflet *leaflet, const char *name) {
    return words_label(leaflet->design->words, name);
}

/* Sets lines from the box's top left, and gives their height. */
static double set(const Leaflet *leaflet, const char *words, Box box, double size, bool bold, Color color) {
    Font font = {leaflet->design->template->marker_style.font.family, size * leaflet->zoom, bold,
                 .leading = 1.35};
    const Text *text = typeset(leaflet->design->typesetter, words, font, box_width(box), ALIGN_LEFT);
    drawing_add_text(leaflet->drawing, text, font, (Paint){.fill = color}, (Point){box.left, box.top},
                     ALIGN_LEFT);
    return text_size(text, font).height;
}

static void rule(Leaflet *leaflet, double gap, double width) {
    double y = leaflet->room.top + gap * leaflet->zoom;
    drawing_add_line(leaflet->drawing, (Point){leaflet->room.left, y}, (Point){leaflet->room.right, y},
                     (Paint){.stroke = width < 0.5 ? RGB(0xaaaaaa) : BLACK, .width = width});
    leaflet->room.top = y + gap * leaflet->zoom;
}

static void heading(Leaflet *leaflet, const char *name) {
    leaflet->room.top += 12 * leaflet->zoom;
    leaflet->room.top += set(leaflet, label(leaflet, name), leaflet->room, 12, true, BLACK);
    rule(leaflet, 7, 0.75);
}

static char *millimetres(const char *before, const double *lengths, int count) {
    GString *out = g_string_new(before);
    for (int i = 0; i < count; i++)
        append_number(g_string_append(out, i ? " × " : ""), lengths[i] / MM, 1);
    return g_string_free(g_string_append(out, " mm"), FALSE);
}

static void list_part(Leaflet *leaflet, int count, const char *name, char *taken_size, const char *files) {
    static const double COLUMNS[] = {0, 0.07, 0.33, 0.63, 1};
    g_autofree char *size = taken_size, *times = g_strdup_printf("%d ×", count);
    const char *cells[] = {times, label(leaflet, name), size, files ? files : ""};
    double height = 0;
    for (int i = 0; i < 4; i++) {
        Box cell = leaflet->room;
        cell.left += COLUMNS[i] * box_width(leaflet->room);
        cell.right -= (1 - COLUMNS[i + 1]) * box_width(leaflet->room);
        height = fmax(height, set(leaflet, cells[i], cell, 9.5, i == 1, i == 3 ? GRAY : BLACK));
    }
    leaflet->room.top += height;
    rule(leaflet, 5.5, 0.3);
}

/* The shortest stock length that goes through the stack and a nut. */
static double screw_length(const Job *job) {
    double needed = (job->facts.layers + 2) * job->spec.thickness / MM + 3;
    return (needed <= 12 ? 12 : needed <= 16 ? 16 : ceil(needed / 5 - 1e-9) * 5) * MM;
}

static const char *const PIECE_LABELS[PIECE_COUNT] = {"kit-base", "kit-walls", "kit-lid"};

static void list_parts(Leaflet *leaflet, const Job *job, char *const files[PIECE_COUNT]) {
    heading(leaflet, "kit-parts");
    const double size[] = {job->facts.size.width, job->facts.size.height, job->spec.thickness};
    for (KitPiece piece = 0; piece < PIECE_COUNT; piece++)
        list_part(leaflet, job_copies(job, piece), PIECE_LABELS[piece], millimetres("", size, 3),
                  files[piece]);
    list_part(leaflet, 1, "kit-ball", millimetres("Ø ", &job->spec.ball, 1), NULL);
    list_part(leaflet, 4, "kit-screw", millimetres("M3 × ", (double[]){screw_length(job)}, 1), NULL);
}

static void list_steps(Leaflet *leaflet) {
    heading(leaflet, "kit-assembly");
    g_auto(GStrv) steps = g_strsplit(label(leaflet, "kit-steps"), "\n", -1);
    for (int i = 0; steps[i]; i++) {
        g_autofree char *number = g_strdup_printf("%d", i + 1);
        set(leaflet, number, leaflet->room, 9.5, true, BLACK);
        Box beside = leaflet->room;
        beside.left += 0.04 * box_width(beside);
        leaflet->room.top += set(leaflet, steps[i], beside, 9.5, false, BLACK) + 8 * leaflet->zoom;
    }
}

/* A part with its edge showing, as a solid slab. */
static void draw_slab(Drawing *drawing, const Job *job, KitPiece piece, View view, double depth) {
    Color face = piece == PIECE_LID ? GLASS : piece == PIECE_WALLS ? WOOD : PALE_WOOD;
    View under = view;
    under.shift.y += depth;
    preview_part(drawing, job->parts[piece], 1U << LAYER_CUT, under, color_mix(face, BURNT, 0.6), 0.4);
    preview_part(drawing, job->parts[piece], UNSOLVED_LAYERS, view, face, 0.4);
}

/* The stack pulled apart, with each part named beside it. */
static void draw_stack(const Leaflet *leaflet, const Job *job, Box box) {
    View view = {{0.94, 0.14}, {-0.34, 0.38}};
    Box part = cutting_bounds(job->parts[PIECE_LID], 1U << LAYER_CUT), seen = EMPTY_BOX;
    for (int corner = 0; corner < 4; corner++)
        seen = box_include(seen, view_point(view, (Point){corner & 1 ? part.right : part.left,
                                                          corner & 2 ? part.bottom : part.top}));
    int shown = MIN(job->facts.layers, 5);
    double close = 0.11, apart = 0.66, tall = 1 + 2 * apart + (shown - 1) * close;
    double scale = fmin(0.62 * box_width(box) / box_width(seen), box_height(box) / tall / box_height(seen));
    double height = scale * box_height(seen),
           right = box_center(box).x + scale * box_width(seen) / 2 - 0.1 * box_width(box);
    view = (View){point_times(view.across, scale),
                  point_times(view.down, scale),
                  {right - scale * seen.right, box_center(box).y + tall * height / 2 - scale * seen.bottom}};
    for (int level = 0; level < shown + 2; level++) {
        KitPiece piece = level == 0 ? PIECE_BASE : level <= shown ? PIECE_WALLS : PIECE_LID;
        View below = view;
        view.shift.y -= level == 0 ? 0 : (level == 1 || piece == PIECE_LID ? apart : close) * height;
        for (int i = 0; i < 4 && level > 0; i++)
            drawing_add_line(leaflet->drawing, view_point(below, job->screws[i]),
                             view_point(view, job->screws[i]),
                             (Paint){.stroke = GRAY, .width = 0.5, .dash = 4});
        draw_slab(leaflet->drawing, job, piece, view,
                  fmin(scale * job->spec.thickness * 0.7, close * height / 2));
        if (piece == PIECE_WALLS && level != shown)
            continue;
        g_autofree char *name =
            g_strdup_printf("%d × %s", job_copies(job, piece), label(leaflet, PIECE_LABELS[piece]));
        Box beside = {right + 10 * leaflet->zoom, view_point(view, box_center(part)).y, box.right};
        set(leaflet, name, beside, 10.5, true, BLACK);
    }
}

Page *assembly_page(const Design *design, Size size, const Job *job, const char *title, const char *id,
                    char *const files[PIECE_COUNT]) {
    double zoom = fmin(size.width / 612, size.height / 792);
    Leaflet page = {drawing_new(size), design, zoom, box_grow(box_of_size(size), -46 * zoom)};
    page.room.top += set(&page, title ? title : label(&page, "kit"), page.room, 24, true, BLACK) + 10 * zoom;
    page.room.top += set(&page, id, page.room, 8, false, GRAY) + 8 * zoom;
    /* The words are set first, and the picture takes the room that they leave. */
    g_autoptr(Drawing) lists = drawing_new(size);
    Leaflet foot = {lists, design, zoom, page.room};
    list_parts(&foot, job, files);
    list_steps(&foot);
    double spare = fmax(box_height(foot.room), 1);
    drawing_place(page.drawing, lists, transform_new(1, (Point){0, spare}));
    page.room.bottom = page.room.top + spare;
    draw_stack(&page, job, page.room);
    return page_new(page.drawing);
}
