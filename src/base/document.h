/* YAML as a tree in which every value knows where it was written. */
#pragma once

#include "base/host.h"
#include "base/report.h"

typedef enum { NODE_TEXT, NODE_LIST, NODE_MAP } NodeKind;

typedef struct Node {
    NodeKind kind;
    Place place;
    char *text;           /* of a NODE_TEXT, as it was written */
    char *composed;       /* the same in Unicode's form NFC, or NULL if it is plain ASCII */
    bool quoted;          /* the text was not written bare */
    bool cut_by_hash;     /* a # follows that YAML takes for a comment, but that was likely meant as text */
    GPtrArray *children;  /* a list's items, or a map's keys and values in turn */
    size_t expanded_size; /* in bytes, with aliases expanded */
    int depth;            /* of the lists and maps within it */
    struct Document *document;
} Node;

typedef struct Document {
    Source source;
    const Node *root; /* an empty file is an empty map */
    GPtrArray *nodes;
    GPtrArray *blocks; /* of document_alloc */
} Document;

Document *document_parse(const char *name, const char *bytes, size_t size, Report *report);
Document *document_load(const Host *host, const char *path, Place named_at, Report *report);
/* An embedded file, which must exist. */
Document *document_asset(const char *path, Report *report);
/* The value of a command-line flag, as one text. */
Document *document_of_flag(const char *flag, const char *value);
/* For a tree that is built from another kind of text, which is copied. Its root is the caller's to set. */
Document *document_for_source(const Source *source);
/* Each gives a new node, at the end of `parent` unless that is NULL. */
Node *document_add_collection(Document *document, Node *parent, NodeKind kind, Place place);
Node *document_add_text(Document *document, Node *parent, const char *text, Place place);
/* Zeroed memory that lasts as long as the document. */
void *document_alloc(Document *document, size_t size);
void document_free(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

/* How many items a list has, or pairs a map. 0 for NULL. */
guint node_count(const Node *node);
const Node *node_item(const Node *list, guint index);
const Node *node_key(const Node *map, guint index);
const Node *node_value(const Node *map, guint index);
/* The value under a loosely spelled key, or NULL. */
const Node *node_get(const Node *map, const char *key);
/* Systems differ in how they store an accent. This is the text in one form, for words that are printed or
 * compared; a path must stay as it was written. */
const char *node_composed_text(const Node *node);
/* A list as it is, or a text split at its commas. */
const Node *node_as_list(const Node *node);
