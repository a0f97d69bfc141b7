#include "draw/text.h"

#include <pango/pangocairo.h>
#include <string.h>

#include "draw/glyphs.h"

#define CAPITAL_HEIGHT (0.715 * GLYPH_EM)
#define USUAL_LEADING 1.3
#define WIDEST_WRAP 1e6 /* in glyph units; Pango's own would overflow soon after */
enum { SHORT_LINE_BYTES = 80, MOST_BALANCED_LINES = 4 };

struct Typesetter {
    Fonts *fonts;
    char *language;
    /* These two are used only while the fonts are locked. */
    PangoContext *context;
    GlyphCache *glyphs;
    GMutex texts_lock; /* apart, so that finding a text need not wait while another is shaped */
    GHashTable *texts;
};

/* What is asked for. The size of the font plays no part. */
typedef struct {
    const char *words;
    Font font;
    int wrap; /* the width of a line in glyph units, or 0 */
    Align align;
} Request;

static void text_free(void *data) {
    Text *text = data;
    g_array_unref(text->glyphs);
    g_free(text);
}

Typesetter *typesetter_new(Fonts *fonts, const char *language) {
    Typesetter *typesetter = g_new0(Typesetter, 1);
    typesetter->fonts = fonts;
    typesetter->language = g_strdup(language);
    typesetter->glyphs = glyph_cache_new();
    g_mutex_init(&typesetter->texts_lock);
    typesetter->texts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, text_free);
    return typesetter;
}

void typesetter_free(Typesetter *typesetter) {
    if (!typesetter)
        return;
    g_hash_table_unref(typesetter->texts);
    g_mutex_clear(&typesetter->texts_lock);
    fonts_lock(typesetter->fonts);
    glyph_cache_free(typesetter->glyphs);
    g_clear_object(&typesetter->context);
    fonts_unlock(typesetter->fonts);
    g_free(typesetter->language);
    g_free(typesetter);
}

static PangoContext *context_new(PangoFontMap *font_map, const char *language) {
    PangoContext *context = pango_font_map_create_context(font_map);
    /* Named here, because otherwise LANG would decide between Chinese and Japanese forms. */
    pango_context_set_language(context, pango_language_from_string(language));
    pango_context_set_round_glyph_positions(context, FALSE);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    return context;
}

static PangoLayout *layout_new(PangoContext *context, const Request *request) {
    Font font = request->font;
    g_autoptr(PangoFontDescription) description = pango_font_description_new();
    pango_font_description_set_family(description, font.family);
    pango_font_description_set_absolute_size(description, GLYPH_EM * PANGO_SCALE);
    pango_font_description_set_weight(description, font.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_style(description, font.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);

    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    if (font.tracking > 0) {
        int spacing = pango_units_from_double(font.tracking * GLYPH_EM);
        pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(spacing));
    }

    PangoLayout *layout = pango_layout_new(context);
    pango_layout_set_font_description(layout, description);
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_width(layout, request->wrap ? request->wrap * PANGO_SCALE : -1);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_text(layout, request->words, -1);
    return layout;
}

/* Narrows the layout while it keeps its count of lines: centred lines look best about equal, and not one
 * full and one with a word. */
static void balance_lines(PangoLayout *layout, int wrap) {
    int lines = pango_layout_get_line_count(layout);
    if (lines < 2 || lines > MOST_BALANCED_LINES)
        return;
    int best = wrap;
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD);
    for (int narrower = wrap * 19 / 20; narrower > wrap / 2; narrower -= wrap / 20 + 1) {
        pango_layout_set_width(layout, narrower * PANGO_SCALE);
        int width = 0;
        pango_layout_get_size(layout, &width, NULL);
        if (pango_layout_get_line_count(layout) != lines || width > narrower * PANGO_SCALE)
            break;
        best = narrower;
    }
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, wrap ? best * PANGO_SCALE : -1);
}

/* Pango's own extents would measure the ink of every glyph too. */
static double line_width(const PangoLayoutLine *line) {
    int width = 0;
    for (const GSList *link = line->runs; link; link = link->next) {
        const PangoGlyphItem *run = link->data;
        width += pango_glyph_string_get_width(run->glyphs);
    }
    return pango_units_to_double(width);
}

static bool begins_within_a_word(const PangoLayoutLine *line, const char *words) {
    if (line->is_paragraph_start)
        return false;
    int count = 0;
    const PangoLogAttr *characters = pango_layout_get_log_attrs_readonly(line->layout, &count);
    return !characters[g_utf8_pointer_to_offset(words, words + line->start_index)].is_line_break;
}

/* How much of a width lies to the left of its anchor. */
static double left_of_anchor(double width, Align align) {
    static const double SHARES[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTER] = 0.5, [ALIGN_RIGHT] = 1};
    return width * SHARES[align];
}

static Text *text_of_layout(PangoLayout *layout, const Request *request, GlyphCache *glyphs) {
    Text *text = g_new0(Text, 1);
    text->glyphs = g_array_new(FALSE, FALSE, sizeof(PlacedGlyph));
    const GSList *lines = pango_layout_get_lines_readonly(layout);
    for (const GSList *link = lines; link; link = link->next)
        text->width = fmax(text->width, line_width(link->data));

    double leading = request->font.leading > 0 ? request->font.leading : USUAL_LEADING;
    bool is_spaced = request->font.tracking > 0;
    for (const GSList *link = lines; link; link = link->next) {
        const PangoLayoutLine *line = link->data;
        text->height = CAPITAL_HEIGHT + text->lines * leading * GLYPH_EM;
        text->lines++;
        Point pen = {left_of_anchor(text->width - line_width(line), request->align), text->height};
        for (const GSList *run = line->runs; run; run = run->next)
            glyph_cache_place_run(glyphs, run->data, request->words, is_spaced, &pen, text->glyphs);
        if (begins_within_a_word(line, request->words))
            text->splits_a_word = true;
    }
    return text;
}

static Text *shape(Typesetter *typesetter, const Request *request) {
    PangoFontMap *font_map = fonts_map_for(typesetter->fonts, request->font.family, request->words);
    if (!typesetter->context)
        typesetter->context = context_new(font_map, typesetter->language);
    pango_context_set_font_map(typesetter->context, font_map);
    g_autoptr(PangoLayout) layout = layout_new(typesetter->context, request);
    if (request->align == ALIGN_CENTER)
        balance_lines(layout, request->wrap);
    return text_of_layout(layout, request, typesetter->glyphs);
}

static const Text *find_text(Typesetter *typesetter, const char *name) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&typesetter->texts_lock);
    return g_hash_table_lookup(typesetter->texts, name);
}

static const Text *keep_text(Typesetter *typesetter, const char *name, Text *text) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&typesetter->texts_lock);
    g_hash_table_insert(typesetter->texts, g_strdup(name), text);
    return text;
}

static const Text *shape_once(Typesetter *typesetter, Request request) {
    Font font = request.font;
    g_autofree char *name = g_strdup_printf("%s|%d %d %d %d %d %d|%s", font.family, font.bold, font.italic,
                                            (int)(font.tracking * 1000), (int)(font.leading * 1000),
                                            request.wrap, request.align, request.words);
    const Text *text = find_text(typesetter, name);
    if (text)
        return text;

    fonts_lock(typesetter->fonts);
    text = find_text(typesetter, name); /* another thread may have shaped it while this one waited */
    if (!text)
        text = keep_text(typesetter, name, shape(typesetter, &request));
    fonts_unlock(typesetter->fonts);
    return text;
}

const Text *typeset(Typesetter *typesetter, const char *words, Font font, double width, Align align) {
    int wrap = 0;
    if (width > 0)
        wrap = (int)CLAMP(width * GLYPH_EM / font.size, GLYPH_EM, WIDEST_WRAP);

    /* Most texts are one short line, which is the same whatever its room. */
    if (strlen(words) < SHORT_LINE_BYTES) {
        const Text *line = shape_once(typesetter, (Request){words, font, 0, ALIGN_LEFT});
        if (line->lines == 1 && (wrap == 0 || line->width <= wrap))
            return line;
    }
    return shape_once(typesetter, (Request){words, font, wrap, align});
}

void drawing_add_text(Drawing *drawing, const Text *text, Font font, Paint paint, Point anchor, Align align) {
    anchor.x -= left_of_anchor(text_size(text, font).width, align);
    drawing_add_glyphs(drawing, text->glyphs, paint, transform_new(font.size / GLYPH_EM, anchor));
}

void typesetter_report(Typesetter *typesetter, Report *report) {
    glyph_cache_report_missing(typesetter->glyphs, report);
}

const char *typesetter_find_font(Typesetter *typesetter, const char *name, Place named_at, Report *report) {
    return fonts_find(typesetter->fonts, name, named_at, report);
}
