#include "scene/staging.h"

#include "figure/figure.h"
#include "figure/markers.h"
#include "image/clip_art.h"
#include "scene/scenery.h"

#define LEAST_SIDE (2.6 * INCH)

/* As shares of a character's full size. */
#define EDGE 0.06    /* that is left clear inside the frame */
#define MARGIN 0.13  /* between the frame and the maze */
#define ELBOW 0.04   /* between a character and anything else */
#define NEAR 0.2     /* enough to its arrow */
#define CLEARING 0.5 /* before a gate, that has no scenery */
#define HALO 0.032
#define SMALLEST 0.3 /* character */
#define GOOD_ENOUGH 0.78
#define LEAST_MERIT (-1.0)
#define STRIDE 0.05             /* between the places that are tried */
#define LEAST_BESIDE_A_SIDE 0.5 /* that a maze without a shape gives up */
#define MOST_GIVEN_UP 0.78

enum { SIZE_STEPS = 8 };
enum { SEEKER, GOAL, ROLE_COUNT };

/* Where a character is wanted, and where it stands. */
typedef struct {
    const Drawing *picture; /* NULL if there is none, or no gate for it */
    Point arrow, outward;
    double given_up; /* by the maze, on this side */
    Box place;
    double merit; /* its size, less a penalty for standing far from its gate, as a share of the full size */
} Stand;

/* One way to lay out a scene. */
typedef struct {
    Drawing *figure;
    Metrics metrics;
    Size room; /* that the maze has */
    Space space;
    Stand stands[ROLE_COUNT];
} Staging;

typedef struct {
    const Scene *scene;
    const Maze *maze;
    Look look; /* without the characters */
    Box box;
    double unit; /* a character's full size */
    double spare_height;
    Stand stands[ROLE_COUNT]; /* with their arrows in cell widths */
} Stage;

static void staging_clear(Staging *staging) {
    drawing_free(staging->figure);
    space_clear(&staging->space);
}

bool scene_fits(Size room) {
    return fmin(room.width, room.height) >= LEAST_SIDE;
}

/* Takes the picture from the Look, unless it has to be drawn in a cell. */
static Stand stand_at(const Maze *maze, const End *end, const Drawing **picture) {
    if (!maze_has_ends(maze) || !end->has_gate)
        return (Stand){0};
    Door door = end_door(maze, end);
    Stand stand = {g_steal_pointer(picture), door.middle, door.outward};
    if (end == &maze->start && maze->false_start_count > 0) { /* it must not give the true start away */
        Box bounds = maze->grid->bounds;
        stand.arrow = (Point){box_center(bounds).x, bounds.top};
        stand.outward = (Point){0, -1};
    }
    return stand;
}

/* Sides of a scene, as bits. A gate at a rounded shape's shoulder may need room on two. */
static unsigned sides_for(const Stand *stand, const Maze *maze) {
    const Grid *grid = maze->grid;
    unsigned beside = SIDE(stand->outward.x < 0 ? WEST : EAST);
    if (fabs(stand->outward.x) > 0.8 && !grid->curves && !grid->round)
        return beside;
    double down = (stand->arrow.y - grid->bounds.top) / box_height(grid->bounds);
    bool is_above = stand->outward.y < -0.5 || down < 0.25;
    bool is_below = stand->outward.y > 0.5 || down > 0.75;
    if (!is_above && !is_below)
        return beside;
    bool is_at_side = fabs(stand->outward.x) > 0.87 || ends_are_at_sides(maze->recipe.ends);
    return SIDE(is_above ? NORTH : SOUTH) | (is_at_side ? beside : 0);
}

/* The maze's room, once each side that has a character has given some up. */
static Box room_for_maze(const Stage *stage) {
    Box whole = box_grow(stage->box, -MARGIN * stage->unit);
    Box room = whole;
    for (const Stand *stand = stage->stands; stand < stage->stands + ROLE_COUNT; stand++) {
        unsigned sides = sides_for(stand, stage->maze);
        if (has_side(sides, NORTH))
            room.top = fmax(room.top, whole.top + stand->given_up);
        if (has_side(sides, SOUTH))
            room.bottom = fmin(room.bottom, whole.bottom - stand->given_up);
        if (has_side(sides, WEST))
            room.left = fmax(room.left, whole.left + stand->given_up);
        if (has_side(sides, EAST))
            room.right = fmin(room.right, whole.right - stand->given_up);
    }
    return room;
}

static double distance_to_box(Point point, Box box) {
    return point_distance(point,
                          (Point){CLAMP(point.x, box.left, box.right), CLAMP(point.y, box.top, box.bottom)});
}

static void try_size(const Stage *stage, const Space *space, double share, Stand *stand) {
    const Setting *setting = stage->scene->setting;
    Size size = apparent_size(stand->picture, share * stage->unit);
    double highest_foot = setting_is_on_land(setting) ? setting_horizon(setting, stage->box) : -INFINITY;
    /* Nowhere farther could be better than the best so far. */
    double reach = 2 * (NEAR + share - stand->merit) * stage->unit;
    Box zone = box_intersection(space->box,
                                box_around(stand->arrow, (Size){size.width + reach, size.height + reach}));
    double step = STRIDE * stage->unit;
    for (int row = 0; row < box_height(zone) / step; row++)
        for (int column = 0; column < box_width(zone) / step; column++) {
            Point center = point_step((Point){zone.left, zone.top}, (Point){column, row}, step);
            Box place = box_around(center, size);
            if (!space_is_free(space, box_grow(place, ELBOW * stage->unit)))
                continue;
            double gap = fmax(0, distance_to_box(stand->arrow, place) - NEAR * stage->unit);
            double far = gap + point_distance(stand->arrow, center) / 20;
            double merit = share - (far + fmax(0, highest_foot - place.bottom)) / stage->unit;
            if (merit > stand->merit) {
                stand->merit = merit;
                stand->place = place;
            }
        }
}

static void find_place(const Stage *stage, Space *space, Stand *stand) {
    stand->merit = LEAST_MERIT;
    stand->place = EMPTY_BOX;
    for (int step = 0; step < SIZE_STEPS; step++) {
        double share = 1 - (1 - SMALLEST) * step / (SIZE_STEPS - 1);
        if (share > stand->merit)
            try_size(stage, space, share, stand);
    }
    if (!box_is_empty(stand->place))
        space_take(space, box_grow(stand->place, 3 * ELBOW * stage->unit));
}

/* Words, and what stands outside the cells, could not be read against the scene. */
static bool needs_a_card(const Drawing *figure, const Metrics *metrics) {
    for (guint i = 0; i < figure->marks->len; i++)
        if (drawing_mark(figure, i)->kind == MARK_TEXT)
            return true;
    return metrics->footer > 0;
}

static Drawing *on_a_card(const Drawing *figure, double unit) {
    Drawing *card = drawing_new(figure->size);
    drawing_add_box(card, box_grow(drawing_bounds(figure), unit * EDGE / 2), unit / 12,
                    (Paint){ROLE_FLOOR, .fill = WHITE});
    drawing_place(card, figure, IDENTITY);
    return card;
}

/* About the grid's origin. */
static Staging fit_figure(const Stage *stage, Size room) {
    Staging staging = {drawing_new(room), figure_fit(stage->maze, &stage->look, room), room};
    figure_draw(staging.figure, stage->maze, &stage->look, &staging.metrics, (Point){0, 0});
    if (needs_a_card(staging.figure, &staging.metrics)) {
        g_autoptr(Drawing) bare = staging.figure;
        staging.figure = on_a_card(bare, stage->unit);
    }
    return staging;
}

/* A figure keeps as much room opposite a marker as the marker takes, which a scene can use. */
static double spare_height(const Stage *stage) {
    Staging trial = fit_figure(stage, box_size(room_for_maze(stage)));
    double spare = box_height(trial.metrics.box) - box_height(drawing_bounds(trial.figure));
    staging_clear(&trial);
    return spare;
}

static Staging stage_maze(const Stage *stage) {
    /* A maze that leaves room beside it stands to the left, to the right or in the middle, in turn. */
    static const double SIDES[] = {0, -0.5, 0.5, 0.5, -0.5};
    Box room = room_for_maze(stage);
    Staging staging = fit_figure(stage, (Size){box_width(room), box_height(room) + stage->spare_height});
    const Metrics *metrics = &staging.metrics;
    Box ink = drawing_bounds(staging.figure);
    Point origin = point_minus(box_center(room), box_center(ink));
    origin.x += SIDES[stage->scene->number % G_N_ELEMENTS(SIDES)] * fmax(0, box_width(room) - box_width(ink));
    drawing_transform(staging.figure, transform_new(1, origin));

    staging.space = space_round(staging.figure, box_grow(stage->box, -EDGE * stage->unit));
    for (int role = 0; role < ROLE_COUNT; role++) {
        Stand *stand = &staging.stands[role];
        *stand = stage->stands[role];
        bool has_letters = role == SEEKER && stage->maze->false_start_count > 0;
        Point door = point_step(origin, stand->arrow, metrics->scale);
        stand->arrow = point_step(door, stand->outward, metrics->marker * (has_letters ? 2 : 1));
        stand->merit = 1;
        if (stand->picture)
            find_place(stage, &staging.space, stand);
    }
    return staging;
}

/* The maze gives up no more room than the characters need: a round one has corners for them already. */
static Staging best_staging(Stage *stage) {
    double most = MOST_GIVEN_UP * stage->unit;
    while (true) {
        Staging staging = stage_maze(stage);
        bool is_settled = true;
        for (int role = 0; role < ROLE_COUNT; role++) {
            Stand *stand = &stage->stands[role];
            double lack = GOOD_ENOUGH - staging.stands[role].merit;
            if (lack > 0 && stand->given_up < most) {
                stand->given_up = fmin(most, stand->given_up + CLAMP(lack, 0.1, 0.3) * stage->unit);
                is_settled = false;
            }
        }
        if (is_settled)
            return staging;
        staging_clear(&staging);
    }
}

static void draw_characters(Drawing *drawing, const Stage *stage, const Staging *staging) {
    const Character *seeker = stage->scene->seeker;
    for (const Stand *stand = staging->stands; stand < staging->stands + ROLE_COUNT; stand++) {
        if (!stand->picture || box_is_empty(stand->place))
            continue;
        bool turns = stand->picture == seeker->facing_left && box_center(stand->place).x < stand->arrow.x;
        const Drawing *picture = turns ? seeker->facing_right : stand->picture;
        if (setting_is_on_land(stage->scene->setting))
            scenery_add_shadow(drawing, stage->scene->setting, stand->place, stage->box);
        Transform transform = transform_fit(box_of_size(picture->size), stand->place);
        clip_art_add_emphasis(drawing, picture, transform, HALO);
        drawing_place(drawing, picture, transform);
    }
}

/* Scenery at a gate, or on the way from there to its character, would be taken for the character. */
static void keep_ways_clear(const Stage *stage, Staging *staging) {
    Size porch = {CLEARING * stage->unit, CLEARING * stage->unit};
    for (const Stand *stand = staging->stands; stand < staging->stands + ROLE_COUNT; stand++) {
        if (!stand->picture || box_is_empty(stand->place))
            continue;
        Point ahead = point_step(stand->arrow, stand->outward, porch.height / 3);
        space_take(&staging->space, box_union(box_around(ahead, porch), stand->place));
    }
}

static double character_size(Size room, const Look *look) {
    double size = fmin(0.24 * sqrt(room.width * room.height), 0.28 * fmin(room.width, room.height));
    return look->as_ornament ? 1.35 * size : size; /* on a cover, they matter more than the maze */
}

Metrics scene_draw(Drawing *drawing, const Scene *scene, const Maze *maze, const Look *look, Box box,
                   Size *room) {
    Stage stage = {scene, maze, *look, box, character_size(box_size(box), look)};
    stage.look.ground_color = WHITE;
    if (look->markers == MARKERS_LABELS && look->start_image && look->finish_image)
        stage.look.markers = MARKERS_ARROWS;
    stage.stands[SEEKER] = stand_at(maze, &maze->start, &stage.look.start_image);
    stage.stands[GOAL] = stand_at(maze, &maze->finish, &stage.look.finish_image);
    for (Stand *stand = stage.stands; stand < stage.stands + ROLE_COUNT; stand++)
        stand->given_up = stand->picture && !maze->grid->curves ? LEAST_BESIDE_A_SIDE * stage.unit : 0;
    stage.spare_height = spare_height(&stage);
    Staging staging = best_staging(&stage);

    Random random = random_stream(maze->recipe.seed, (uint64_t)scene->number);
    if (!scene->has_backdrop)
        setting_draw(drawing, scene->setting, box, &random);
    keep_ways_clear(&stage, &staging);
    scenery_scatter(drawing, scene, &staging.space, box, stage.unit, &random);
    draw_characters(drawing, &stage, &staging);
    drawing_place(drawing, staging.figure, IDENTITY);
    *room = staging.room;
    staging_clear(&staging);
    return staging.metrics;
}
