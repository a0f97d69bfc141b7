/* A picture of the finished thing. */
#pragma once

#include "laser/job.h"
#include "laser/nest.h"
#include "laser/view.h"

/* `material`, if it is set, fills what the cuts leave. `line` is the width at which a cut is drawn. */
void preview_part(Drawing *drawing, const Cutting *part, unsigned layers, View view, Color material,
                  double line);
Drawing *preview_job(const Job *job, bool solved);
/* The parts on their material. */
Drawing *preview_sheet(const Sheet *sheet);
/* As a cutter's program shows it: on its page, with each layer in its colour. */
Drawing *preview_layers(const Cutting *cutting, unsigned layers, const LaserSpec *spec, double line);
