#pragma once

#include <glib-object.h>

static inline void unref_object_at(void *variable) {
    g_clear_object((GObject **)variable);
}

/* g_autoptr for any GObject. Which libraries define their own differs from one version to the next. */
#define AUTO_UNREF __attribute__((cleanup(unref_object_at)))
