#include "export/pupil_files.h"

enum { LONGEST_NAME = 200 }; /* bytes */

static char *safe_name(const Pupil *pupil) {
    char *name = g_strndup(pupil->label, LONGEST_NAME);
    const char *end_of_whole_characters;
    g_utf8_validate(name, -1, &end_of_whole_characters);
    name[end_of_whole_characters - name] = '\0';
    memset(name, '_', strspn(name, "."));
    return g_strdelimit(name, "/\\:*?\"<>|", '_');
}

/* False if it was taken already. Windows and macOS take names that differ only in case for one. */
static bool take_name(GHashTable *taken, const char *name) {
    return g_hash_table_add(taken, g_utf8_casefold(name, -1));
}

static char *take_numbered_name(GHashTable *taken, const char *name) {
    for (int number = 2;; number++) {
        g_autofree char *numbered = g_strdup_printf("%s (%d)", name, number);
        if (take_name(taken, numbered))
            return g_steal_pointer(&numbered);
    }
}

char *pupil_file_name(const Roster *roster, const Pupil *pupil) {
    /* Each name goes to the first pupil who has it, and only then are the rest numbered. */
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) to_number = g_ptr_array_new();
    for (guint i = 0; i < roster->pupils->len; i++) {
        Pupil *each = &g_array_index(roster->pupils, Pupil, i);
        g_autofree char *name = safe_name(each);
        if (!take_name(taken, name))
            g_ptr_array_add(to_number, each);
    }
    for (guint i = 0; i < to_number->len; i++) {
        g_autofree char *name = safe_name(to_number->pdata[i]);
        g_autofree char *numbered = take_numbered_name(taken, name);
        if (to_number->pdata[i] == pupil)
            return g_steal_pointer(&numbered);
    }
    return safe_name(pupil);
}
