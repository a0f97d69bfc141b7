/* One maze being sized and outlined: what flat pieces and kits have in common. */
#pragma once

#include "figure/figure.h"
#include "laser/cutting.h"
#include "laser/region.h"

typedef struct {
    const Maze *maze;
    const LaserSpec *spec;
    Look look;
    Geos *geos;
    Path lines, border; /* these four are in cell widths */
    Box extent;
    double title_reach; /* from the border to the title's farthest corner */
    const Text *title;  /* or NULL */
    Box title_box;

    double scale;  /* of a cell's width; it decides the next two */
    double wall;   /* 0 for bare lines */
    double margin; /* of the plate outside the walls; 0 for no plate */
} Bench;

static inline double kit_usual_wall(const LaserSpec *spec) {
    return fmax(spec->thickness, 2 * MM);
}

/* At the size that the Look asks for, or else a handy one. */
Bench bench_new(const Maze *maze, const LaserSpec *spec, const Look *look, const char *title);
void bench_clear(Bench *bench);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bench, bench_clear)

void bench_set_scale(Bench *bench, double scale);
/* The narrowest opening between walls. */
double bench_gap(const Bench *bench);
/* The setting that gives the present scale, rounded the safe way, as "width: 120mm". */
char *bench_setting(const Bench *bench, bool round_up);
/* The key to blame for the size. */
const char *bench_size_key(const Bench *bench);
/* Reports walls that the beam would burn away or that leave no corridor, and warns of fragile ones. */
bool bench_check_walls(const Bench *bench, Report *report);
/* Reports a part that fits the sheet neither way round. */
bool bench_check_sheet(const Bench *bench, Size part, Report *report);

Lines *bench_lines(const Bench *bench, const Path *path);
Region bench_walls(const Bench *bench);
/* All within the middle of the border. */
Region bench_floor(const Bench *bench);
/* The maze's smoothed outline, grown by `beyond` past its walls. */
Region bench_plate(const Bench *bench, double beyond);

/* The plate, with a plaque below it if its title needs one. */
Region bench_with_plaque(const Bench *bench, Region plate);

void bench_add_title(const Bench *bench, Cutting *cutting);
void bench_add_solution(const Bench *bench, Cutting *cutting);
/* Adds the region's edges. Cuts move outward by half the kerf, and engravings are filled. Gives its pieces.
 */
int add_region(Cutting *cutting, Region region, Layer layer, double kerf);
