/* Reads a template's parts from YAML. */
#pragma once

#include "book/template_reader.h"

/* A list of elements is a column. NULL, with a report, if it cannot be read. */
Element *element_read(TemplateReader *reader, const Node *node);
