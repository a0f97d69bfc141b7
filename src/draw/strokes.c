#include "draw/strokes.h"

#include "base/sets.h"

#define NO_END UINT32_MAX

/* The ends of strand s are numbered 2s and 2s + 1. */
typedef struct {
    const Strand *strands;
    uint32_t end_count;
    uint32_t *first_at, *next_at; /* the ends at each node, as linked lists */
    uint32_t *partner;            /* the end that a stroke goes on through */
} Joints;

static uint32_t node_of(const Joints *joints, uint32_t end) {
    return joints->strands[end / 2].nodes[end % 2];
}

static void pair(Joints *joints, uint32_t a, uint32_t b) {
    if (a != NO_END)
        joints->partner[a] = b;
    if (b != NO_END)
        joints->partner[b] = a;
}

static bool pair_straightest(Joints *joints, uint32_t node) {
    uint32_t best[2] = {NO_END, NO_END};
    double least = INFINITY;
    for (uint32_t a = joints->first_at[node]; a != NO_END; a = joints->next_at[a])
        for (uint32_t b = joints->next_at[a]; b != NO_END && joints->partner[a] == NO_END;
             b = joints->next_at[b]) {
            double bend =
                point_dot(joints->strands[a / 2].leaving[a % 2], joints->strands[b / 2].leaving[b % 2]);
            if (joints->partner[b] == NO_END && bend < least - 1e-6) {
                least = bend;
                best[0] = a;
                best[1] = b;
            }
        }
    pair(joints, best[0], best[1]);
    return best[0] != NO_END;
}

static void splice_closed_strokes(Joints *joints) {
    g_autofree Sets *strokes = sets_new(joints->end_count / 2);
    g_autofree bool *open = g_new0(bool, joints->end_count / 2 + 1);
    for (uint32_t end = 0; end < joints->end_count; end++)
        if (joints->partner[end] != NO_END)
            sets_join(strokes, end / 2, joints->partner[end] / 2);
    for (uint32_t end = 0; end < joints->end_count; end++)
        open[sets_find(strokes, end / 2)] |= joints->partner[end] == NO_END;
    for (uint32_t a = 0; a < joints->end_count; a++)
        for (uint32_t b = joints->next_at[a]; b != NO_END; b = joints->next_at[b]) {
            bool a_open = open[sets_find(strokes, a / 2)], b_open = open[sets_find(strokes, b / 2)];
            if ((a_open && b_open) || !sets_join(strokes, a / 2, b / 2))
                continue;
            open[sets_find(strokes, a / 2)] = a_open || b_open;
            uint32_t after_a = joints->partner[a], after_b = joints->partner[b];
            pair(joints, a, after_b);
            pair(joints, b, after_a);
        }
}

static void follow(const Joints *joints, uint32_t first, bool *drawn, GArray *stitches) {
    for (uint32_t end = first; end != NO_END && !drawn[end / 2]; end = joints->partner[end ^ 1]) {
        drawn[end / 2] = true;
        Stitch stitch = {&joints->strands[end / 2], end % 2, end == first, joints->partner[end ^ 1] == first};
        g_array_append_val(stitches, stitch);
    }
}

GArray *strokes_join(const GArray *strands, uint32_t node_count, bool fewest) {
    size_t end_count = 2 * (size_t)strands->len, total = node_count + 2 * end_count + 1;
    g_autofree uint32_t *tables = memset(g_new(uint32_t, total), 0xff, total * sizeof *tables);
    Joints joints = {(const Strand *)strands->data, (uint32_t)end_count, tables, tables + node_count,
                     tables + node_count + end_count};
    for (uint32_t end = 0; end < end_count; end++) {
        joints.next_at[end] = joints.first_at[node_of(&joints, end)];
        joints.first_at[node_of(&joints, end)] = end;
    }
    for (uint32_t node = 0; node < node_count; node++)
        while (pair_straightest(&joints, node))
            continue;
    if (fewest)
        splice_closed_strokes(&joints);

    GArray *stitches = g_array_sized_new(FALSE, FALSE, sizeof(Stitch), strands->len);
    g_autofree bool *drawn = g_new0(bool, strands->len + 1);
    for (uint32_t end = 0; end < end_count; end++)
        if (joints.partner[end] == NO_END)
            follow(&joints, end, drawn, stitches);
    for (uint32_t end = 0; end < end_count; end += 2)
        follow(&joints, end, drawn, stitches);
    return stitches;
}
