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
    g_free(node->composed);
    if (node->children)
        g_ptr_array_unref(node->children);
    g_free(node);
}

static Node *node_new(Document *document, NodeKind kind, Place place) {
    Node *node = g_new(Node, 1);
    *node = (Node){.kind = kind, .place = place, .expanded_size = 1, .document = document};
    if (kind != NODE_TEXT)
        node->children = g_ptr_array_new();
    g_ptr_array_add(document->nodes, node);
    return node;
}

/* Takes the text, which is valid UTF-8. */
static Node *text_node_new(Document *document, char *text, Place place) {
    Node *node = node_new(document, NODE_TEXT, place);
    node->text = text;
    if (!g_str_is_ascii(text))
        node->composed = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    return node;
}

static Document *document_new(const char *name, char *text) {
    Document *document = g_new(Document, 1);
    *document = (Document){.source = source_new(name, text),
                           .nodes = g_ptr_array_new_with_free_func(node_free),
                           .blocks = g_ptr_array_new_with_free_func(g_free)};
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
    while (reader->cursor_index < reader->event.end_mark.index && *reader->cursor) {
        reader->cursor = g_utf8_next_char(reader->cursor);
        reader->cursor_index++;
    }
    size_t spaces = strspn(reader->cursor, " ");
    const char *after = reader->cursor + spaces;
    if (after[0] != '#')
        return false;
    bool value_is_empty = reader->event.data.scalar.length == 0;
    if (value_is_empty)
        return g_ascii_isalnum(after[1]);
    return spaces == 1 && g_ascii_isdigit(after[1]);
}

static Node *read_text(Reader *reader, Place place) {
    const yaml_event_t *event = &reader->event;
    if (event->data.scalar.tag && event->data.scalar.tag[0] == '!') {
        diagnostic_hint(report_error(reader->report, place, "YAML takes this for a tag"),
                        "text that starts with ! needs quotes");
        return NULL;
    }
    char *text = g_utf8_make_valid((const char *)event->data.scalar.value, (gssize)event->data.scalar.length);
    Node *node = text_node_new(reader->document, text, place);
    node->expanded_size += event->data.scalar.length;
    node->quoted = event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
    node->cut_by_hash = !node->quoted && is_cut_by_hash(reader);
    return node;
}

static Node *too_deep(Reader *reader, Place place) {
    report_error(reader->report, place, "nested deeper than the limit of %d levels", MOST_DEPTH);
    return NULL;
}

static Node *read_node(Reader *reader, int depth);

/* How much of a list or map to underline: all of it if it is on one line, and otherwise its start. */
static int collection_length(Place start, yaml_mark_t end) {
    if ((int)end.line + 1 != start.line)
        return 1;
    return MAX(1, (int)end.column + 1 - start.column);
}

static Node *read_collection(Reader *reader, NodeKind kind, Place place, int depth) {
    if (depth >= MOST_DEPTH)
        return too_deep(reader, place);
    Node *node = node_new(reader->document, kind, place);
    while (next_event(reader)) {
        if (reader->event.type == YAML_SEQUENCE_END_EVENT || reader->event.type == YAML_MAPPING_END_EVENT) {
            node->place.length = collection_length(place, reader->event.end_mark);
            return node;
        }
        Node *child = read_node(reader, depth + 1);
        if (!child)
            return NULL;
        bool is_key = kind == NODE_MAP && node->children->len % 2 == 0;
        if (is_key && child->kind != NODE_TEXT) {
            diagnostic_hint(report_error(reader->report, child->place, "a key must be a plain word"),
                            "text with braces needs quotes");
            return NULL;
        }
        g_ptr_array_add(node->children, child);
        node->expanded_size += child->expanded_size;
        node->depth = MAX(node->depth, child->depth + 1);
        if (node->expanded_size > MOST_BYTES) {
            report_error(reader->report, place, "with its aliases expanded, this is over the limit of 1 MiB");
            return NULL;
        }
    }
    return NULL;
}

static Node *read_alias(Reader *reader, Place place, int depth) {
    Node *node = g_hash_table_lookup(reader->anchors, reader->event.data.alias.anchor);
    if (!node) {
        diagnostic_hint(report_error(reader->report, place, "unknown alias"),
                        "text that starts with * needs quotes");
        return NULL;
    }
    return depth + node->depth > MOST_DEPTH ? too_deep(reader, place) : node;
}

static Node *read_node(Reader *reader, int depth) {
    const yaml_event_t *event = &reader->event;
    Place place = place_between(reader, event->start_mark, event->end_mark);
    g_autofree char *anchor = NULL; /* a copy, since reading a collection replaces the event */
    Node *node;
    switch (event->type) {
    case YAML_ALIAS_EVENT:
        return read_alias(reader, place, depth);
    case YAML_SCALAR_EVENT:
        anchor = g_strdup((const char *)event->data.scalar.anchor);
        node = read_text(reader, place);
        break;
    case YAML_SEQUENCE_START_EVENT:
        anchor = g_strdup((const char *)event->data.sequence_start.anchor);
        node = read_collection(reader, NODE_LIST, place, depth);
        break;
    default:
        anchor = g_strdup((const char *)event->data.mapping_start.anchor);
        node = read_collection(reader, NODE_MAP, place, depth);
    }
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
    const char *text = document->source.text;
    const char *valid_end;
    bool valid = g_utf8_validate_len(text, size, &valid_end);
    Place place = {.source = &document->source, .line = 1, .column = 1, .length = 1};
    for (const char *at = text; at < valid_end; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (character == '\n') {
            place.line++;
            place.column = 1;
            continue;
        }
        if (g_unichar_iscntrl(character) && character != '\r' && character != '\t') {
            report_error(report, place, "there is a control character here (U+%04X)", character);
            return false;
        }
        place.column++;
    }
    if (!valid)
        diagnostic_hint(report_error(report, place, "this is not UTF-8 text"),
                        "save the file as plain text with the encoding UTF-8");
    return valid;
}

Document *document_parse(const char *name, const char *bytes, size_t size, Report *report) {
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    size_t mark_size = sizeof BYTE_ORDER_MARK - 1;
    if (size >= mark_size && memcmp(bytes, BYTE_ORDER_MARK, mark_size) == 0) {
        bytes += mark_size;
        size -= mark_size;
    }
    char *text = g_string_free(g_string_new_len(bytes, (gssize)size), FALSE);
    g_autoptr(Document) document = document_new(name, text);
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
    if (!bytes)
        return NULL;
    return document_parse(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), report);
}

Document *document_asset(const char *path, Report *report) {
    const char *text = asset_text(path);
    return document_parse(path, text, strlen(text), report);
}

Document *document_of_flag(const char *flag, const char *value) {
    Document *document = document_new(flag, g_utf8_make_valid(value, -1));
    document->source.is_flag = true;
    Node *node =
        text_node_new(document, g_strdup(document->source.text), (Place){.source = &document->source});
    node->quoted = true;
    document->root = node;
    return document;
}

Document *document_for_source(const Source *source) {
    return document_new(source->name, g_strdup(source->text));
}

static Node *adopt(Node *parent, Node *node) {
    if (parent)
        g_ptr_array_add(parent->children, node);
    return node;
}

Node *document_add_collection(Document *document, Node *parent, NodeKind kind, Place place) {
    return adopt(parent, node_new(document, kind, place));
}

Node *document_add_text(Document *document, Node *parent, const char *text, Place place) {
    return adopt(parent, text_node_new(document, g_strdup(text), place));
}

void *document_alloc(Document *document, size_t size) {
    void *block = g_malloc0(size);
    g_ptr_array_add(document->blocks, block);
    return block;
}

void document_free(Document *document) {
    if (!document)
        return;
    source_clear(&document->source);
    g_ptr_array_unref(document->nodes);
    g_ptr_array_unref(document->blocks);
    g_free(document);
}

guint node_count(const Node *node) {
    if (!node || !node->children)
        return 0;
    return node->kind == NODE_MAP ? node->children->len / 2 : node->children->len;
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
    if (!map || map->kind != NODE_MAP)
        return NULL;
    for (guint i = 0; i < node_count(map); i++)
        if (spelled_as(node_key(map, i)->text, key))
            return node_value(map, i);
    return NULL;
}

const char *node_composed_text(const Node *node) {
    return node->composed ? node->composed : node->text;
}

const Node *node_as_list(const Node *node) {
    if (node->kind != NODE_TEXT)
        return node;
    Node *list = node_new(node->document, NODE_LIST, node->place);
    g_auto(GStrv) parts = g_strsplit(node->text, ",", -1);
    for (char **part = parts; *part; part++) {
        const char *item = g_strstrip(*part);
        if (*item)
            g_ptr_array_add(list->children, text_node_new(node->document, g_strdup(item), node->place));
    }
    return list;
}
