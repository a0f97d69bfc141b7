#include "cli/staging.h"

#include "cli/journal.h"
#include "cli/writing.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#define STAGE_NAME ".mazepress-staging"
#define JOURNAL_NAME STAGE_NAME "/journal"
/* The manifest goes by this name while files are moved, so that a half-changed folder never looks finished.
 */
#define UNFINISHED_NAME "unfinished-run.json"

struct Staging {
    char *folder, *stage;
    int lock; /* the open folder */
    bool made_folder, holds_old_files;
    GMutex names_lock; /* for the next two */
    GPtrArray *names;
    GPtrArray *complaints; /* that staging_add has given out */
};

/* Relative to the output folder. The stage is flat: a file's folder becomes part of its name. */
static char *staged_name(const char *prefix, const char *name) {
    g_autofree char *flat = g_strdelimit(g_strconcat(prefix, name, NULL), "/", '+');
    return g_build_filename(STAGE_NAME, flat, NULL);
}

static char *path_of(const Staging *staging, const char *name) {
    return g_build_filename(staging->folder, name, NULL);
}

/* Undoes a commit that did not finish, whether this run's or a killed one's. */
static bool put_back_old_files(Staging *staging, Report *report) {
    g_autofree char *journal = path_of(staging, JOURNAL_NAME);
    if (g_file_test(staging->stage, G_FILE_TEST_IS_SYMLINK))
        return true;
    staging->holds_old_files = !journal_undo(staging->lock, journal);
    if (staging->holds_old_files)
        report_failure(report, "some earlier files could not be put back, and are in \"%s\"", staging->stage);
    else
        g_unlink(journal);
    return !staging->holds_old_files;
}

static void remove_stage(const Staging *staging) {
    g_autoptr(GDir) stage =
        g_file_test(staging->stage, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(staging->stage, 0, NULL);
    const char *name = stage ? g_dir_read_name(stage) : NULL;
    for (; name; name = g_dir_read_name(stage)) {
        g_autofree char *path = g_build_filename(staging->stage, name, NULL);
        g_unlink(path);
    }
    g_rmdir(staging->stage);
}

Staging *staging_open(const char *folder, Report *report) {
    bool existed = g_file_test(folder, G_FILE_TEST_EXISTS);
    int lock =
        g_mkdir_with_parents(folder, 0777) == 0 ? open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    if (lock < 0) {
        report_unwritable(report, folder, errno);
        return NULL;
    }
    if (flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        diagnostic_hint(report_failure(report, "another run is writing to \"%s\"", folder),
                        "wait for it, or name another folder with --out");
        close(lock);
        return NULL;
    }
    g_autoptr(Staging) staging = g_new(Staging, 1);
    *staging = (Staging){g_strdup(folder),
                         g_build_filename(folder, STAGE_NAME, NULL),
                         lock,
                         !existed,
                         .names = g_ptr_array_new_with_free_func(g_free),
                         .complaints = g_ptr_array_new_with_free_func(g_free)};
    g_mutex_init(&staging->names_lock);
    if (!put_back_old_files(staging, report))
        return NULL;
    remove_stage(staging); /* of a run that was killed */
    if (g_mkdir(staging->stage, 0777) != 0) {
        report_unwritable(report, folder, errno);
        return NULL;
    }
    return g_steal_pointer(&staging);
}

void staging_free(Staging *staging) {
    if (!staging)
        return;
    if (!staging->holds_old_files)
        remove_stage(staging);
    if (staging->made_folder)
        g_rmdir(staging->folder); /* which fails, as it should, once files are in it */
    close(staging->lock);
    g_mutex_clear(&staging->names_lock);
    g_ptr_array_unref(staging->names);
    g_ptr_array_unref(staging->complaints);
    g_free(staging->folder);
    g_free(staging->stage);
    g_free(staging);
}

static bool fail(const Staging *staging, const char *name, int error_number, Report *report) {
    g_autofree char *path = path_of(staging, name);
    report_unwritable(report, path, error_number);
    return false;
}

static int stage(const Staging *staging, const char *name, const void *data, size_t size) {
    g_autofree char *staged = staged_name("new-", name);
    g_autofree char *path = path_of(staging, staged);
    return file_write(path, data, size);
}

const char *staging_add(Staging *staging, const char *name, const void *data, size_t size) {
    int error_number = stage(staging, name, data, size);
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&staging->names_lock);
    if (!error_number) {
        g_ptr_array_add(staging->names, g_strdup(name));
        return NULL;
    }
    g_autofree char *path = path_of(staging, name);
    char *complaint = unwritable_message(path, error_number);
    g_ptr_array_add(staging->complaints, complaint);
    return complaint;
}

const GPtrArray *staging_names(const Staging *staging) {
    return staging->names;
}

static bool set_aside(const Staging *staging, const char *name, const Journal *journal, Report *report) {
    g_autofree char *path = path_of(staging, name);
    g_autofree char *aside = staged_name("old-", name);
    int error_number = g_file_test(path, G_FILE_TEST_IS_DIR) ? EISDIR : journal_rename(journal, name, aside);
    return !error_number || error_number == ENOENT || fail(staging, name, error_number, report);
}

static bool put_in_place(const Staging *staging, const char *name, const Journal *journal, Report *report) {
    g_autofree char *path = path_of(staging, name);
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *staged = staged_name("new-", name);
    if (!set_aside(staging, name, journal, report))
        return false;
    int error_number =
        g_mkdir_with_parents(parent, 0777) == 0 ? journal_rename(journal, staged, name) : errno;
    return !error_number || fail(staging, name, error_number, report);
}

/* A link in place of a folder may lead anywhere, so nothing is removed through one. */
static bool remove_stale(const Staging *staging, const char *name, const Journal *journal, Report *report) {
    g_autofree char *path = path_of(staging, name);
    g_autofree char *parent = g_path_get_dirname(path);
    if ((strchr(name, '/') && g_file_test(parent, G_FILE_TEST_IS_SYMLINK)) ||
        !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return true;
    return set_aside(staging, name, journal, report);
}

static bool move_all(const Staging *staging, const GPtrArray *stale, bool with_manifest,
                     const Journal *journal, Report *report) {
    g_autofree char *manifest = path_of(staging, MANIFEST_NAME);
    bool sound = true;
    if (with_manifest && g_file_test(manifest, G_FILE_TEST_IS_REGULAR)) {
        int error_number = journal_rename(journal, MANIFEST_NAME, UNFINISHED_NAME);
        sound = !error_number || fail(staging, MANIFEST_NAME, error_number, report);
    }
    for (guint i = 0; sound && stale && i < stale->len; i++)
        sound = remove_stale(staging, stale->pdata[i], journal, report);
    for (guint i = 0; sound && i < staging->names->len; i++)
        sound = put_in_place(staging, staging->names->pdata[i], journal, report);
    return sound && (!with_manifest || (set_aside(staging, UNFINISHED_NAME, journal, report) &&
                                        put_in_place(staging, MANIFEST_NAME, journal, report)));
}

bool staging_commit(Staging *staging, const GPtrArray *stale, const Manifest *manifest, Report *report) {
    g_autoptr(GBytes) text = manifest ? manifest_encode(manifest) : NULL;
    int error_number =
        text ? stage(staging, MANIFEST_NAME, g_bytes_get_data(text, NULL), g_bytes_get_size(text)) : 0;
    if (error_number)
        return fail(staging, MANIFEST_NAME, error_number, report);
    Journal journal;
    error_number = journal_begin(&journal, staging->lock, JOURNAL_NAME);
    if (error_number)
        return fail(staging, JOURNAL_NAME, error_number, report);

    /* A signal waits until the folder is whole, one way or the other. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    bool done = move_all(staging, stale, manifest != NULL, &journal, report);
    close(journal.file);
    if (done)
        unlinkat(staging->lock, JOURNAL_NAME, 0);
    else
        put_back_old_files(staging, report);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return done;
}

Manifest *previous_manifest(const Host *host, const char *folder, Report *report) {
    g_autofree char *manifest = g_build_filename(folder, MANIFEST_NAME, NULL);
    g_autofree char *unfinished = g_build_filename(folder, UNFINISHED_NAME, NULL);
    const char *path = g_file_test(manifest, G_FILE_TEST_EXISTS) ? manifest : unfinished;
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return NULL;
    Manifest *found = manifest_load(host, path, (Place){0}, report);
    if (!found)
        diagnostic_hint(report_item(report, report_count(report) - 1),
                        "move it away, or name another folder with --out");
    return found;
}
