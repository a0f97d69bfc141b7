#include "host/picture_library.h"

#include <glib.h>

static char *folder_within(const char *data_folder) {
    g_autofree char *folder = g_build_filename(data_folder, "mazepress", "pictures", NULL);
    return g_file_test(folder, G_FILE_TEST_IS_DIR) ? g_steal_pointer(&folder) : NULL;
}

/* Where a build leaves it, or an installation under any prefix. */
static char *folder_by_program(void) {
    static const char *const DATA_FOLDERS[] = {"share", "../share"};
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    if (!program)
        return NULL;
    g_autofree char *beside = g_path_get_dirname(program);
    char *found = NULL;
    for (size_t i = 0; !found && i < G_N_ELEMENTS(DATA_FOLDERS); i++) {
        g_autofree char *data_folder = g_build_filename(beside, DATA_FOLDERS[i], NULL);
        found = folder_within(data_folder);
    }
    return found;
}

char *host_picture_folder(void) {
    const char *given = g_getenv("MAZEPRESS_PICTURES");
    if (given && *given)
        return g_strdup(given);
    char *found = folder_by_program();
    for (const char *const *folder = g_get_system_data_dirs(); !found && *folder; folder++)
        found = folder_within(*folder);
    return found;
}
