/* What the user asked of a cut file. Lengths are in points, as everywhere. */
#pragma once

#include "base/color.h"
#include "maze/recipe.h"

typedef enum {
    LASER_NONE,
    LASER_LINES,
    LASER_OUTLINES,
    LASER_PASSAGES,
    LASER_KIT,
    LASER_TEST,
    LASER_MODE_COUNT
} LaserMode;
typedef enum { OPERATION_AUTO, OPERATION_CUT, OPERATION_SCORE, OPERATION_ENGRAVE } Operation;
typedef enum { DXF_R2000, DXF_R12 } DxfVersion;
typedef enum { PLACE_AUTO, PLACE_BELOW, PLACE_ABOVE, PLACE_RIM, PLACE_RIM_TOP } TitlePlace;
typedef enum { LETTERING_AUTO, LETTERING_FILLED, LETTERING_SINGLE_STROKE } Lettering;
/* In the order of work: a part that is cut free may move. */
typedef enum { LAYER_ENGRAVE, LAYER_TITLE, LAYER_SCORE, LAYER_SOLUTION, LAYER_CUT, LAYER_COUNT } Layer;

const char *laser_choices(int index);
const char *operation_choices(int index);
const char *dxf_choices(int index);
const char *title_place_choices(int index);
const char *lettering_choices(int index);
const char *layer_choices(int index);
const char *cutter_choices(int index);

/* What a value of `laser` makes. */
typedef struct {
    const char *name;
    int most_cells; /* 0 if it has no maze */
    bool has_walls; /* with a width, and not just lines */
    bool has_ball;  /* its parts are cut out, lettered, and sized for a ball */
    bool takes_bit;
    bool draws_bridges; /* of a weave */
} LaserModeRow;

extern const LaserModeRow LASER_MODES[LASER_MODE_COUNT];

/* The habits of a cutter's own program. */
typedef struct {
    const char *name, *description;
    double unit; /* of an SVG's coordinates */
    bool flat;   /* one path a layer, and no groups */
    bool refuses_dxf;
    bool sorts_by_color;
    bool has_pens;  /* so it fills nothing, and its files are the size of the paper */
    bool extrudes;  /* its files hold only the walls, as filled shapes */
    Size bed;       /* what it can reach, which is its default sheet; or zero */
    int usual_mode; /* where `laser` is not given */
} Cutter;

extern const Cutter CUTTERS[];

typedef struct {
    int mode, operation, cutter, dxf_version;
    double kerf, ball, thickness;
    Size sheet;                    /* zero if not given */
    double frame, backing, hanger; /* zero for none */
    double bit, groove_width;      /* zero if not given */
    int tabs;
    Color colors[LAYER_COUNT]; /* each unset for the usual */
    double stroke_width;       /* zero for the usual, like the next two */
    double title_size, mark_size;
    int title_place, lettering;
    bool marks_ends, has_ball_holes;

    /* These are not keys. */
    bool titles_vary; /* the title has placeholders, so that each piece has its own */
    bool staggers_kits;
    bool marks_only_cells; /* so that an end which has a gate gets no mark */
} LaserSpec;

#define SHEET_EDGE (5 * MM)
#define USUAL_SHEET ((Size){600 * MM, 400 * MM})

Color laser_color(const LaserSpec *spec, Layer layer);
/* Where the maze's own lines go. */
Layer laser_layer(const LaserSpec *spec);
Size laser_sheet(const LaserSpec *spec);
double laser_stroke_width(const LaserSpec *spec);
/* Whether the maze is a disc. */
bool recipe_is_round(const Recipe *recipe);
/* Reports what cannot go together, before any maze is made. */
bool laser_check(const LaserSpec *spec, const Recipe *recipe, Report *report);

static inline const LaserModeRow *laser_mode(const LaserSpec *spec) {
    return &LASER_MODES[spec->mode];
}

static inline bool laser_has_maze(const LaserSpec *spec) {
    return laser_mode(spec)->most_cells > 0;
}

static inline const Cutter *laser_cutter(const LaserSpec *spec) {
    return &CUTTERS[spec->cutter];
}

/* Whether a flat piece must fit a sheet. */
static inline bool laser_has_sheet(const LaserSpec *spec) {
    return spec->sheet.width > 0 || laser_cutter(spec)->has_pens;
}

/* Whether there is material round the maze. */
static inline bool laser_has_plate(const LaserSpec *spec) {
    return spec->mode == LASER_KIT || spec->frame > 0 || spec->backing > 0;
}

static inline bool laser_shows_title(const LaserSpec *spec) {
    return laser_has_maze(spec) && !laser_cutter(spec)->extrudes;
}

static inline bool laser_strokes_letters(const LaserSpec *spec) {
    if (spec->lettering == LETTERING_AUTO)
        return laser_cutter(spec)->has_pens;
    return spec->lettering == LETTERING_SINGLE_STROKE;
}

static inline bool place_is_on_rim(int place) {
    return place == PLACE_RIM || place == PLACE_RIM_TOP;
}

static inline bool laser_has_walls(const LaserSpec *spec) {
    return laser_mode(spec)->has_walls;
}

static inline bool laser_is_routed(const LaserSpec *spec) {
    return spec->bit > 0 && laser_mode(spec)->takes_bit;
}

static inline bool laser_cuts_walls(const LaserSpec *spec) {
    return laser_has_walls(spec) && laser_layer(spec) == LAYER_CUT;
}

static inline bool laser_sets_text(const LaserSpec *spec, bool has_title) {
    return laser_mode(spec)->has_ball || (has_title && laser_shows_title(spec));
}

/* Our own rules for a marble maze. */
static inline double ball_least_corridor(double ball) {
    return ball + 1 * MM;
}

static inline double ball_usual_corridor(double ball) {
    return fmax(1.5 * ball, ball_least_corridor(ball));
}

static inline int ball_layers(double ball, double thickness) {
    return (int)ceil((ball + 0.5 * MM) / thickness - 1e-9);
}
