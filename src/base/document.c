#include "base/document.h"

#include "base/assets.h"
#include "base/files.h"
#include "base/spelling.h"

#include <string.h>
#include <yaml.h>

enum { MOST_DEPTH = 16 };
#define MOST_BYTES MEBIBYTE

typedef struct {
    Document *document;
    Report *report;
    yaml_parser_t parser;
    yaml_event_t event;
    GHashTable *anchors;
    const char *cursor; /* the character numbered `cursor_index`; libyaml's marks count characters */
    size_t cursor_index;
} Reader;

static void node_free(void *data) {
    Node *node = data;
    g_free(node->text);
    if (node->children)
        g_ptr_array_unref(node->children);
    g_free(node);
}

static Node *node_new(Document *document, NodeKind kind, Place place) {
    Node *node = g_new(Node, 1);
    *node = (Node){.kind = kind, .place = place, .weight = 1, .document = document};
    if (kind != NODE_TEXT)
        node->children = g_ptr_array_new();
    g_ptr_array_add(document->nodes, node);
    return node;
}

static Document *document_new(const char *name, char *text) {
    Document *document = g_new(Document, 1);
    *document = (Document){.source = {g_strdup(name), text, false},
                           .nodes = g_ptr_array_new_with_free_func(node_free)};
    return document;
}

static Place place_between(const Reader *reader, yaml_mark_t start, yaml_mark_t end) {
    int length = end.line == start.line ? (int)(end.column - start.column) : 1;
    return (Place){&reader->document->source, (int)start.line + 1, (int)start.column + 1, length};
}

static const char *hint_for_syntax(const char *problem, const char *line) {
    if (strchr(line, '\t'))
        return "indent with spaces; YAML does not allow tabs";
    if (strstr(line, ":\xc2\xa0"))
        return "there is a no-break space after the colon; type an ordinary one";
    if (strstr(problem, "escape") || strstr(problem, "hexdecimal"))
        return "write paths with forward slashes, or put the text in single quotes";
    if (strstr(line, "{") && strstr(line, "}") && !strstr(line, "\""))
        return "text that starts with a brace needs quotes: \"{name}\"";
    if (strstr(problem, "mapping values"))
        return "text with a colon in it needs quotes, as in title: \"Mazes: Book 1\"; if there is none, "
               "check the indentation";
    if (strstr(problem, "expected ':'"))
        return "write key: value, with a space after the colon";
    return "check the indentation, and put quotes round text that has punctuation in it";
}

static bool next_event(Reader *reader) {
    yaml_event_delete(&reader->event);
    if (yaml_parser_parse(&reader->parser, &reader->event))
        return true;
    const yaml_parser_t *parser = &reader->parser;
    const char *problem = parser->problem ? parser->problem : "cannot be read";
    bool opened_earlier = strstr(problem, "expected ':'") || strstr(problem, "end of stream");
    yaml_mark_t mark = opened_earlier ? parser->context_mark : parser->problem_mark;
    Diagnostic *error =
        report_error(reader->report, place_between(reader, mark, mark), "not valid YAML: %s", problem);
    diagnostic_hint(error, "%s", hint_for_syntax(problem, error->excerpt));
    return false;
}

/* "Maze #1" and "#f00" lose their ends to a comment. A real comment has a space after its hash. */
static bool is_cut_by_hash(Reader *reader) {
    for (; reader->cursor_index < reader->event.end_mark.index && *reader->cursor; reader->cursor_index++)
        reader->cursor = g_utf8_next_char(reader->cursor);
    size_t spaces = strspn(reader->cursor, " ");
    const char *after = reader->cursor + spaces;
    return after[0] == '#' &&
           (reader->event.data.scalar.length == 0 ? g_ascii_isalnum(after[1])
                                                  : spaces == 1 && g_ascii_isdigit(after[1]));
}

static Node *read_text(Reader *reader, Place place) {
    Node *node = node_new(reader->document, NODE_TEXT, place);
    const yaml_event_t *event = &reader->event;
    node->text = g_utf8_make_valid((const char *)event->data.scalar.value, (gssize)event->data.scalar.length);
    node->weight += event->data.scalar.length;
    node->quoted = event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
    node->cut_by_hash = !node->quoted && is_cut_by_hash(reader);
    return node;
}

static Node *too_deep(Reader *reader, Place place) {
    report_error(reader->report, place, "nested deeper than the limit of %d levels", MOST_DEPTH);
    return NULL;
}

static Node *read_node(Reader *reader, int depth);

static Node *read_collection(Reader *reader, NodeKind kind, Place place, int depth) {
    if (depth >= MOST_DEPTH)
        return too_deep(reader, place);
    Node *node = node_new(reader->document, kind, place);
    while (next_event(reader)) {
        if (reader->event.type == YAML_SEQUENCE_END_EVENT || reader->event.type == YAML_MAPPING_END_EVENT) {
            node->place.length = MAX(1, (int)reader->event.end_mark.line + 1 == place.line
                                            ? (int)reader->event.end_mark.column + 1 - place.column
                                            : 1);
            return node;
        }
        Node *child = read_node(reader, depth + 1);
        if (!child)
            return NULL;
        if (kind == NODE_MAP && node->children->len % 2 == 0 && child->kind != NODE_TEXT) {
            diagnostic_hint(report_error(reader->report, child->place, "a key must be a plain word"),
                            "text with braces needs quotes");
            return NULL;
        }
        g_ptr_array_add(node->children, child);
        node->weight += child->weight;
        node->depth = MAX(node->depth, child->depth + 1);
        if (node->weight > MOST_BYTES) {
            report_error(reader->report, place, "with its aliases expanded, this is over the limit of 1 MiB");
            return NULL;
        }
    }
    return NULL;
}

static Node *read_node(Reader *reader, int depth) {
    const yaml_event_t *event = &reader->event;
    Place place = place_between(reader, event->start_mark, event->end_mark);
    if (event->type == YAML_ALIAS_EVENT) {
        Node *node = g_hash_table_lookup(reader->anchors, event->data.alias.anchor);
        if (!node)
            diagnostic_hint(report_error(reader->report, place, "unknown alias"),
                            "text that starts with * needs quotes");
        return node && depth + node->depth > MOST_DEPTH ? too_deep(reader, place) : node;
    }
    bool text = event->type == YAML_SCALAR_EVENT, list = event->type == YAML_SEQUENCE_START_EVENT;
    if (text && event->data.scalar.tag && event->data.scalar.tag[0] == '!') {
        diagnostic_hint(report_error(reader->report, place, "YAML takes this for a tag"),
                        "text that starts with ! needs quotes");
        return NULL;
    }
    const yaml_char_t *name = text   ? event->data.scalar.anchor
                              : list ? event->data.sequence_start.anchor
                                     : event->data.mapping_start.anchor;
    g_autofree char *anchor = g_strdup((const char *)name);
    Node *node =
        text ? read_text(reader, place) : read_collection(reader, list ? NODE_LIST : NODE_MAP, place, depth);
    if (node && anchor)
        g_hash_table_insert(reader->anchors, g_steal_pointer(&anchor), node);
    return node;
}

static bool is_blank(const Node *node) {
    return node->kind == NODE_TEXT && !*node->text;
}

static const Node *read_stream(Reader *reader) {
    const Node *root = NULL;
    while (next_event(reader)) {
        if (reader->event.type == YAML_STREAM_END_EVENT)
            return root ? root
                        : node_new(reader->document, NODE_MAP, (Place){.source = &reader->document->source});
        if (reader->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        const Node *node = next_event(reader) ? read_node(reader, 0) : NULL;
        if (!node)
            break;
        if (is_blank(node))
            continue;
        if (root) {
            diagnostic_hint(report_error(reader->report, node->place, "a second YAML document starts here"),
                            "remove the line of three dashes above");
            break;
        }
        root = node;
    }
    return NULL;
}

static bool check_characters(const Document *document, size_t size, Report *report) {
    const char *text = document->source.text, *bad;
    bool valid = g_utf8_validate_len(text, size, &bad);
    Place place = {&document->source, 1, 1, 1};
    for (const char *at = text; at < bad; at = g_utf8_next_char(at), place.column++) {
        gunichar character = g_utf8_get_char(at);
        if (character == '\n')
            place = (Place){place.source, place.line + 1, 0, 1};
        if (g_unichar_iscntrl(character) && character != '\n' && character != '\r' && character != '\t') {
            report_error(report, place, "there is a control character here (U+%04X)", character);
            return false;
        }
    }
    if (!valid)
        diagnostic_hint(report_error(report, place, "this is not UTF-8 text"),
                        "save the file as plain text with the encoding UTF-8");
    return valid;
}

Document *document_parse(const char *name, const char *bytes, size_t size, Report *report) {
    size_t mark = size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    size -= mark;
    g_autoptr(Document) document =
        document_new(name, g_string_free(g_string_new_len(bytes + mark, (gssize)size), FALSE));
    if (!check_characters(document, size, report))
        return NULL;
    g_autoptr(GHashTable) anchors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reader reader = {
        .document = document, .report = report, .anchors = anchors, .cursor = document->source.text};
    yaml_parser_initialize(&reader.parser);
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)document->source.text, size);
    document->root = read_stream(&reader);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return document->root ? g_steal_pointer(&document) : NULL;
}

Document *document_load(const Host *host, const char *path, Place named_at, Report *report) {
    g_autoptr(GBytes) bytes = file_read(host, path, MOST_BYTES, named_at, report);
    return bytes ? document_parse(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), report)
                 : NULL;
}

Document *document_asset(const char *path, Report *report) {
    const char *text = asset_text(path);
    return document_parse(path, text, strlen(text), report);
}

Document *document_of_flag(const char *flag, const char *value) {
    Document *document = document_new(flag, g_utf8_make_valid(value, -1));
    document->source.is_flag = true;
    Node *node = node_new(document, NODE_TEXT, (Place){.source = &document->source});
    node->text = g_strdup(document->source.text);
    node->quoted = true;
    document->root = node;
    return document;
}

void document_free(Document *document) {
    if (!document)
        return;
    g_free(document->source.name);
    g_free(document->source.text);
    g_ptr_array_unref(document->nodes);
    g_free(document);
}

guint node_count(const Node *node) {
    return node && node->children ? node->children->len / (node->kind == NODE_MAP ? 2 : 1) : 0;
}

const Node *node_item(const Node *list, guint index) {
    return list->children->pdata[index];
}

const Node *node_key(const Node *map, guint index) {
    return node_item(map, 2 * index);
}

const Node *node_value(const Node *map, guint index) {
    return node_item(map, 2 * index + 1);
}

const Node *node_get(const Node *map, const char *key) {
    for (guint i = 0; map && map->kind == NODE_MAP && i < node_count(map); i++)
        if (spelled_as(node_key(map, i)->text, key))
            return node_value(map, i);
    return NULL;
}

const Node *node_as_list(const Node *node) {
    if (node->kind != NODE_TEXT)
        return node;
    Node *list = node_new(node->document, NODE_LIST, node->place);
    g_auto(GStrv) parts = g_strsplit(node->text, ",", -1);
    for (char **part = parts; *part; part++) {
        if (!*g_strstrip(*part))
            continue;
        Node *item = node_new(node->document, NODE_TEXT, node->place);
        item->text = g_strdup(*part);
        g_ptr_array_add(list->children, item);
    }
    return list;
}
