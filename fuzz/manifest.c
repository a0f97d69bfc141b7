#include "fuzz.h"

#include "manifest/manifest.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_auto(Report) report = {0};
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(Manifest) manifest = manifest_parse(bytes, MANIFEST_NAME, (Place){0}, &report);
    if (!manifest)
        return 0;
    for (guint i = 0; i < manifest->files->len; i++) {
        g_autofree char *path = g_canonicalize_filename(manifest->files->pdata[i], "/out");
        g_assert_true(g_str_has_prefix(path, "/out/"));
    }
    g_autoptr(GBytes) written = manifest_encode(manifest);
    g_autoptr(Manifest) again = manifest_parse(written, MANIFEST_NAME, (Place){0}, &report);
    g_assert_true(again && again->seed == manifest->seed && again->mazes->len == manifest->mazes->len);
    return 0;
}
