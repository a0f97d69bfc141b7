/* Memory for tables with an item for each cell. Release it with g_free. */
#pragma once

#include <glib.h>

/* Filled with zeros. A large one asks for huge pages, since it is read in no order. */
void *table_alloc(size_t count, size_t item_size) G_GNUC_MALLOC;

#define table_new(type, count) ((type *)table_alloc(count, sizeof(type)))
