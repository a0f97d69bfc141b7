/* Tables that read YAML values into a struct. Configs, templates and printers' rules all go through
 * here, so they accept the same spellings and give the same diagnostics. */
#pragma once

#include "base/document.h"
#include "base/spelling.h"

#include <stddef.h>

typedef struct Field Field;

typedef struct {
    const char *shown_as; /* stands for the value in help */
    bool (*read)(const Field *field, const Node *value, void *slot, Report *report);
    bool takes_collections; /* otherwise `read` is given only text */
} FieldType;

/* A table ends with a NULL name. */
struct Field {
    const char *name;
    const FieldType *type;
    size_t offset;
    double least, most; /* lengths in points */
    Choices choices;
    const char *fallback; /* the default, as a user would write it */
    const char *help;
    unsigned tags; /* for the table's owner */
};

enum { LONGEST_CYCLE = 1000 };

/* Choices to be taken in turn. */
typedef struct {
    int count;
    const unsigned char *items; /* more than one belong to the document */
} Cycle;

Cycle cycle_of_one(int choice);

extern const FieldType FIELD_TEXT;       /* const char *, owned by the document */
extern const FieldType FIELD_NODE;       /* const Node *, of any kind */
extern const FieldType FIELD_NAME;       /* const Node *, a text: a name or a path, to be looked up later */
extern const FieldType FIELD_LIST;       /* const Node *, a list of texts */
extern const FieldType FIELD_SWITCH;     /* bool */
extern const FieldType FIELD_WHOLE;      /* int */
extern const FieldType FIELD_NUMBER;     /* double */
extern const FieldType FIELD_LENGTH;     /* double, in points */
extern const FieldType FIELD_DIMENSIONS; /* Size, in points */
extern const FieldType FIELD_COLOR;      /* Color */
extern const FieldType FIELD_CHOICE;     /* int */
extern const FieldType FIELD_CYCLE;      /* Cycle */
extern const FieldType FIELD_CHOICE_SET; /* unsigned, a bit for each choice */

const Field *field_find(const Field *fields, const char *name);
bool field_read(const Field *field, const Node *value, void *target, Report *report);
void fields_set_defaults(const Field *fields, void *target);
/* Finds the field for a key and marks it in `seen`, which has an item for each field.
 * Reports an unknown or repeated key, and then gives NULL. */
const Field *field_claim(const Field *fields, const Node *key, bool *seen, Report *report);
bool fields_read(const Field *fields, const Node *map, void *target, Report *report);

/* Each of these reports, and returns false, if the node is something else. */
bool expect_map(const Node *node, Report *report);
bool expect_text(const Node *node, const char *what, Report *report);
void report_repeated_key(const Node *key, Report *report);
/* Reports repeated keys in a map whose keys are the user's own names. */
void expect_distinct_keys(const Node *map, Report *report);
/* Reports a value that will not do, with `wanted` as the hint. Always gives false. */
bool field_refuse(const Field *field, const Node *value, const char *wanted, Report *report);
/* Loads the built-in file of `folder` that has this name, or else the user's own file. If `name` is NULL, it
 * loads the built-in one called `usual`. `what` is the kind of file, for messages. */
Document *document_named(const Host *host, const char *folder, Choices built_in, const char *what,
                         const Node *name, const char *usual, Report *report);
/* Reports an unknown name with the nearest choice, and gives -1. */
int choice_read(Choices choices, const char *what, const Node *value, Report *report);
