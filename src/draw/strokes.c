#include "draw/strokes.h"

#include "base/cancel.h"
#include "base/sets.h"

#define NO_END UINT32_MAX

/* The ends of edge e are numbered 2e and 2e + 1. */
typedef struct {
    const Edge *edges;
    uint32_t end_count;
    uint32_t *first_at; /* by node: the first in a list of the ends there */
    uint32_t *next_at;  /* by end: the next in that list */
    uint32_t *partner;  /* by end: the end at the same node through which its stroke goes on */
} EdgeEnds;

static uint32_t edge_of(uint32_t end) {
    return end / 2;
}

static uint32_t other_end(uint32_t end) {
    return end ^ 1;
}

static Point leaving(const EdgeEnds *ends, uint32_t end) {
    return ends->edges[edge_of(end)].leaving[end % 2];
}

/* Filled with NO_END, a part at a time, since the whole may be gigabytes. */
static uint32_t *end_table_new(size_t count) {
    enum { PART = 1 << 20 };
    uint32_t *table = g_new(uint32_t, count);
    for (size_t first = 0; first < count && !cancelled(); first += PART)
        memset(table + first, 0xff, MIN(PART, count - first) * sizeof *table);
    return table;
}

static void list_ends_by_node(EdgeEnds *ends) {
    for (uint32_t end = 0; end < ends->end_count && !cancelled_at(end); end++) {
        uint32_t node = ends->edges[edge_of(end)].nodes[end % 2];
        ends->next_at[end] = ends->first_at[node];
        ends->first_at[node] = end;
    }
}

static void pair(EdgeEnds *ends, uint32_t a, uint32_t b) {
    if (a != NO_END)
        ends->partner[a] = b;
    if (b != NO_END)
        ends->partner[b] = a;
}

/* Pairs the two free ends at a node that are most nearly opposite. False if there are not two. */
static bool pair_straightest(EdgeEnds *ends, uint32_t node) {
    uint32_t best_a = NO_END;
    uint32_t best_b = NO_END;
    double least_cosine = INFINITY;
    for (uint32_t a = ends->first_at[node]; a != NO_END; a = ends->next_at[a]) {
        if (ends->partner[a] != NO_END)
            continue;
        for (uint32_t b = ends->next_at[a]; b != NO_END; b = ends->next_at[b]) {
            double cosine = point_dot(leaving(ends, a), leaving(ends, b));
            if (ends->partner[b] == NO_END && cosine < least_cosine - 1e-6) {
                least_cosine = cosine;
                best_a = a;
                best_b = b;
            }
        }
    }
    pair(ends, best_a, best_b);
    return best_a != NO_END;
}

/* Where a closed stroke meets another at a node, swapping their partners there makes the two into one. */
static void splice_closed_strokes(EdgeEnds *ends) {
    uint32_t edge_count = ends->end_count / 2;
    g_autofree Sets *strokes = sets_new(edge_count);
    g_autofree bool *is_open = g_new0(bool, edge_count); /* by the root of each stroke's set */
    for (uint32_t end = 0; end < ends->end_count && !cancelled_at(end); end++)
        if (ends->partner[end] != NO_END)
            sets_join(strokes, edge_of(end), edge_of(ends->partner[end]));
    for (uint32_t end = 0; end < ends->end_count; end++)
        if (ends->partner[end] == NO_END)
            is_open[sets_find(strokes, edge_of(end))] = true;
    for (uint32_t a = 0; a < ends->end_count && !cancelled_at(a); a++)
        for (uint32_t b = ends->next_at[a]; b != NO_END; b = ends->next_at[b]) {
            bool a_is_open = is_open[sets_find(strokes, edge_of(a))];
            bool b_is_open = is_open[sets_find(strokes, edge_of(b))];
            if (a_is_open && b_is_open)
                continue;
            if (!sets_join(strokes, edge_of(a), edge_of(b)))
                continue;
            is_open[sets_find(strokes, edge_of(a))] = a_is_open || b_is_open;
            uint32_t after_a = ends->partner[a];
            uint32_t after_b = ends->partner[b];
            pair(ends, a, after_b);
            pair(ends, b, after_a);
        }
}

/* Adds the stroke that begins at an end, unless it is drawn already. */
static void add_stroke(const EdgeEnds *ends, uint32_t first, bool *is_drawn, GArray *steps) {
    uint32_t end = first;
    while (end != NO_END && !is_drawn[edge_of(end)] && !cancelled_at(steps->len)) {
        is_drawn[edge_of(end)] = true;
        uint32_t next = ends->partner[other_end(end)];
        StrokeStep step = {.edge = &ends->edges[edge_of(end)],
                           .backward = end % 2 == 1,
                           .begins = end == first,
                           .closes = next == first};
        g_array_append_val(steps, step);
        end = next;
    }
}

/* The open strokes come first, since each must begin at one of its free ends. */
static void add_strokes(const EdgeEnds *ends, GArray *steps) {
    uint32_t edge_count = ends->end_count / 2;
    g_autofree bool *is_drawn = g_new0(bool, edge_count);
    for (uint32_t end = 0; end < ends->end_count && !cancelled_at(end); end++)
        if (ends->partner[end] == NO_END)
            add_stroke(ends, end, is_drawn, steps);
    for (uint32_t edge = 0; edge < edge_count && !cancelled_at(edge); edge++)
        add_stroke(ends, 2 * edge, is_drawn, steps);
}

GArray *strokes_join(const GArray *edges, uint32_t node_count, bool fewest) {
    uint32_t end_count = 2 * edges->len;
    g_autofree uint32_t *first_at = end_table_new(node_count);
    g_autofree uint32_t *next_at = end_table_new(end_count);
    g_autofree uint32_t *partner = end_table_new(end_count);
    GArray *steps = g_array_sized_new(FALSE, FALSE, sizeof(StrokeStep), edges->len);
    if (end_count == 0 || cancelled())
        return steps;
    EdgeEnds ends = {(const Edge *)edges->data, end_count, first_at, next_at, partner};
    list_ends_by_node(&ends);
    for (uint32_t node = 0; node < node_count && !cancelled_at(node); node++)
        while (pair_straightest(&ends, node))
            continue;
    if (fewest && !cancelled())
        splice_closed_strokes(&ends);
    if (!cancelled())
        add_strokes(&ends, steps);
    return steps;
}
