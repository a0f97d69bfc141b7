#include "base/assets.h"

#include <glib.h>
#include <string.h>

const char *asset_text(const char *path) {
    for (const Asset *asset = ASSETS; asset->path; asset++)
        if (strcmp(asset->path, path) == 0)
            return asset->text;
    return NULL;
}

const char *asset_name(const char *folder, int index) {
    size_t length = strlen(folder);
    for (const Asset *asset = ASSETS; asset->path; asset++) {
        if (strncmp(asset->path, folder, length) != 0 || asset->path[length] != '/')
            continue;
        const char *file = asset->path + length + 1;
        if (!strchr(file, '/') && (g_str_has_suffix(file, ".yaml") || g_str_has_suffix(file, ".svg")) &&
            index-- == 0) {
            g_autofree char *name = g_strndup(file, strcspn(file, "."));
            return g_intern_string(name);
        }
    }
    return NULL;
}
