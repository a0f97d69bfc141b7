#include "draw/glyphs.h"

#include <pango/pangocairo.h>

#include "base/scan.h"

struct GlyphCache {
    cairo_t *cairo; /* only to collect outlines */
    GHashTable *glyphs;
    GHashTable *fonts;   /* held, so that a font's address can name it in `glyphs` */
    GHashTable *missing; /* characters */
};

/* The parts that stand for one piece of text. They become one Glyph, so that the text stays in order however
 * its script rearranges them. */
typedef struct {
    PangoFont *font;
    const PangoGlyphInfo *parts;
    int part_count;
    const char *text;
    int text_length;
    int width; /* in Pango's units */
} Cluster;

static void glyph_free(void *data) {
    Glyph *glyph = data;
    path_clear(&glyph->outline);
    g_free(glyph->text);
    g_free(glyph);
}

GlyphCache *glyph_cache_new(void) {
    GlyphCache *cache = g_new0(GlyphCache, 1);
    cache->glyphs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, glyph_free);
    cache->fonts = g_hash_table_new_full(NULL, NULL, g_object_unref, NULL);
    cache->missing = g_hash_table_new(NULL, NULL);
    return cache;
}

void glyph_cache_free(GlyphCache *cache) {
    g_hash_table_unref(cache->glyphs);
    g_hash_table_unref(cache->fonts);
    g_hash_table_unref(cache->missing);
    g_clear_pointer(&cache->cairo, cairo_destroy);
    g_free(cache);
}

static Point point_of(cairo_path_data_t data) {
    return (Point){data.point.x, data.point.y};
}

static void append_cairo_path(Path *path, cairo_t *cairo) {
    cairo_path_t *copy = cairo_copy_path(cairo);
    for (int i = 0; i < copy->num_data; i += copy->data[i].header.length) {
        const cairo_path_data_t *data = &copy->data[i];
        int next = i + data->header.length;
        switch (data->header.type) {
        case CAIRO_PATH_MOVE_TO: /* Cairo adds one that leads nowhere after each closed outline */
            if (next < copy->num_data && copy->data[next].header.type != CAIRO_PATH_MOVE_TO)
                path_move(path, point_of(data[1]));
            break;
        case CAIRO_PATH_LINE_TO:
            path_line(path, point_of(data[1]));
            break;
        case CAIRO_PATH_CURVE_TO:
            path_curve(path, point_of(data[1]), point_of(data[2]), point_of(data[3]));
            break;
        case CAIRO_PATH_CLOSE_PATH:
            path_close(path);
            break;
        }
    }
    cairo_path_destroy(copy);
}

static Glyph *glyph_new(GlyphCache *cache, PangoFont *font, const cairo_glyph_t *parts, int part_count) {
    if (!cache->cairo) {
        cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
        cache->cairo = cairo_create(surface);
        cairo_surface_destroy(surface);
    }
    if (!g_hash_table_contains(cache->fonts, font))
        g_hash_table_add(cache->fonts, g_object_ref(font));

    cairo_scaled_font_t *scaled_font = pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font));
    cairo_text_extents_t extents;
    cairo_scaled_font_glyph_extents(scaled_font, parts, part_count, &extents);
    cairo_new_path(cache->cairo);
    cairo_set_scaled_font(cache->cairo, scaled_font);
    cairo_glyph_path(cache->cairo, parts, part_count);

    Glyph *glyph = g_new0(Glyph, 1);
    append_cairo_path(&glyph->outline, cache->cairo);
    glyph->bounds = path_bounds(&glyph->outline);
    glyph->advance = extents.x_advance;
    return glyph;
}

static void note_missing(GlyphCache *cache, gunichar character) {
    if (g_unichar_isgraph(character))
        g_hash_table_add(cache->missing, GUINT_TO_POINTER(character));
}

/* A font of bitmaps has the character, but no outline for it. */
static void check_outline(GlyphCache *cache, const Glyph *glyph) {
    gunichar character = g_utf8_get_char(glyph->text);
    if (box_is_empty(glyph->bounds) && !g_unichar_isspace(character) && !g_unichar_iszerowidth(character))
        note_missing(cache, character);
}

static void add_to_name(GString *name, int64_t number) {
    g_string_append_c(name, ' ');
    append_whole(name, number);
}

/* NULL if there is nothing to draw. */
static const Glyph *glyph_of_cluster(GlyphCache *cache, const Cluster *cluster, bool is_spaced) {
    g_autoptr(GString) name = g_string_new_len(cluster->text, cluster->text_length);
    add_to_name(name, (intptr_t)cluster->font);
    add_to_name(name, is_spaced ? cluster->width : 0);

    g_autofree cairo_glyph_t *parts = g_new(cairo_glyph_t, cluster->part_count);
    int part_count = 0;
    int pen = 0;
    for (int i = 0; i < cluster->part_count; i++) {
        PangoGlyph index = cluster->parts[i].glyph;
        PangoGlyphGeometry geometry = cluster->parts[i].geometry;
        /* A lone part's offset goes into its placing, so that one Glyph serves wherever it is nudged. */
        int x = cluster->part_count == 1 ? 0 : pen + geometry.x_offset;
        pen += geometry.width;
        if (index == PANGO_GLYPH_EMPTY)
            continue;
        if (index & PANGO_GLYPH_UNKNOWN_FLAG) {
            note_missing(cache, index & ~PANGO_GLYPH_UNKNOWN_FLAG);
            continue;
        }
        parts[part_count++] =
            (cairo_glyph_t){index, pango_units_to_double(x), pango_units_to_double(geometry.y_offset)};
        add_to_name(name, index);
        add_to_name(name, x);
        add_to_name(name, geometry.y_offset);
    }
    Glyph *glyph = g_hash_table_lookup(cache->glyphs, name->str);
    if (glyph || part_count == 0)
        return glyph;

    glyph = glyph_new(cache, cluster->font, parts, part_count);
    glyph->text = g_strndup(cluster->text, (size_t)cluster->text_length);
    /* Letter spacing is part of the advance, or a PDF reader would take it for spaces. */
    if (is_spaced && cluster->width != 0)
        glyph->advance = pango_units_to_double(cluster->width);
    check_outline(cache, glyph);
    g_hash_table_insert(cache->glyphs, g_strdup(name->str), glyph);
    return glyph;
}

static Cluster cluster_at(const PangoGlyphItem *run, const char *words, int first) {
    const PangoGlyphString *string = run->glyphs;
    int text_start = string->log_clusters[first];
    Cluster cluster = {.font = run->item->analysis.font,
                       .parts = string->glyphs + first,
                       .text = words + run->item->offset + text_start};
    for (int i = first; i < string->num_glyphs && string->log_clusters[i] == text_start; i++) {
        cluster.part_count++;
        cluster.width += string->glyphs[i].geometry.width;
    }

    /* Its text ends where that of the next cluster in reading order begins. */
    bool right_to_left = run->item->analysis.level % 2 == 1;
    int next = right_to_left ? first - 1 : first + cluster.part_count;
    bool is_last = next < 0 || next >= string->num_glyphs;
    int text_end = is_last ? run->item->length : string->log_clusters[next];
    cluster.text_length = text_end - text_start;
    return cluster;
}

void glyph_cache_place_run(GlyphCache *cache, const PangoGlyphItem *run, const char *words, bool is_spaced,
                           Point *pen, GArray *placed_glyphs) {
    int first = 0;
    while (first < run->glyphs->num_glyphs) {
        Cluster cluster = cluster_at(run, words, first);
        PlacedGlyph placed = {glyph_of_cluster(cache, &cluster, is_spaced), *pen};
        if (cluster.part_count == 1)
            placed.origin.x += pango_units_to_double(cluster.parts[0].geometry.x_offset);
        if (placed.glyph)
            g_array_append_val(placed_glyphs, placed);
        pen->x += pango_units_to_double(cluster.width);
        first += cluster.part_count;
    }
}

static int compare_characters(const void *a, const void *b) {
    return GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

void glyph_cache_report_missing(GlyphCache *cache, Report *report) {
    g_autoptr(GList) missing = g_list_sort(g_hash_table_get_keys(cache->missing), compare_characters);
    for (const GList *link = missing; link; link = link->next) {
        gunichar character = GPOINTER_TO_UINT(link->data);
        char utf8[8] = {0};
        g_unichar_to_utf8(character, utf8);
        Diagnostic *error =
            report_blame(report, NULL, "no installed font can draw \"%s\" (U+%04X)", utf8, character);
        diagnostic_hint(error, "remove it, or install an outline font that has it: fonts-noto-core and "
                               "fonts-noto-cjk have most scripts");
    }
    g_hash_table_remove_all(cache->missing);
}
