#include "scene/scenery.h"

#include "scene/specks.h"

enum { TRIES = 260, MOST_OF_A_CLASS = 8 };

/* Sizes are shares of a character's, and none is as large, so that the characters stand out. */
typedef struct {
    double largest, smallest;
    guint rounds; /* of its list */
    bool flies;
} PropRule;

static const PropRule PROP_RULES[PROP_CLASSES] = {
    [PROPS_LARGE] = {0.6, 0.42, 1},
    [PROPS_SKY] = {0.42, 0.26, 2, true},
    [PROPS_SMALL] = {0.38, 0.27, 2},
};
static const PropRule LIGHT = {0.5, 0.3, 1, true};

typedef struct {
    Drawing *drawing;
    const Scene *scene;
    Space *space;
    Box box;
    double unit;
    Random *random;
} Scatter;

void scenery_add_shadow(Drawing *drawing, const Setting *setting, Box place, Box scene) {
    if (place.bottom < setting_horizon(setting, scene) + box_height(place) / 14)
        return;
    double across = box_width(place) * 0.42;
    double down = fmin(across / 4, box_height(place) / 14);
    Point middle = {box_center(place).x, place.bottom - down * 0.6};
    Path oval = {0};
    path_move(&oval, (Point){-across, 0});
    path_curve(&oval, (Point){-across, -down * 1.33}, (Point){across, -down * 1.33}, (Point){across, 0});
    path_curve(&oval, (Point){across, down * 1.33}, (Point){-across, down * 1.33}, (Point){-across, 0});
    g_autoptr(Drawing) shadow = drawing_new(box_size(place));
    shadow->line_art = drawing_new(shadow->size); /* which has none */
    Color color = setting_shade(setting, 0.6);
    drawing_add_path(shadow, &oval, (Paint){ROLE_MARKER, .fill = color}, IDENTITY);
    drawing_add_group(drawing, shadow, (Grouping){ROLE_MARKER}, transform_new(1, middle));
}

/* Tries places by chance, with the picture smaller each time. */
static void place_somewhere(const Scatter *scatter, const Drawing *picture, const PropRule *rule) {
    const Setting *setting = scatter->scene->setting;
    Box within = scatter->space->box;
    double horizon = setting_horizon(setting, scatter->box);
    double lowest_flight = horizon - box_height(scatter->box) * SKYLINE_HEIGHT * 0.6;
    double first = rule->largest * random_length(scatter->random, 0.8, 1);
    for (int i = 0; i < TRIES; i++) {
        Size size = apparent_size(picture, scatter->unit * (first + (rule->smallest - first) * i / TRIES));
        double left = random_length(scatter->random, within.left, within.right - size.width);
        double foot = rule->flies ? random_length(scatter->random, within.top, lowest_flight)
                                  : random_length(scatter->random, horizon + size.height / 12, within.bottom);
        Box place = {left, foot - size.height, left + size.width, foot};
        if (space_is_free(scatter->space, box_grow(place, scatter->unit / 28))) {
            space_take(scatter->space, place);
            scenery_add_shadow(scatter->drawing, setting, place, scatter->box);
            drawing_place(scatter->drawing, picture, transform_fit(box_of_size(picture->size), place));
            return;
        }
    }
}

/* A second one of these would mislead. */
static bool has_a_part(const Scene *scene, const Drawing *picture) {
    const Drawing *const parts[] = {scene->seeker->facing_left, scene->seeker->facing_right,
                                    scene->goal->facing_left, scene->hazard.picture, scene->item.picture};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i] == picture)
            return true;
    return false;
}

static void scatter_class(const Scatter *scatter, const GPtrArray *props, const PropRule *rule) {
    if (props->len == 0)
        return;
    guint first = random_below(scatter->random, props->len);
    for (guint i = 0; i < MIN(MOST_OF_A_CLASS, rule->rounds * props->len); i++) {
        const Drawing *picture = props->pdata[(first + i) % props->len];
        if (!has_a_part(scatter->scene, picture))
            place_somewhere(scatter, picture, rule);
    }
}

void scenery_scatter(Drawing *drawing, const Scene *scene, Space *space, Box box, double unit,
                     Random *random) {
    Scatter scatter = {drawing, scene, space, box, unit, random};
    if (scene->setting->light)
        place_somewhere(&scatter, scene->setting->light, &LIGHT);
    for (PropClass each = 0; each < PROP_CLASSES; each++)
        scatter_class(&scatter, scene->props[each], &PROP_RULES[each]);
    specks_scatter(drawing, scene->setting, space, box, unit, random);
}
