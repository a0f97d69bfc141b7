/* What the two halves of reading a template share. */
#pragma once

#include "book/template.h"

typedef struct {
    const TemplateFiles *files;
    const Node *font;
    const Words *words;
    Typesetter *typesetter;
    Report *report;
    GHashTable *families; /* by the Node that names each, so that a font is looked for once */
    GHashTable *included; /* the Nodes of the parts that others include */
    int element_count;
} TemplateReader;

/* The same for a name that the template uses; reports one that is not defined. */
const Node *template_resolve(TemplateReader *reader, const char *section, const Node *name);
/* Each leaves its result alone if `name` is NULL. */
void template_color(TemplateReader *reader, const Node *name, Color *color);
void template_style(TemplateReader *reader, const Node *name, Style *style);

/* A list of elements is a column. NULL, with a report, if it cannot be read. */
Element *element_read(TemplateReader *reader, const Node *node, int depth);
void element_free(void *element);
