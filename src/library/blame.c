#include "library/blame.h"

#include "config/keys.h"
#include "library/project.h"

static bool begins_after(const Node *node, const Diagnostic *diagnostic) {
    if (node->place.line != diagnostic->line)
        return node->place.line > diagnostic->line;
    return node->place.column > diagnostic->column;
}

/* The last pair of a map, or item of a list, that begins no later than the diagnostic; or -1. */
static int index_around(const Node *node, const Diagnostic *diagnostic) {
    int index = -1;
    for (guint i = 0; i < node_count(node); i++) {
        if (begins_after(node->kind == NODE_MAP ? node_key(node, i) : node_item(node, i), diagnostic))
            break;
        index = (int)i;
    }
    return index;
}

static const char *known_key(const char *name) {
    const Field *key = field_find(KEYS, name);
    return key ? key->name : NULL;
}

static void blame_in_map(const Config *config, const Node *map, Diagnostic *diagnostic) {
    int pair = map->kind == NODE_MAP ? index_around(map, diagnostic) : -1;
    if (pair < 0)
        return;
    diagnostic->key = known_key(node_key(map, (guint)pair)->text);
    const Node *value = node_value(map, (guint)pair);
    int entry = value == config->mazes && value->kind == NODE_LIST ? index_around(value, diagnostic) : -1;
    if (entry < 0)
        return;
    diagnostic->entry = entry + 1;
    diagnostic->key = NULL;
    blame_in_map(config, node_item(value, (guint)entry), diagnostic);
}

void blame_keys(const Config *config, const Document *document, Report *report) {
    for (guint i = 0; i < report_count(report); i++) {
        Diagnostic *diagnostic = report_item(report, i);
        /* plan_locate puts one that is about a whole entry at its first key, which is not to blame. */
        if (diagnostic->entry) {
            diagnostic->entry = written_entry(config, diagnostic->entry - 1);
            if (diagnostic->entry)
                continue;
        }
        if (diagnostic->key || !diagnostic->origin)
            continue;
        if (document && strcmp(diagnostic->origin, document->source.name) == 0)
            blame_in_map(config, document->root, diagnostic);
        else if (g_str_has_prefix(diagnostic->origin, "--"))
            diagnostic->key = known_key(diagnostic->origin + strlen("--"));
    }
}
