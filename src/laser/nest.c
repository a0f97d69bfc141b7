#include "laser/nest.h"

#include "base/cancel.h"
#include "laser/footprint.h"
#include "laser/order.h"

#define PART_GAP (2 * MM)
#define FIT_TOLERANCE 1e-6

/* One copy of a part, on its way to a sheet. */
typedef struct {
    NestedPart nested; /* whose transform only turns it, so far */
    SheetKind kind;
    Box bounds;
    double area;
    bool is_round; /* enough to sink between two like it */
    Footprint footprint;
} Part;

/* A sheet that is being filled. */
typedef struct {
    Sheet sheet;
    Box row; /* what the last row takes up so far */
    bool row_is_indented;
    bool is_all_round;
    GArray *footprints; /* of its parts, while they are all round */
} Layout;

static void sheet_clear(void *sheet) {
    g_array_unref(((Sheet *)sheet)->parts);
}

static void layout_clear(void *data) {
    Layout *layout = data;
    sheet_clear(&layout->sheet);
    g_array_unref(layout->footprints);
}

static double bit_of(const LaserSpec *spec) {
    return laser_is_routed(spec) ? spec->bit : 0;
}

/* A bit takes half its width from each side, and must leave a strip for the tabs to hold on to. */
static double part_gap(const LaserSpec *spec) {
    return laser_is_routed(spec) ? spec->bit + SHEET_EDGE : PART_GAP;
}

static bool can_share_a_sheet(const LaserSpec *a, const LaserSpec *b) {
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        if (!color_equal(laser_color(a, layer), laser_color(b, layer)))
            return false;
    return a->thickness == b->thickness && a->sheet.width == b->sheet.width &&
           a->sheet.height == b->sheet.height && a->cutter == b->cutter && a->dxf_version == b->dxf_version &&
           a->stroke_width == b->stroke_width && bit_of(a) == bit_of(b);
}

static Box usable_area(const LaserSpec *spec) {
    return box_grow(box_of_size(laser_sheet(spec)), FIT_TOLERANCE - SHEET_EDGE - bit_of(spec) / 2);
}

static double copies_that_fit(Box room, double width, double height) {
    double across = floor((box_width(room) + PART_GAP) / (width + PART_GAP));
    double down = floor((box_height(room) + PART_GAP) / (height + PART_GAP));
    return across * down;
}

/* The ways in which a set of parts can be laid out. */
typedef struct {
    bool staggers; /* the rows of round parts */
    bool turns;    /* a part by a quarter if more copies fit so; otherwise only if it must */
} NestingRules;

static bool wants_turning(Box room, Box part, NestingRules rules) {
    double upright = copies_that_fit(room, box_width(part), box_height(part));
    double turned = copies_that_fit(room, box_height(part), box_width(part));
    return turned > upright && (rules.turns || upright == 0);
}

static bool sinks_between_its_like(const Footprint *footprint) {
    Box box = footprint_bounds(footprint);
    Footprint beside = footprint_moved(footprint, (Point){(box_width(box) + PART_GAP) / 2, 0});
    return footprint_descent(&beside, footprint, PART_GAP) < 0.95 * (box_height(box) + PART_GAP);
}

/* A routed board's outline is broken by its tabs. */
static double area_of(const Job *job, KitPiece piece) {
    if (!job->relief || job->facts.pieces == 0)
        return part_area(job->parts[piece]);
    return fabs(ring_area(job->relief->terraces[TERRACE_PLATE].edges->pdata[0]));
}

static Part part_of(NestedPart nested, SheetKind kind, NestingRules rules) {
    const Cutting *cutting = nested.job->parts[nested.piece];
    Box bounds = cutting_bounds(cutting, UNSOLVED_LAYERS);
    bool is_turned = wants_turning(usable_area(&nested.job->spec), bounds, rules);
    nested.transform = is_turned ? (Transform){.axis = {0, 1}} : IDENTITY;
    Part part = {nested, kind, transform_box(nested.transform, bounds), area_of(nested.job, nested.piece)};
    if (rules.staggers && (kind == SHEET_OF_FLAT_PIECES || nested.job->spec.staggers_kits)) {
        part.footprint = footprint_of(cutting, nested.transform);
        part.is_round = sinks_between_its_like(&part.footprint);
    }
    return part;
}

/* As high as a round part can lie at this distance from the left. */
static double highest_top(const Layout *layout, const Part *part, double left) {
    double top = usable_area(layout->sheet.spec).top;
    Point shift = {left - part->bounds.left, top - part->bounds.top};
    Footprint at_top = footprint_moved(&part->footprint, shift);
    double descent = 0;
    for (guint i = 0; i < layout->footprints->len; i++)
        descent = fmax(descent, footprint_descent(&at_top, &g_array_index(layout->footprints, Footprint, i),
                                                  part_gap(layout->sheet.spec)));
    return top + descent;
}

/* Puts a part at the end of the last row, or in a new one. An empty sheet always takes it. */
static bool try_to_place(Layout *layout, const Part *part) {
    Sheet *sheet = &layout->sheet;
    Box room = usable_area(sheet->spec);
    Size size = box_size(part->bounds);
    bool is_staggered = part->is_round && layout->is_all_round;
    Point at = {layout->row.right + part_gap(sheet->spec), layout->row.top};
    /* A part that is not round cannot join a row that has sunk into the one above. */
    bool ends_staggering = layout->is_all_round && !part->is_round && layout->row.top > room.top;
    bool starts_a_row = sheet->parts->len > 0 && (ends_staggering || at.x + size.width > room.right);
    bool is_indented = layout->row_is_indented;
    if (starts_a_row) {
        double indent = (size.width + part_gap(sheet->spec)) / 2;
        is_indented = is_staggered && !is_indented && indent + size.width <= box_width(room);
        at = (Point){room.left + (is_indented ? indent : 0), sheet->taken.bottom + part_gap(sheet->spec)};
    }
    if (is_staggered)
        at.y = highest_top(layout, part, at.x);
    Box taken = {at.x, at.y, at.x + size.width, at.y + size.height};
    if (taken.bottom > room.bottom && sheet->parts->len > 0)
        return false;

    NestedPart nested = part->nested;
    nested.transform.shift = (Point){at.x - part->bounds.left, at.y - part->bounds.top};
    g_array_append_val(sheet->parts, nested);
    sheet->taken = box_union(sheet->taken, taken);
    sheet->area += part->area;
    layout->row = starts_a_row ? taken : box_union(layout->row, taken);
    layout->row_is_indented = is_indented;
    layout->is_all_round = is_staggered;
    if (is_staggered) {
        Footprint placed = footprint_moved(&part->footprint, nested.transform.shift);
        g_array_append_val(layout->footprints, placed);
    }
    return true;
}

static void add_part(GArray *layouts, const Part *part) {
    enum { SHEETS_TRIED = 8 }; /* earlier ones are as good as full */
    const LaserSpec *spec = &part->nested.job->spec;
    for (guint i = layouts->len - MIN(layouts->len, SHEETS_TRIED); i < layouts->len; i++) {
        Layout *layout = &g_array_index(layouts, Layout, i);
        bool suits = layout->sheet.kind == part->kind && can_share_a_sheet(layout->sheet.spec, spec);
        if (suits && try_to_place(layout, part))
            return;
    }
    Box room = usable_area(spec);
    Layout layout = {
        {spec, part->kind, layouts->len + 1, g_array_new(FALSE, FALSE, sizeof(NestedPart)), EMPTY_BOX},
        .row = {room.left, room.top, room.left - part_gap(spec), room.top},
        .is_all_round = true,
        .footprints = g_array_new(FALSE, FALSE, sizeof(Footprint))};
    try_to_place(&layout, part);
    g_array_append_val(layouts, layout);
}

static bool belongs_on(const Job *job, KitPiece piece, SheetKind kind) {
    if (!job || !job->parts[piece] || !laser_has_maze(&job->spec))
        return false;
    if (job_is_kit(job))
        return kind == (piece == PIECE_LID ? SHEET_OF_LIDS : SHEET_OF_KITS);
    return kind == SHEET_OF_FLAT_PIECES && job->spec.sheet.width > 0;
}

/* The parts that are numbered together: those of one kind of sheet, or of two in turn. */
typedef struct {
    Job *const *jobs;
    guint count;
    SheetKind first_kind, last_kind;
} Order;

static GArray *lay_out(Order order, NestingRules rules) {
    GArray *layouts = g_array_new(FALSE, FALSE, sizeof(Layout));
    g_array_set_clear_func(layouts, layout_clear);
    for (SheetKind kind = order.first_kind; kind <= order.last_kind; kind++)
        for (guint i = 0; i < order.count && !cancelled(); i++)
            for (KitPiece piece = 0; piece < PIECE_COUNT; piece++) {
                if (!belongs_on(order.jobs[i], piece, kind))
                    continue;
                Part part = part_of((NestedPart){order.jobs[i], i, piece}, kind, rules);
                for (int copy = 0; copy < job_copies(order.jobs[i], piece); copy++)
                    add_part(layouts, &part);
            }
    return layouts;
}

/* Takes the first of the alternatives that needs the fewest sheets. */
static void add_sheets(GArray *sheets, Order order, const NestingRules *alternatives,
                       size_t alternative_count) {
    g_autoptr(GArray) best = lay_out(order, alternatives[0]);
    for (size_t i = 1; i < alternative_count && best->len > 1; i++) {
        g_autoptr(GArray) tried = lay_out(order, alternatives[i]);
        if (tried->len < best->len) {
            g_array_unref(best);
            best = g_steal_pointer(&tried);
        }
    }
    for (guint i = 0; i < best->len; i++) {
        Sheet sheet = g_array_index(best, Layout, i).sheet;
        g_array_ref(sheet.parts);
        g_array_append_val(sheets, sheet);
    }
}

GArray *nest(Job *const *jobs, guint count) {
    static const NestingRules FOR_KITS[] = {{.staggers = true, .turns = true}, {.turns = true}};
    /* Names read best upright. */
    static const NestingRules FOR_FLAT_PIECES[] = {
        {.staggers = true}, {.staggers = true, .turns = true}, {.turns = true}};
    GArray *sheets = g_array_new(FALSE, FALSE, sizeof(Sheet));
    g_array_set_clear_func(sheets, sheet_clear);
    add_sheets(sheets, (Order){jobs, count, SHEET_OF_KITS, SHEET_OF_LIDS}, FOR_KITS, G_N_ELEMENTS(FOR_KITS));
    add_sheets(sheets, (Order){jobs, count, SHEET_OF_FLAT_PIECES, SHEET_OF_FLAT_PIECES}, FOR_FLAT_PIECES,
               G_N_ELEMENTS(FOR_FLAT_PIECES));
    return sheets;
}

static void add_sheet(Cutting *cutting, const Sheet *sheet, Point shift) {
    for (guint i = 0; i < sheet->parts->len; i++) {
        NestedPart placed = g_array_index(sheet->parts, NestedPart, i);
        placed.transform.shift = point_add(placed.transform.shift, shift);
        cutting_place(cutting, placed.job->parts[placed.piece], placed.transform);
    }
}

/* A cutter's parts keep to a corner, to leave a useful offcut. A drawing belongs in the middle of its paper.
 */
Cutting *sheet_cutting(const Sheet *sheet) {
    Cutting *cutting = cutting_new();
    cutting->page = box_of_size(laser_sheet(sheet->spec));
    Point to_middle = point_minus(box_center(cutting->page), box_center(sheet->taken));
    add_sheet(cutting, sheet, laser_cutter(sheet->spec)->has_pens ? to_middle : (Point){0, 0});
    cutting_order(cutting);
    return cutting;
}

Cutting *sheets_together(const GArray *sheets) {
    Cutting *cutting = cutting_new();
    double down = 0;
    for (guint i = 0; i < sheets->len; i++) {
        add_sheet(cutting, sheet_at(sheets, i), (Point){0, down});
        down += sheet_at(sheets, i)->taken.bottom + SHEET_EDGE;
    }
    cutting_order(cutting);
    if (cutting->traces->len > 0) /* after a cancel there may be none, and so no bounds */
        cutting->page = box_grow(cutting_bounds(cutting, ALL_LAYERS), SHEET_EDGE);
    return cutting;
}
