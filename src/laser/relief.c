#include "laser/relief.h"

#include "laser/part.h"

Relief *relief_new(const ScaledMaze *scaled, Stuff stuff, Region plate, double height) {
    Relief *relief = g_new(Relief, 1);
    *relief = (Relief){.solution = solution_lines(scaled),
                       .stuff = stuff,
                       .cell_size = scaled->scale / scaled->rules.units_per_cell};
    for (TerraceKind kind = 0; kind < TERRACE_COUNT; kind++)
        relief->terraces[kind] = (Terrace){lines_new(), height};
    relief_set(relief, TERRACE_PLATE, plate, height);
    return relief;
}

void relief_set(Relief *relief, TerraceKind kind, Region region, double height) {
    g_ptr_array_unref(relief->terraces[kind].edges);
    relief->terraces[kind] = (Terrace){region_edges(region), height};
}

void relief_free(Relief *relief) {
    if (!relief)
        return;
    for (TerraceKind kind = 0; kind < TERRACE_COUNT; kind++)
        g_ptr_array_unref(relief->terraces[kind].edges);
    g_ptr_array_unref(relief->solution);
    g_free(relief);
}

double relief_height(const Relief *relief) {
    double height = 0;
    for (const Terrace *terrace = relief->terraces; terrace < relief->terraces + TERRACE_COUNT; terrace++)
        if (terrace->edges->len > 0)
            height = fmax(height, terrace->height);
    return height;
}

double relief_volume(const Relief *relief) {
    double volume = 0;
    for (TerraceKind kind = 0; kind < TERRACE_COUNT; kind++) {
        const Terrace *terrace = &relief->terraces[kind];
        for (guint i = 0; i < terrace->edges->len; i++)
            volume += -ring_area(terrace->edges->pdata[i]) * (terrace->height - relief_start(relief, kind));
    }
    return volume;
}
