#include "batch/reprint.h"

#include "batch/booklets.h"
#include "batch/render.h"
#include "book/make.h"
#include "maze/id.h"

enum { LONGEST_FILE_NAME = 200 }; /* bytes */

/* Whatever the name holds, this is one visible file in pupils/, on any system. */
static char *file_for(const Pupil *pupil) {
    g_autofree char *safe = g_strdelimit(g_strndup(pupil->label, LONGEST_FILE_NAME), "/\\:*?\"<>|", '_');
    const char *end;
    g_utf8_validate(safe, -1, &end);
    memset(safe, '_', strspn(safe, "."));
    return g_strdup_printf("pupils/%.*s.pdf", (int)(end - safe), safe);
}

static Puzzle *puzzles_of(const Batch *batch, const Pupil *pupil, guint *count) {
    const GArray *pupils = batch->config->roster->pupils;
    *count = batch->count / pupils->len;
    return batch->puzzles + *count * (pupil - &g_array_index(pupils, Pupil, 0));
}

bool reprint_matches(const Batch *batch, const Pupil *pupil, const Manifest *earlier, Report *report) {
    guint count;
    Id id = id_of(&puzzles_of(batch, pupil, &count)->maze->recipe);
    bool was_listed = false;
    for (guint i = 0; earlier && i < earlier->mazes->len; i++) {
        if (strcmp(manifest_record(earlier, i)->id, id.text) == 0)
            return true;
        was_listed |= g_strcmp0(manifest_record(earlier, i)->name, pupil->label) == 0;
    }
    if (was_listed)
        diagnostic_hint(report_error(report, batch->config->top.reprint->place,
                                     "these settings give %s another maze than the one in the folder's key",
                                     pupil->label),
                        "give the same flags as when the class set was built, or build all of it again");
    return !was_listed;
}

char *render_reprint(const Batch *batch, const Pupil *pupil, Staging *staging, Report *report) {
    g_autofree char *name = file_for(pupil);
    if (has_pupils_booklets(batch->config))
        return render_booklets(batch, pupil, name, staging, report) ? g_steal_pointer(&name) : NULL;
    guint count;
    Puzzle *puzzles = puzzles_of(batch, pupil, &count);
    BookSpec spec = book_spec_loose(&batch->config->top.book);
    Design design = batch_design(batch);
    g_autoptr(Book) book = book_new(&spec, &design, puzzles, count, report);
    return book && render_volume(batch, book, VOLUME_BOOK, name, staging, report) ? g_steal_pointer(&name)
                                                                                  : NULL;
}
