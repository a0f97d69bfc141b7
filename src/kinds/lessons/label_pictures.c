#include "kinds/lessons/label_pictures.h"

#include "base/files.h"

#include <string.h>

#define PICTURE "picture:"
#define CLOCK "clock:"

/* Where the tag stands, or NULL. In a sentence such as "Look at the picture: what is it?" it is no tag. */
static const char *find_tag(const char *label, const char *tag) {
    size_t length = strlen(tag);
    for (const char *at = label; *at; at++) {
        if (g_ascii_strncasecmp(at, tag, length) != 0 || !at[length])
            continue;
        if (at == label || (g_ascii_isspace(at[-1]) && !g_ascii_isspace(at[length])))
            return at;
    }
    return NULL;
}

static bool is_name_of_picture_file(const char *label) {
    return strchr(label, '.') &&
           g_regex_match_simple("^[^`]+\\.(png|jpe?g|svg)$", label, G_REGEX_CASELESS, 0);
}

void label_load_picture(const PuzzleSource *source, Material *material, const char *label, Place place,
                        Report *report) {
    const char *tag = find_tag(label, PICTURE);
    if (!tag && !is_name_of_picture_file(label))
        return;
    g_autofree char *name = g_strstrip(g_strdup(tag ? tag + strlen(PICTURE) : label));
    g_autofree char *path = file_resolve(name, place);
    if (!tag && file_probe(source->host, path) != PATH_IS_FILE) {
        Diagnostic *warning =
            report_warning(report, NULL, "there is no file \"%.60s\", so its name is printed", name);
        diagnostic_locate(warning, place);
        diagnostic_hint(warning, "put the picture beside this file; or, if the name is meant, write `%.60s`",
                        name);
        return;
    }
    const Drawing *picture =
        source->load_picture(source->inputs, &(Node){.place = place, .text = name}, report);
    if (picture)
        g_hash_table_insert(material->pictures, g_strdup(label), (void *)picture);
}

bool label_read_clock(const char *label, int *hours, int *minutes) {
    const char *tag = find_tag(label, CLOCK);
    if (!tag || !g_regex_match_simple("^ *([01]?[0-9]|2[0-4]):[0-5][0-9]$", tag + strlen(CLOCK), 0, 0))
        return false;
    char *colon;
    *hours = (int)g_ascii_strtoll(tag + strlen(CLOCK), &colon, 10);
    *minutes = (int)g_ascii_strtoll(colon + 1, NULL, 10);
    return true;
}

char *label_caption(const char *label) {
    const char *tag = find_tag(label, PICTURE);
    if (!tag)
        tag = find_tag(label, CLOCK);
    return g_strchomp(g_strndup(label, tag ? (size_t)(tag - label) : 0));
}
