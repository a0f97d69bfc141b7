/* The words or questions that a user supplies for a puzzle. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct Material {
    GPtrArray *items;     /* letters or words, in order */
    GPtrArray *decoys;    /* words */
    GPtrArray *questions; /* each a GStrv: the question, its answer, and any wrong answers */
    GHashTable *pictures; /* by label: the Drawing, not owned, that is shown for it */
    uint64_t hash;
    char *group; /* what the items have in common, or NULL; it is no part of the hash */

    /* Of questions, which come from a file. */
    char *file;
    GArray *lines;                   /* of int, by question */
    GHashTable *different_questions; /* their texts */
    bool has_decimal_points;         /* so that its 1.500 is no thousand and a half */
    GPtrArray *notes;                /* how it was read, for the summary */
} Material;

Material *material_new(void);
void material_add(Material *material, GPtrArray *list, const char *text);
/* Adds each letter as a reader counts them, with its accents. Spaces are kept. */
void material_add_letters(Material *material, const char *text);
/* Takes the row. */
void material_add_question(Material *material, char **row, int line);
void material_free(void *data);

static inline const char *material_item(const Material *material, guint index) {
    return material->items->pdata[index];
}

/* Whether it is a letter or a digit, as against a space or a mark of punctuation. */
static inline bool is_letter(const char *item) {
    return g_unichar_isalnum(g_utf8_get_char(item));
}
