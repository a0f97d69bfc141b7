/* What one cut file holds: lines and arcs on layers, in the order that they are to be run. */
#pragma once

#include "laser/arcs.h"
#include "laser/spec.h"

/* What the beam follows without a break. */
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
/* Adds a copy of another's traces. The transform may only shift, and turn by quarters. */
void cutting_place(Cutting *cutting, const Cutting *other, Transform transform);

/* Sets of layers, as the functions below take them. */
#define LAYER_BIT(layer) (1U << (layer))
#define ALL_LAYERS (LAYER_BIT(LAYER_COUNT) - 1)
#define UNSOLVED_LAYERS (ALL_LAYERS & ~LAYER_BIT(LAYER_SOLUTION))

/* Removes the traces of every other layer. */
void cutting_keep(Cutting *cutting, unsigned layers);
Box cutting_bounds(const Cutting *cutting, unsigned layers);
double cutting_length(const Cutting *cutting, unsigned layers);
guint cutting_count(const Cutting *cutting, unsigned layers);
Box trace_bounds(const Trace *trace);
/* With its arcs as short straight sides. */
Line *trace_flattened(const Trace *trace);
/* Whether it has arcs and is one whole circle, which is then given. */
bool trace_is_circle(const Trace *trace, Arc *circle);

static inline Trace *cutting_trace(const Cutting *cutting, guint index) {
    return &g_array_index(cutting->traces, Trace, index);
}

static inline bool trace_is_in(const Trace *trace, unsigned layers) {
    return layers & LAYER_BIT(trace->layer);
}

static inline Vertex *trace_vertex(const Trace *trace, guint index) {
    return &g_array_index(trace->vertices, Vertex, index);
}
