#include "cli/cut_facts.h"

#include "cli/terminal.h"

void print_cut_summary(FILE *out, const char *name, const MazepressCut *cut) {
    fprintf(out, "%s: %.2f x %.2f mm, ", name, cut->width, cut->height);
    if (cut->wall_layers)
        fprintf(out, "%d wall layer%s of ", cut->wall_layers, plural((size_t)cut->wall_layers));
    if (cut->pieces)
        fprintf(out, "%d piece%s", cut->pieces, plural((size_t)cut->pieces));
    else
        fprintf(out, "%d stroke%s", cut->strokes, plural((size_t)cut->strokes));
    if (cut->tabs)
        fprintf(out, " on %d tab%s", cut->tabs, plural((size_t)cut->tabs));
    fprintf(out, ", cut length %.0f mm", cut->cut_length > 0 ? cut->cut_length : cut->marked_length);
    if (cut->cut_length > 0 && cut->marked_length > 0)
        fprintf(out, " and %.0f mm of %s", cut->marked_length, cut->bit > 0 ? "grooves and marks" : "marks");
    if (cut->narrowest_wall > 0)
        fprintf(out, ", narrowest wall %.2f mm", cut->narrowest_wall);
    fprintf(out, ", narrowest gap %.2f mm.\n", cut->narrowest_gap);
}

void print_cut_stats(FILE *out, const MazepressCut *cut) {
    fprintf(out, "width-mm: %.2f\nheight-mm: %.2f\ncut-length-mm: %.1f\nmarked-length-mm: %.1f\n", cut->width,
            cut->height, cut->cut_length, cut->marked_length);
    fprintf(out, "strokes: %d\npieces: %d\nnarrowest-wall-mm: %.2f\nnarrowest-gap-mm: %.2f\n", cut->strokes,
            cut->pieces, cut->narrowest_wall, cut->narrowest_gap);
    if (cut->wall_layers)
        fprintf(out, "wall-layers: %d\n", cut->wall_layers);
}

void print_solid_summary(FILE *out, const char *name, const MazepressSolid *solid) {
    fprintf(out, "%s: %.2f x %.2f x %.2f mm, %.1f cm3, narrowest wall %.2f mm, narrowest %s %.2f mm.\n", name,
            solid->width, solid->depth, solid->height, solid->volume, solid->narrowest_wall,
            solid->has_grooves ? "groove" : "gap", solid->narrowest_gap);
}

void print_solid_stats(FILE *out, const MazepressSolid *solid) {
    fprintf(out,
            "solid-width-mm: %.2f\nsolid-depth-mm: %.2f\nsolid-height-mm: %.2f\nsolid-volume-cm3: %.3f\n",
            solid->width, solid->depth, solid->height, solid->volume);
    fprintf(out, "solid-narrowest-wall-mm: %.2f\nsolid-narrowest-gap-mm: %.2f\n", solid->narrowest_wall,
            solid->narrowest_gap);
}
