#include "laser/nest.h"

#include "laser/order.h"

#define PART_GAP (2 * MM)

static void sheet_clear(void *sheet) {
    g_array_unref(((Sheet *)sheet)->parts);
}

static bool same_stock(const LaserSpec *a, const LaserSpec *b) {
    bool same = a->thickness == b->thickness && a->sheet.width == b->sheet.width &&
                a->sheet.height == b->sheet.height && a->cutter == b->cutter &&
                a->dxf_version == b->dxf_version;
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        same &= color_equal(laser_color(a, layer), laser_color(b, layer));
    return same;
}

static Box usable(const LaserSpec *spec) {
    return box_grow(box_of_size(laser_sheet(spec)), 1e-6 - SHEET_EDGE);
}

static double copies_a_sheet(Box room, double width, double height) {
    return floor((box_width(room) + PART_GAP) / (width + PART_GAP)) *
           floor((box_height(room) + PART_GAP) / (height + PART_GAP));
}

static bool place(Sheet *sheet, const Job *job, KitPiece piece) {
    Box room = usable(sheet->spec), part = cutting_bounds(job->parts[piece], 1U << LAYER_CUT);
    bool turns = copies_a_sheet(room, box_height(part), box_width(part)) >
                 copies_a_sheet(room, box_width(part), box_height(part));
    Transform turn = turns ? (Transform){{0, 1}} : IDENTITY;
    part = transform_box(turn, part);
    Point at = {sheet->row.right + PART_GAP, sheet->row.top};
    bool wraps = at.x + box_width(part) > room.right;
    if (wraps)
        at = (Point){room.left, sheet->row.bottom + PART_GAP};
    Box taken = {at.x, at.y, at.x + box_width(part), at.y + box_height(part)};
    if (taken.bottom > room.bottom && sheet->parts->len)
        return false;
    sheet->row = wraps ? taken : box_union(sheet->row, taken);
    turn.shift = (Point){at.x - part.left, at.y - part.top};
    g_array_append_vals(sheet->parts, &(NestedPart){job, piece, turn}, 1);
    return true;
}

static void add_part(GArray *sheets, const Job *job, KitPiece piece) {
    enum { SHEETS_TRIED = 8 }; /* earlier ones are as good as full */
    for (guint i = sheets->len - MIN(sheets->len, SHEETS_TRIED); i < sheets->len; i++) {
        Sheet *sheet = &g_array_index(sheets, Sheet, i);
        if (sheet->is_clear == (piece == PIECE_LID) && same_stock(sheet->spec, &job->spec) &&
            place(sheet, job, piece))
            return;
    }
    Box room = usable(&job->spec);
    Sheet sheet = {&job->spec,
                   piece == PIECE_LID,
                   g_array_new(FALSE, FALSE, sizeof(NestedPart)),
                   {room.left, room.top, room.left - PART_GAP, room.top}};
    place(&sheet, job, piece);
    g_array_append_val(sheets, sheet);
}

GArray *nest(Job *const *jobs, guint count) {
    GArray *sheets = g_array_new(FALSE, FALSE, sizeof(Sheet));
    g_array_set_clear_func(sheets, sheet_clear);
    for (int lids = 0; lids < 2; lids++)
        for (guint i = 0; i < count; i++)
            for (KitPiece piece = 0; piece < PIECE_COUNT && job_is_kit(jobs[i]); piece++)
                for (int copy = 0; (piece == PIECE_LID) == lids && copy < job_copies(jobs[i], piece); copy++)
                    add_part(sheets, jobs[i], piece);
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
        add_sheet(cutting, &g_array_index(sheets, Sheet, i), down);
        down += g_array_index(sheets, Sheet, i).row.bottom + SHEET_EDGE;
    }
    cutting_order(cutting);
    cutting->page = box_grow(cutting_bounds(cutting, ALL_LAYERS), SHEET_EDGE);
    return cutting;
}
