#include "laser/nest.h"

#include "base/cancel.h"
#include "laser/order.h"

#define PART_GAP (2 * MM)

static void sheet_clear(void *sheet) {
    g_array_unref(((Sheet *)sheet)->parts);
}

static bool can_share_a_sheet(const LaserSpec *a, const LaserSpec *b) {
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        if (!color_equal(laser_color(a, layer), laser_color(b, layer)))
            return false;
    return a->thickness == b->thickness && a->sheet.width == b->sheet.width &&
           a->sheet.height == b->sheet.height && a->cutter == b->cutter && a->dxf_version == b->dxf_version;
}

static Box usable_area(const LaserSpec *spec) {
    return box_grow(box_of_size(laser_sheet(spec)), 1e-6 - SHEET_EDGE);
}

static double copies_that_fit(Box room, double width, double height) {
    double across = floor((box_width(room) + PART_GAP) / (width + PART_GAP));
    double down = floor((box_height(room) + PART_GAP) / (height + PART_GAP));
    return across * down;
}

/* A quarter turn if more copies of the part fit that way round. */
static Transform best_turn(Box room, Box part) {
    double upright = copies_that_fit(room, box_width(part), box_height(part));
    double turned = copies_that_fit(room, box_height(part), box_width(part));
    return turned > upright ? (Transform){.axis = {0, 1}} : IDENTITY;
}

/* Puts a part at the end of the last row, or in a new one. An empty sheet always takes it. */
static bool try_to_place(Sheet *sheet, const Job *job, KitPiece piece, Box bounds) {
    Box room = usable_area(sheet->spec);
    Transform transform = best_turn(room, bounds);
    Box part = transform_box(transform, bounds);
    Point at = {sheet->row.right + PART_GAP, sheet->row.top};
    bool starts_a_row = at.x + box_width(part) > room.right;
    if (starts_a_row)
        at = (Point){room.left, sheet->row.bottom + PART_GAP};
    Box taken = {at.x, at.y, at.x + box_width(part), at.y + box_height(part)};
    if (taken.bottom > room.bottom && sheet->parts->len > 0)
        return false;
    sheet->row = starts_a_row ? taken : box_union(sheet->row, taken);
    transform.shift = (Point){at.x - part.left, at.y - part.top};
    NestedPart nested = {job, piece, transform};
    g_array_append_val(sheet->parts, nested);
    return true;
}

static void add_part(GArray *sheets, const Job *job, KitPiece piece, Box bounds) {
    enum { SHEETS_TRIED = 8 }; /* earlier ones are as good as full */
    bool is_lid = piece == PIECE_LID;
    for (guint i = sheets->len - MIN(sheets->len, SHEETS_TRIED); i < sheets->len; i++) {
        Sheet *sheet = &g_array_index(sheets, Sheet, i);
        bool suits = sheet->is_for_lids == is_lid && can_share_a_sheet(sheet->spec, &job->spec);
        if (suits && try_to_place(sheet, job, piece, bounds))
            return;
    }
    Box room = usable_area(&job->spec);
    Sheet sheet = {.spec = &job->spec,
                   .is_for_lids = is_lid,
                   .parts = g_array_new(FALSE, FALSE, sizeof(NestedPart)),
                   .row = {room.left, room.top, room.left - PART_GAP, room.top}};
    try_to_place(&sheet, job, piece, bounds);
    g_array_append_val(sheets, sheet);
}

static void add_copies(GArray *sheets, const Job *job, KitPiece piece) {
    if (!job_is_kit(job))
        return;
    Box bounds = cutting_bounds(job->parts[piece], LAYER_BIT(LAYER_CUT));
    for (int copy = 0; copy < job_copies(job, piece); copy++)
        add_part(sheets, job, piece, bounds);
}

GArray *nest(Job *const *jobs, guint count) {
    GArray *sheets = g_array_new(FALSE, FALSE, sizeof(Sheet));
    g_array_set_clear_func(sheets, sheet_clear);
    for (guint i = 0; i < count && !cancelled(); i++) {
        add_copies(sheets, jobs[i], PIECE_BASE);
        add_copies(sheets, jobs[i], PIECE_WALLS);
    }
    for (guint i = 0; i < count && !cancelled(); i++)
        add_copies(sheets, jobs[i], PIECE_LID);
    return sheets;
}

static void add_sheet(Cutting *cutting, const Sheet *sheet, double down) {
    for (guint i = 0; i < sheet->parts->len; i++) {
        NestedPart placed = g_array_index(sheet->parts, NestedPart, i);
        placed.transform.shift.y += down;
        cutting_place(cutting, placed.job->parts[placed.piece], placed.transform);
    }
}

Cutting *sheet_cutting(const Sheet *sheet) {
    Cutting *cutting = cutting_new();
    add_sheet(cutting, sheet, 0);
    cutting_order(cutting);
    cutting->page = box_of_size(laser_sheet(sheet->spec));
    return cutting;
}

Cutting *sheets_together(const GArray *sheets) {
    Cutting *cutting = cutting_new();
    double down = 0;
    for (guint i = 0; i < sheets->len; i++) {
        const Sheet *sheet = &g_array_index(sheets, Sheet, i);
        add_sheet(cutting, sheet, down);
        down += sheet->row.bottom + SHEET_EDGE;
    }
    cutting_order(cutting);
    cutting->page = box_grow(cutting_bounds(cutting, ALL_LAYERS), SHEET_EDGE);
    return cutting;
}
