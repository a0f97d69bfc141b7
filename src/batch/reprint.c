#include "batch/reprint.h"

#include "batch/render.h"

enum { LONGEST_FILE_NAME = 200 }; /* bytes */

/* Whatever the name holds, this is one visible file in pupils/, on any system. */
static char *file_for(const Pupil *pupil) {
    g_autofree char *safe = g_strdelimit(g_strndup(pupil->label, LONGEST_FILE_NAME), "/\\:*?\"<>|", '_');
    const char *end;
    g_utf8_validate(safe, -1, &end);
    memset(safe, '_', strspn(safe, "."));
    return g_strdup_printf("pupils/%.*s.pdf", (int)(end - safe), safe);
}

char *render_reprint(const Batch *batch, const Pupil *pupil, Staging *staging, Report *report) {
    guint first = 0, count = 0;
    for (guint i = 0; i < batch->count; i++)
        if (batch->config->entries[batch->puzzles[i].entry].pupil == pupil && count++ == 0)
            first = i;
    BookSpec spec = book_spec_loose(&batch->config->top.book);
    Design design = batch_design(batch);
    g_autoptr(Book) book = book_new(&spec, &design, batch->puzzles + first, count, report);
    g_autofree char *name = file_for(pupil);
    return book && render_volume(batch, book, VOLUME_BOOK, name, staging, report) ? g_steal_pointer(&name)
                                                                                  : NULL;
}
