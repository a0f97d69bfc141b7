#include "draw/text.h"

#include "base/scan.h"
#include "draw/fonts.h"

#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>
#include <string.h>

#define CAPITAL_HEIGHT (0.715 * GLYPH_EM)
#define USUAL_LEADING 1.3
enum { SHORT_LINE = 80 };

struct Typesetter {
    GMutex lock;       /* Pango's objects may be used by one thread at a time */
    GMutex texts_lock; /* apart, so that finding a text need not wait while another is shaped */
    Fonts *available;
    char *language;
    PangoContext *context;
    cairo_t *cairo;
    GHashTable *texts, *glyphs;
    GHashTable *fonts;   /* held, so that a font's address can name it in `glyphs` */
    GHashTable *missing; /* characters */
};

static void text_free(void *data) {
    g_array_unref(((Text *)data)->glyphs);
    g_free(data);
}

static void glyph_free(void *data) {
    Glyph *glyph = data;
    path_clear(&glyph->outline);
    g_free(glyph->text);
    g_free(glyph);
}

Typesetter *typesetter_new(Fonts *fonts, const char *language) {
    Typesetter *typesetter = g_new0(Typesetter, 1);
    g_mutex_init(&typesetter->lock);
    g_mutex_init(&typesetter->texts_lock);
    typesetter->available = fonts;
    typesetter->language = g_strdup(language);
    typesetter->texts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, text_free);
    typesetter->glyphs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, glyph_free);
    typesetter->fonts = g_hash_table_new_full(NULL, NULL, g_object_unref, NULL);
    typesetter->missing = g_hash_table_new(NULL, NULL);
    return typesetter;
}

void typesetter_free(Typesetter *typesetter) {
    if (!typesetter)
        return;
    g_hash_table_unref(typesetter->texts);
    g_hash_table_unref(typesetter->glyphs);
    g_hash_table_unref(typesetter->fonts);
    g_hash_table_unref(typesetter->missing);
    g_clear_pointer(&typesetter->cairo, cairo_destroy);
    g_clear_object(&typesetter->context);
    g_mutex_clear(&typesetter->lock);
    g_mutex_clear(&typesetter->texts_lock);
    g_free(typesetter->language);
    g_free(typesetter);
}

static PangoContext *context_of(Typesetter *typesetter) {
    if (typesetter->context)
        return typesetter->context;
    g_autoptr(PangoFontMap) font_map = pango_cairo_font_map_new();
    typesetter->context = pango_font_map_create_context(font_map);
    /* Named here, because otherwise LANG would decide between Chinese and Japanese forms. */
    pango_context_set_language(typesetter->context, pango_language_from_string(typesetter->language));
    pango_context_set_round_glyph_positions(typesetter->context, FALSE);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(typesetter->context, options);
    cairo_font_options_destroy(options);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    typesetter->cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    return typesetter->context;
}

static void append_cairo_path(Path *path, cairo_t *cairo) {
    cairo_path_t *copy = cairo_copy_path(cairo);
    for (int i = 0; i < copy->num_data; i += copy->data[i].header.length) {
        const cairo_path_data_t *data = &copy->data[i];
        Point points[3];
        for (int p = 1; p < data->header.length; p++)
            points[p - 1] = (Point){data[p].point.x, data[p].point.y};
        int next = i + data->header.length;
        if (data->header.type == CAIRO_PATH_LINE_TO)
            path_line(path, points[0]);
        else if (data->header.type == CAIRO_PATH_CURVE_TO)
            path_curve(path, points[0], points[1], points[2]);
        else if (data->header.type == CAIRO_PATH_CLOSE_PATH)
            path_close(path);
        else if (next < copy->num_data && copy->data[next].header.type != CAIRO_PATH_MOVE_TO)
            path_move(path, points[0]);
    }
    cairo_path_destroy(copy);
}

static void append_to_key(GString *key, int64_t first, int64_t second) {
    append_whole(g_string_append_c(key, ' '), first);
    append_whole(g_string_append_c(key, ' '), second);
}

/* A whole cluster is one Glyph, so that its text stays in order however its script rearranges it. */
static const Glyph *glyph_of(Typesetter *typesetter, PangoFont *font, const PangoGlyphInfo *infos, int count,
                             const char *text, int length, int spaced_width) {
    g_autoptr(GString) key = g_string_new_len(text, length);
    g_autofree cairo_glyph_t *parts = g_new(cairo_glyph_t, count);
    int part_count = 0, x = 0;
    append_to_key(key, (intptr_t)font, spaced_width);
    for (int i = 0; i < count; x += infos[i++].geometry.width) {
        if (infos[i].glyph == PANGO_GLYPH_EMPTY)
            continue;
        if (infos[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG) {
            if (g_unichar_isgraph(infos[i].glyph & ~PANGO_GLYPH_UNKNOWN_FLAG))
                g_hash_table_add(typesetter->missing,
                                 GUINT_TO_POINTER(infos[i].glyph & ~PANGO_GLYPH_UNKNOWN_FLAG));
            continue;
        }
        int shift = count == 1 ? 0 : x + infos[i].geometry.x_offset;
        parts[part_count++] = (cairo_glyph_t){infos[i].glyph, pango_units_to_double(shift),
                                              pango_units_to_double(infos[i].geometry.y_offset)};
        append_to_key(key, infos[i].glyph, shift * ((int64_t)1 << 32) + infos[i].geometry.y_offset);
    }
    Glyph *glyph = g_hash_table_lookup(typesetter->glyphs, key->str);
    if (glyph || part_count == 0)
        return glyph;

    glyph = g_new0(Glyph, 1);
    cairo_scaled_font_t *scaled = pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font));
    cairo_text_extents_t extents;
    cairo_scaled_font_glyph_extents(scaled, parts, part_count, &extents);
    cairo_new_path(typesetter->cairo);
    cairo_set_scaled_font(typesetter->cairo, scaled);
    cairo_glyph_path(typesetter->cairo, parts, part_count);
    append_cairo_path(&glyph->outline, typesetter->cairo);
    glyph->bounds = path_bounds(&glyph->outline);
    /* Letter spacing is part of the advance, or a PDF reader would take it for spaces. */
    glyph->advance = spaced_width ? pango_units_to_double(spaced_width) : extents.x_advance;
    glyph->text = g_strndup(text, (size_t)length);
    if (box_is_empty(glyph->bounds) && g_unichar_isgraph(g_utf8_get_char(text)) &&
        !g_unichar_isspace(g_utf8_get_char(text)) && !g_unichar_iszerowidth(g_utf8_get_char(text)))
        g_hash_table_add(typesetter->missing,
                         GUINT_TO_POINTER(g_utf8_get_char(text))); /* a font of bitmaps */
    if (!g_hash_table_contains(typesetter->fonts, font))
        g_hash_table_add(typesetter->fonts, g_object_ref(font));
    g_hash_table_insert(typesetter->glyphs, g_strdup(key->str), glyph);
    return glyph;
}

static void add_run(Typesetter *typesetter, Text *text, const PangoGlyphItem *run, const char *words,
                    bool spaced, Point *pen) {
    const PangoGlyphString *string = run->glyphs;
    bool right_to_left = run->item->analysis.level % 2;
    for (int first = 0, end; first < string->num_glyphs; first = end) {
        int width = 0, start = string->log_clusters[first];
        for (end = first; end < string->num_glyphs && string->log_clusters[end] == start; end++)
            width += string->glyphs[end].geometry.width;
        int following = right_to_left ? first - 1 : end;
        int stop = following >= 0 && following < string->num_glyphs ? string->log_clusters[following]
                                                                    : run->item->length;
        PlacedGlyph placed = {glyph_of(typesetter, run->item->analysis.font, string->glyphs + first,
                                       end - first, words + run->item->offset + start, stop - start,
                                       spaced ? width : 0),
                              *pen};
        if (end - first == 1)
            placed.origin.x += pango_units_to_double(string->glyphs[first].geometry.x_offset);
        if (placed.glyph)
            g_array_append_val(text->glyphs, placed);
        pen->x += pango_units_to_double(width);
    }
}

static PangoLayout *lay_out(Typesetter *typesetter, const char *words, Font font, int wrap) {
    PangoLayout *layout = pango_layout_new(context_of(typesetter));
    g_autoptr(PangoFontDescription) description = pango_font_description_new();
    pango_font_description_set_family(description, font.family);
    pango_font_description_set_absolute_size(description, GLYPH_EM * PANGO_SCALE);
    pango_font_description_set_weight(description, font.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_style(description, font.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    pango_layout_set_font_description(layout, description);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    if (font.tracking > 0)
        pango_attr_list_insert(
            attributes, pango_attr_letter_spacing_new(pango_units_from_double(font.tracking * GLYPH_EM)));
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_width(layout, wrap ? wrap * PANGO_SCALE : -1);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_text(layout, words, -1);
    return layout;
}

/* Pango's own extents would measure the ink of every glyph too. */
static double line_width(const PangoLayoutLine *line) {
    int width = 0;
    for (const GSList *run = line->runs; run; run = run->next)
        width += pango_glyph_string_get_width(((PangoGlyphItem *)run->data)->glyphs);
    return pango_units_to_double(width);
}

static Text *shape(Typesetter *typesetter, const char *words, Font font, int wrap, Align align) {
    g_autoptr(PangoLayout) layout = lay_out(typesetter, words, font, wrap);
    /* Centred lines look best about equal, and not one full and one with a word. */
    int lines = pango_layout_get_line_count(layout);
    for (int narrower = wrap * 19 / 20;
         align == ALIGN_CENTER && lines > 1 && lines <= 4 && narrower > wrap / 2; narrower -= wrap / 20 + 1) {
        int wider = pango_layout_get_width(layout);
        pango_layout_set_width(layout, narrower * PANGO_SCALE);
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD);
        int width;
        pango_layout_get_size(layout, &width, NULL);
        bool worse = pango_layout_get_line_count(layout) != lines || width > narrower * PANGO_SCALE;
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
        if (worse) {
            pango_layout_set_width(layout, wider);
            break;
        }
    }
    Text *text = g_new0(Text, 1);
    text->glyphs = g_array_new(FALSE, FALSE, sizeof(PlacedGlyph));
    for (GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next)
        text->width = fmax(text->width, line_width(line->data));
    for (GSList *link = pango_layout_get_lines_readonly(layout); link; link = link->next, text->lines++) {
        PangoLayoutLine *line = link->data;
        text->height =
            CAPITAL_HEIGHT + text->lines * (font.leading > 0 ? font.leading : USUAL_LEADING) * GLYPH_EM;
        Point pen = {(text->width - line_width(line)) * align / 2, text->height};
        for (GSList *run = line->runs; run; run = run->next)
            add_run(typesetter, text, run->data, words, font.tracking > 0, &pen);
        if (!line->is_paragraph_start) {
            int count;
            const PangoLogAttr *breaks = pango_layout_get_log_attrs_readonly(layout, &count);
            text->splits_a_word |=
                !breaks[g_utf8_pointer_to_offset(words, words + line->start_index)].is_line_break;
        }
    }
    return text;
}

static const Text *find_text(Typesetter *typesetter, const char *key) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&typesetter->texts_lock);
    return g_hash_table_lookup(typesetter->texts, key);
}

static const Text *shape_once(Typesetter *typesetter, const char *words, Font font, int wrap, Align align) {
    g_autofree char *key =
        g_strdup_printf("%s|%d %d %d %d %d %d|%s", font.family, font.bold, font.italic,
                        (int)(font.tracking * 1000), (int)(font.leading * 1000), wrap, align, words);
    const Text *text = find_text(typesetter, key);
    if (text)
        return text;
    g_autoptr(GMutexLocker) shaping G_GNUC_UNUSED = g_mutex_locker_new(&typesetter->lock);
    if ((text = find_text(typesetter, key)))
        return text;
    Text *shaped = shape(typesetter, words, font, wrap, align);
    g_autoptr(GMutexLocker) storing G_GNUC_UNUSED = g_mutex_locker_new(&typesetter->texts_lock);
    g_hash_table_insert(typesetter->texts, g_steal_pointer(&key), shaped);
    return shaped;
}

/* Most texts are one short line, which is the same whatever its room. */
const Text *typeset(Typesetter *typesetter, const char *words, Font font, double width, Align align) {
    int wrap = width > 0 ? (int)CLAMP(width * GLYPH_EM / font.size, GLYPH_EM, 1e6) : 0;
    const Text *line = strlen(words) < SHORT_LINE ? shape_once(typesetter, words, font, 0, ALIGN_LEFT) : NULL;
    if (line && line->lines == 1 && (!wrap || line->width <= wrap))
        return line;
    return shape_once(typesetter, words, font, wrap, align);
}

void drawing_add_text(Drawing *drawing, const Text *text, Font font, Paint paint, Point anchor, Align align) {
    anchor.x -= text_size(text, font).width * align / 2;
    drawing_add_glyphs(drawing, text->glyphs, paint, transform_new(font.size / GLYPH_EM, anchor));
}

static int compare_characters(const void *a, const void *b) {
    return (a > b) - (a < b);
}

void typesetter_report(Typesetter *typesetter, Report *report) {
    g_autoptr(GList) missing = g_list_sort(g_hash_table_get_keys(typesetter->missing), compare_characters);
    for (GList *link = missing; link; link = link->next) {
        char character[8] = {0};
        g_unichar_to_utf8(GPOINTER_TO_UINT(link->data), character);
        diagnostic_hint(report_blame(report, NULL, "no installed font can draw \"%s\" (U+%04X)", character,
                                     GPOINTER_TO_UINT(link->data)),
                        "remove it, or install an outline font that has it: fonts-noto-core and "
                        "fonts-noto-cjk have most scripts");
    }
    g_hash_table_remove_all(typesetter->missing);
}

const char *typesetter_find_font(Typesetter *typesetter, const char *name, Place named_at, Report *report) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&typesetter->lock);
    const char *family = font_family(name, named_at, report);
    if (names_a_font_file(name) && typesetter->context)
        pango_fc_font_map_config_changed(PANGO_FC_FONT_MAP(pango_context_get_font_map(typesetter->context)));
    return family;
}
