/* The YAML files of a template: its own, then the one that it is based on, and so on. */
#pragma once

#include "base/document.h"

typedef GPtrArray TemplateFiles; /* of Document */

const char *template_choices(int index);
/* `name` is a built-in template or a file; NULL for the classic one. */
TemplateFiles *template_open(const Host *host, const Node *name, Report *report);

/* A section of one of the files, or NULL. */
const Node *template_section(const TemplateFiles *files, guint index, const char *section);
/* The config keys that one of the files sets defaults for, or NULL. */
const Node *template_defaults(const TemplateFiles *files, guint index);
/* The item `name` of a section, from the first file that has it, or NULL. */
const Node *template_find(const TemplateFiles *files, const char *section, const char *name);
const Node *template_find_from(const TemplateFiles *files, guint first, const char *section,
                               const char *name);
/* The template's own file as a whole, for a fault that is on no line of it. */
Place template_place(const TemplateFiles *files);
/* The first of the files that draws the cover's front. Those before it can only recolour that design. */
guint template_cover_designer(const TemplateFiles *files);
