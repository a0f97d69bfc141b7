#include "output/stl.h"

enum { HEADER_SIZE = 80, TRIANGLE_SIZE = 50 };

static void append_word(GByteArray *out, uint32_t word) {
    word = GUINT32_TO_LE(word);
    g_byte_array_append(out, (const guint8 *)&word, sizeof word);
}

static void append_vector(GByteArray *out, double x, double y, double z) {
    const float parts[] = {(float)x, (float)y, (float)z};
    uint32_t words[G_N_ELEMENTS(parts)];
    memcpy(words, parts, sizeof words);
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        append_word(out, words[i]);
}

static void append_normal(GByteArray *out, const Corner at[3]) {
    double u[] = {at[1].x - at[0].x, at[1].y - at[0].y, at[1].z - at[0].z};
    double v[] = {at[2].x - at[0].x, at[2].y - at[0].y, at[2].z - at[0].z};
    double x = u[1] * v[2] - u[2] * v[1];
    double y = u[2] * v[0] - u[0] * v[2];
    double z = u[0] * v[1] - u[1] * v[0];
    double length = sqrt(x * x + y * y + z * z);
    append_vector(out, x / length, y / length, z / length);
}

GBytes *stl_encode(const GArray *triangles, const char *label) {
    static const guint8 NO_ATTRIBUTES[2] = {0};
    const double step = 1.0 / LATTICE_STEPS_PER_MM;
    GByteArray *out = g_byte_array_sized_new(HEADER_SIZE + 4 + triangles->len * TRIANGLE_SIZE);
    char header[HEADER_SIZE] = {0};
    /* A header that began with "solid" would be taken for the text form. */
    g_snprintf(header, sizeof header, "Mazepress, in mm: %s", label);
    g_byte_array_append(out, (const guint8 *)header, sizeof header);
    append_word(out, triangles->len);
    for (guint i = 0; i < triangles->len; i++) {
        const Corner *corners = g_array_index(triangles, Triangle, i).corners;
        append_normal(out, corners);
        for (const Corner *corner = corners; corner < corners + 3; corner++)
            append_vector(out, corner->x * step, corner->y * step, corner->z * step);
        g_byte_array_append(out, NO_ATTRIBUTES, sizeof NO_ATTRIBUTES);
    }
    return g_byte_array_free_to_bytes(out);
}
