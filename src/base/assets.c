#include "base/assets.h"

#include <glib.h>
#include <string.h>

const char *asset_text(const char *path) {
    for (const Asset *asset = ASSETS; asset->path; asset++)
        if (strcmp(asset->path, path) == 0)
            return asset->text;
    return NULL;
}

/* The file's name, if it is YAML or SVG and is directly in the folder. Otherwise NULL. */
static const char *listed_file(const char *path, const char *folder) {
    size_t length = strlen(folder);
    if (strncmp(path, folder, length) != 0 || path[length] != '/')
        return NULL;
    const char *file = path + length + 1;
    if (strchr(file, '/'))
        return NULL;
    return g_str_has_suffix(file, ".yaml") || g_str_has_suffix(file, ".svg") ? file : NULL;
}

const char *asset_name(const char *folder, int index) {
    int found = 0;
    for (const Asset *asset = ASSETS; asset->path; asset++) {
        const char *file = listed_file(asset->path, folder);
        if (!file)
            continue;
        if (found == index) {
            g_autofree char *name = g_strndup(file, strcspn(file, "."));
            return g_intern_string(name);
        }
        found++;
    }
    return NULL;
}
