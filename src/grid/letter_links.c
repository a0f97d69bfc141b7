#include "grid/letter_links.h"

#include "base/sets.h"
#include "grid/contours.h"

/* A letter, or its dot or accent. Lengths are in SUBPIXELS. */
typedef struct {
    GArray *edge; /* of Spots, evenly spread */
    int64_t top, bottom;
    int line;
    bool is_dot;
} Part;

typedef struct {
    const Shape *text;
    GArray *parts;
} Lettering;

typedef struct {
    guint one, other; /* parts */
    int64_t gap;
} Pair;

typedef struct {
    Spot from, to;
} Link;

static const Part *part_at(const Lettering *lettering, guint index) {
    return &g_array_index(lettering->parts, Part, index);
}

static void part_clear(void *part) {
    g_array_unref(((Part *)part)->edge);
}

static Part part_of(const Shape *text, const GArray *contour) {
    Part part = {contour_subdivided(contour, text->thickness / 4 + 1), INT64_MAX, INT64_MIN};
    for (guint i = 0; i < contour->len; i++) {
        part.top = MIN(part.top, contour_spot(contour, i).y);
        part.bottom = MAX(part.bottom, contour_spot(contour, i).y);
    }
    part.is_dot = part.bottom - part.top < 2 * text->thickness;
    part.line = (int)((part.top + part.bottom) / 2 * text->lines / SUBPIXELS / text->mask.height);
    return part;
}

static GArray *parts_of(const Shape *text) {
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(Part));
    g_array_set_clear_func(parts, part_clear);
    g_autoptr(GPtrArray) contours = contours_trace(&text->mask);
    for (guint i = 0; i < contours->len; i++) {
        if (contour_double_area(contours->pdata[i]) <= 0)
            continue;
        Part part = part_of(text, contours->pdata[i]);
        g_array_append_val(parts, part);
    }
    return parts;
}

/* The shortest link, give or take a leaning toward a height. With a negative height, simply the shortest. */
static Link best_link(const Part *one, const Part *other, int64_t height) {
    Link best = {{0, 0}, {0, 0}};
    int64_t least = INT64_MAX;
    for (guint i = 0; i < one->edge->len; i++)
        for (guint k = 0; k < other->edge->len; k++) {
            Link link = {contour_spot(one->edge, i), contour_spot(other->edge, k)};
            int64_t cost = spot_distance(link.from, link.to);
            if (height >= 0)
                cost += 2 * llabs(link.from.y - link.to.y) + llabs(link.from.y - height) * 2 / 3;
            if (cost < least) {
                least = cost;
                best = link;
            }
        }
    return best;
}

static bool are_in_two_lines(const Part *one, const Part *other) {
    return one->line != other->line && !one->is_dot && !other->is_dot;
}

/* Lines are linked last, and at the end to which the way has come. A dot is no stepping stone. */
static int64_t gap_between(const Lettering *lettering, const Part *one, const Part *other) {
    const Shape *text = lettering->text;
    Link link = best_link(one, other, -1);
    int64_t gap = spot_distance(link.from, link.to);
    int64_t width = (int64_t)text->mask.width * SUBPIXELS;
    if (one->is_dot || other->is_dot)
        return gap + llabs(link.from.x - link.to.x) + (one->line == other->line ? 0 : width * text->lines);
    if (one->line == other->line)
        return gap / 2;
    bool turns_on_the_left = (MIN(one->line, other->line) % 2 == 1) != text->runs_leftward;
    int64_t middle = (link.from.x + link.to.x) / 2;
    return width * abs(one->line - other->line) + gap + (turns_on_the_left ? middle : width - middle) / 2;
}

static int compare_pairs(const void *a, const void *b) {
    return compare_numbers(((const Pair *)a)->gap, ((const Pair *)b)->gap);
}

static GArray *pairs_by_gap(const Lettering *lettering) {
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(Pair));
    for (guint one = 0; one < lettering->parts->len; one++)
        for (guint other = 0; other < one; other++) {
            Pair pair = {one, other,
                         gap_between(lettering, part_at(lettering, one), part_at(lettering, other))};
            g_array_append_val(pairs, pair);
        }
    g_array_sort(pairs, compare_pairs); /* which is stable */
    return pairs;
}

static int letters_left_of(const Lettering *lettering, int line, int64_t x) {
    int count = 0;
    for (guint i = 0; i < lettering->parts->len; i++) {
        const Part *part = part_at(lettering, i);
        if (part->line == line && !part->is_dot && contour_spot(part->edge, 0).x < x)
            count++;
    }
    return count;
}

static Link link_for(const Lettering *lettering, const Part *one, const Part *other) {
    Link shortest = best_link(one, other, -1);
    int64_t inset = lettering->text->thickness * 3 / 4;
    int64_t high = MAX(one->top, other->top) + inset;
    int64_t low = MIN(one->bottom, other->bottom) - inset;
    if (one->is_dot || other->is_dot || are_in_two_lines(one, other) || low < high)
        return shortest;
    bool is_low = letters_left_of(lettering, one->line, (shortest.from.x + shortest.to.x) / 2) % 2 == 1;
    return best_link(one, other, is_low ? low : high);
}

/* A little narrower than a stroke, so that the letters still stand apart. */
static void paint_link(Mask *mask, Link link, int64_t thickness) {
    Spot along = spot_minus(link.to, link.from);
    int64_t length = MAX(1, spot_length(along));
    Spot overlap = spot_scale(along, thickness / 2, length);
    Spot aside = spot_turn_right(spot_scale(along, thickness * 2 / 5, length));
    Spot from = spot_minus(link.from, overlap);
    Spot to = spot_add(link.to, overlap);
    const Spot corners[] = {spot_minus(from, aside), spot_minus(to, aside), spot_add(to, aside),
                            spot_add(from, aside)};
    mask_fill(mask, corners, G_N_ELEMENTS(corners), false);
}

Mask letters_linked(const Shape *text) {
    g_autoptr(GArray) parts = parts_of(text);
    Lettering lettering = {text, parts};
    g_autoptr(GArray) pairs = pairs_by_gap(&lettering);
    g_autofree Sets *linked = sets_new(parts->len);
    Mask mask = mask_copy(&text->mask);
    for (guint i = 0; i < pairs->len; i++) {
        Pair pair = g_array_index(pairs, Pair, i);
        if (!sets_join(linked, pair.one, pair.other))
            continue;
        Link link = link_for(&lettering, part_at(&lettering, pair.one), part_at(&lettering, pair.other));
        paint_link(&mask, link, text->thickness);
    }
    return mask;
}
