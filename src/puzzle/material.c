#include "puzzle/material.h"

#include "base/random.h"
#include "draw/notation.h"

#include <pango/pango.h>
#include <string.h>

Material *material_new(void) {
    Material *material = g_new(Material, 1);
    *material = (Material){g_ptr_array_new_with_free_func(g_free),
                           g_ptr_array_new_with_free_func(g_free),
                           g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev),
                           .pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                           .lines = g_array_new(FALSE, FALSE, sizeof(int)),
                           .different_questions = g_hash_table_new(g_str_hash, g_str_equal)};
    return material;
}

void material_add(Material *material, GPtrArray *list, const char *text) {
    char *composed = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    if (list == material->decoys) /* so that a word hashes differently as a decoy */
        material->hash++;
    material->hash = hash_bytes(material->hash, composed, strlen(composed));
    g_ptr_array_add(list, composed);
}

void material_add_letters(Material *material, const char *text) {
    int length = (int)g_utf8_strlen(text, -1);
    g_autofree PangoLogAttr *breaks = g_new(PangoLogAttr, length + 1);
    pango_get_log_attrs(text, -1, -1, pango_language_from_string("und"), breaks, length + 1);
    for (int first = 0, end = 1; end <= length; end++)
        if (breaks[end].is_cursor_position) {
            g_autofree char *letter = g_utf8_substring(text, first, end);
            material_add(material, material->items, letter);
            first = end;
        }
}

void material_add_question(Material *material, char **row, int line) {
    for (char **cell = row; *cell; cell++) {
        material->hash = hash_bytes(material->hash, *cell, strlen(*cell));
        material->has_decimal_points |= notation_has_decimal_point(*cell);
    }
    material->hash = hash_add(material->hash, 0);
    g_ptr_array_add(material->questions, row);
    g_array_append_val(material->lines, line);
    g_hash_table_add(material->different_questions, row[0]);
}

void material_free(void *data) {
    Material *material = data;
    if (!material)
        return;
    g_ptr_array_unref(material->items);
    g_ptr_array_unref(material->decoys);
    g_ptr_array_unref(material->questions);
    g_hash_table_unref(material->pictures);
    g_free(material->group);
    g_free(material->file);
    g_array_unref(material->lines);
    g_hash_table_unref(material->different_questions);
    g_clear_pointer(&material->notes, g_ptr_array_unref);
    g_free(material);
}
