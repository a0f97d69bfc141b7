#include "cli/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

int journal_begin(Journal *journal, int folder, const char *name) {
    *journal = (Journal){folder, openat(folder, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)};
    return journal->file < 0 ? errno : 0;
}

static bool exists(int folder, const char *name) {
    struct stat status;
    return fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) == 0;
}

int journal_rename(const Journal *journal, const char *from, const char *to) {
    if (!exists(journal->folder, from))
        return errno;
    if (dprintf(journal->file, "%s\t%s\n", from, to) < 0)
        return errno;
    return renameat(journal->folder, from, journal->folder, to) == 0 ? 0 : errno;
}

/* A folder may have come from someone else, with a journal in it. */
static bool stays_inside(const char *name) {
    return name[0] != '/' && !strstr(name, "../");
}

static bool undo_line(int folder, const char *line) {
    g_auto(GStrv) names = g_strsplit(line, "\t", -1);
    if (g_strv_length(names) != 2 || !stays_inside(names[0]) || !stays_inside(names[1]))
        return true;
    bool was_done = !exists(folder, names[0]) && exists(folder, names[1]);
    return !was_done || renameat(folder, names[1], folder, names[0]) == 0;
}

bool journal_undo(int folder, const char *path) {
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        return !g_file_test(path, G_FILE_TEST_EXISTS);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    bool is_undone = true;
    for (guint i = g_strv_length(lines); i > 0; i--)
        is_undone &= undo_line(folder, lines[i - 1]);
    return is_undone;
}
