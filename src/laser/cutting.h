/* What one cut file holds: lines and arcs on layers, in the order that they are to be run. */
#pragma once

#include "laser/arcs.h"
#include "laser/spec.h"

typedef struct {
    GArray *vertices; /* a closed trace has its first again at the end */
    Layer layer;
    bool closed;
    bool filled; /* with the others of its layer, by the even-odd rule */
} Trace;

typedef struct {
    GArray *traces;
    Box page;
} Cutting;

Cutting *cutting_new(void);
void cutting_free(Cutting *cutting);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cutting, cutting_free)

void cutting_add(Cutting *cutting, const Lines *lines, Layer layer, bool filled);
/* The transform may only shift, and turn by quarters. */
void cutting_place(Cutting *cutting, const Cutting *other, Transform transform);

#define ALL_LAYERS ((1U << LAYER_COUNT) - 1)
#define UNSOLVED_LAYERS (ALL_LAYERS & ~(1U << LAYER_SOLUTION))

/* `layers` has a bit for each Layer. */
Box cutting_bounds(const Cutting *cutting, unsigned layers);
double cutting_length(const Cutting *cutting, unsigned layers);
guint cutting_count(const Cutting *cutting, unsigned layers);
Box trace_bounds(const Trace *trace);

static inline Trace *cutting_trace(const Cutting *cutting, guint index) {
    return &g_array_index(cutting->traces, Trace, index);
}

static inline Vertex *trace_vertex(const Trace *trace, guint index) {
    return &g_array_index(trace->vertices, Vertex, index);
}
