/* Stands for GIO while Pango is compiled. */
#define __GIO_GIO_H_INSIDE__
#include <glib-object.h>

#include <gio/glistmodel.h>

/* Pango asks fontconfig on threads of its own, and WebAssembly has one. The file that does so includes this.
 */
#define g_thread_new(name, function, data) ((function)(data), NULL)
#define g_thread_unref(thread)
