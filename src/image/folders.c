#include "image/folders.h"

#include <string.h>

#include "base/files.h"
#include "image/pictures.h"

bool names_a_folder(const Node *name) {
    return name->kind == NODE_TEXT && g_str_has_suffix(name->text, "/");
}

/* Hidden files are a system's own, such as the "._cat.png" that macOS leaves beside "cat.png". */
static bool is_a_picture(const char *file) {
    return file[0] != '.' && g_utf8_validate(file, -1, NULL) &&
           g_regex_match_simple("\\.(png|jpe?g|svgz?)$", file, G_REGEX_CASELESS, 0);
}

/* The pictures of "inside art/" each keep the "inside". */
static char *path_of_folder(const Host *host, const Node *name) {
    g_autofree char *path = file_resolve(name->text, name->place);
    if (g_str_has_prefix(name->text, INSIDE) && file_probe(host, path) != PATH_IS_FOLDER)
        return file_resolve(name->text + strlen(INSIDE), name->place);
    return g_steal_pointer(&path);
}

static bool add_pictures(const Host *host, const Node *folder, Node *list, Report *report) {
    g_autofree char *path = path_of_folder(host, folder);
    g_auto(GStrv) files = file_list(host, path, folder->place, report);
    if (!files)
        return false;
    guint before = node_count(list);
    for (char **file = files; *file; file++)
        if (is_a_picture(*file)) {
            g_autofree char *name = g_strconcat(folder->text, *file, NULL);
            document_add_text(list->document, list, name, folder->place);
        }
    if (node_count(list) > before)
        return true;
    diagnostic_hint(report_error(report, folder->place, "\"%s\" has no PNG, JPEG or SVG file", path),
                    "folders within it are not searched");
    return false;
}

static bool has_a_folder(const Node *list) {
    for (guint i = 0; i < node_count(list); i++)
        if (names_a_folder(node_item(list, i)))
            return true;
    return false;
}

const Node *folders_opened(const Host *host, const Node *list, guint most, Report *report) {
    if (!has_a_folder(list))
        return list;
    Node *opened = document_add_collection(list->document, NULL, NODE_LIST, list->place);
    for (guint i = 0; i < node_count(list); i++) {
        const Node *name = node_item(list, i);
        if (!names_a_folder(name))
            document_add_text(list->document, opened, name->text, name->place);
        else if (!add_pictures(host, name, opened, report))
            return NULL;
        if (node_count(opened) > most) {
            report_error(report, name->place, "this is over the limit of %u pictures", most);
            return NULL;
        }
    }
    return opened;
}

char *words_of_file_name(const char *path) {
    g_autofree char *file = g_path_get_basename(path);
    const char *ending = strrchr(file, '.');
    return g_strdelimit(g_utf8_normalize(file, ending ? ending - file : -1, G_NORMALIZE_NFC), "-_", ' ');
}
