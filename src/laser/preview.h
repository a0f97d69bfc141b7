/* A picture of the finished thing. */
#pragma once

#include "laser/job.h"
#include "laser/nest.h"

/* How the page is seen: from above, or from one side and above. */
typedef struct {
    Point across, down; /* where (1, 0) and (0, 1) go */
    Point shift;
} View;

#define FROM_ABOVE ((View){{1, 0}, {0, 1}})

static inline Point view_point(View view, Point point) {
    return point_step(point_step(view.shift, view.across, point.x), view.down, point.y);
}

#define PALE_WOOD RGB(0xf3e3c3)
#define WOOD RGB(0xd9b27c)
#define GLASS RGB(0xdcedf7)
#define BURNT RGB(0x4a2f17)

/* `material`, if it is set, fills what the cuts leave. `line` is the width at which a cut is drawn. */
void preview_part(Drawing *drawing, const Cutting *part, unsigned layers, View view, Color material,
                  double line);
Drawing *preview_job(const Job *job, bool solved);
/* The parts on their material. */
Drawing *preview_sheet(const Sheet *sheet);
/* As a cutter's program shows it: on its page, with each layer in its colour. */
Drawing *preview_layers(const Cutting *cutting, unsigned layers, const LaserSpec *spec, double line);
