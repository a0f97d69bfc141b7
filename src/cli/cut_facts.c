#include "cli/cut_facts.h"

#include "cli/terminal.h"

void print_cut_summary(FILE *out, const char *name, const CutFacts *facts) {
    fprintf(out, "%s: %.2f x %.2f mm, ", name, facts->size.width / MM, facts->size.height / MM);
    if (facts->layers)
        fprintf(out, "%d wall layer%s of ", facts->layers, plural((size_t)facts->layers));
    if (facts->pieces)
        fprintf(out, "%d piece%s", facts->pieces, plural((size_t)facts->pieces));
    else
        fprintf(out, "%d stroke%s", facts->strokes, plural((size_t)facts->strokes));
    fprintf(out, ", cut length %.0f mm",
            (facts->cut_length > 0 ? facts->cut_length : facts->marked_length) / MM);
    if (facts->cut_length > 0 && facts->marked_length > 0)
        fprintf(out, " and %.0f mm of marks", facts->marked_length / MM);
    if (facts->wall > 0)
        fprintf(out, ", narrowest wall %.2f mm", facts->wall / MM);
    fprintf(out, ", narrowest gap %.2f mm.\n", facts->gap / MM);
}

void print_cut_stats(FILE *out, const CutFacts *facts) {
    fprintf(out, "width-mm: %.2f\nheight-mm: %.2f\ncut-length-mm: %.1f\nmarked-length-mm: %.1f\n",
            facts->size.width / MM, facts->size.height / MM, facts->cut_length / MM,
            facts->marked_length / MM);
    fprintf(out, "strokes: %d\npieces: %d\nnarrowest-wall-mm: %.2f\nnarrowest-gap-mm: %.2f\n", facts->strokes,
            facts->pieces, facts->wall / MM, facts->gap / MM);
    if (facts->layers)
        fprintf(out, "wall-layers: %d\n", facts->layers);
}
