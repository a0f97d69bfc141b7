#include "output/pdf_fonts.h"

#include "base/scan.h"
#include "output/pdf_content.h"

enum { GLYPHS_A_FONT = 256, MAPPINGS_A_BLOCK = 100 };

struct PdfFonts {
    GPtrArray *glyphs;
    GHashTable *numbers; /* of each glyph, plus 1 */
};

PdfFonts *pdf_fonts_new(void) {
    PdfFonts *fonts = g_new(PdfFonts, 1);
    *fonts = (PdfFonts){g_ptr_array_new(), g_hash_table_new(NULL, NULL)};
    return fonts;
}

void pdf_fonts_free(PdfFonts *fonts) {
    g_ptr_array_unref(fonts->glyphs);
    g_hash_table_unref(fonts->numbers);
    g_free(fonts);
}

static guint number_of(PdfFonts *fonts, const Glyph *glyph) {
    guint found = GPOINTER_TO_UINT(g_hash_table_lookup(fonts->numbers, glyph));
    if (found)
        return found - 1;
    g_ptr_array_add(fonts->glyphs, (void *)glyph);
    g_hash_table_insert(fonts->numbers, (void *)glyph, GUINT_TO_POINTER(fonts->glyphs->len));
    return fonts->glyphs->len - 1;
}

static void begin_run(GString *out, const Mark *mark, guint font, Point origin, double page_height) {
    double scale = transform_scale(mark->transform);
    Point axis = point_times(mark->transform.axis, 1 / scale), at = transform_point(mark->transform, origin);
    g_string_append(out, "/F");
    append_whole(out, font);
    pdf_append_numbers(g_string_append_c(out, ' '), (double[]){scale * GLYPH_EM}, 1, 3, "Tf ");
    pdf_append_numbers(out, (double[]){axis.x, -axis.y, axis.y, axis.x, at.x, page_height - at.y}, 6, 3,
                       "Tm [<");
}

static void append_text(GString *out, PdfFonts *fonts, const Mark *mark, double page_height) {
    Point pen = {0, 0};
    guint font = 0;
    for (guint i = 0; i < mark->glyphs->len; i++) {
        PlacedGlyph placed = g_array_index(mark->glyphs, PlacedGlyph, i);
        guint number = number_of(fonts, placed.glyph);
        if (i == 0 || number / GLYPHS_A_FONT != font || placed.origin.y != pen.y) {
            g_string_append(out, i ? ">] TJ\n" : "");
            begin_run(out, mark, font = number / GLYPHS_A_FONT, pen = placed.origin, page_height);
        }
        double kern = round(pen.x - placed.origin.x);
        if (kern != 0)
            pdf_append_numbers(g_string_append_c(out, '>'), &kern, 1, 0, "<");
        g_string_append_c(out, "0123456789abcdef"[number / 16 % 16]);
        g_string_append_c(out, "0123456789abcdef"[number % 16]);
        pen.x += round(placed.glyph->advance) - kern;
    }
    g_string_append(out, ">] TJ\n");
}

GString *pdf_text(PdfFonts *fonts, const Drawing *drawing, PdfColors colors) {
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < drawing->marks->len; i++) {
        const Mark *mark = drawing_mark(drawing, i);
        if (mark->kind != MARK_TEXT)
            continue;
        pdf_append_color(g_string_append(out, "BT "), mark->paint.fill, colors, false);
        append_text(out, fonts, mark, drawing->size.height);
        g_string_append(out, "ET\n");
    }
    return out;
}

static Box upright_bounds(const Glyph *glyph) {
    Box box = glyph->bounds;
    return box_is_empty(box)
               ? (Box){0, 0, 0, 0}
               : (Box){floor(box.left) - 1, floor(-box.bottom) - 1, ceil(box.right) + 1, ceil(-box.top) + 1};
}

static HPDF_Dict glyph_procedure(PdfFile *file, const Glyph *glyph) {
    g_autoptr(GString) out = g_string_new(NULL);
    Box box = upright_bounds(glyph);
    pdf_append_numbers(out, (double[]){round(glyph->advance), 0, box.left, box.top, box.right, box.bottom}, 6,
                       0, "d1\n");
    pdf_append_path(out, &glyph->outline, 1, -1);
    g_string_append(out, glyph->outline.verb_count ? "f\n" : "");
    return pdf_stream(file, out->str, out->len);
}

static HPDF_Dict unicode_map(PdfFile *file, const Glyph *const *glyphs, guint count) {
    g_autoptr(GString) out =
        g_string_new("/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
                     "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
                     "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
                     "1 begincodespacerange <00> <ff> endcodespacerange\n");
    for (guint first = 0; first < count; first += MAPPINGS_A_BLOCK) {
        guint end = MIN(count, first + MAPPINGS_A_BLOCK);
        g_string_append_printf(out, "%u beginbfchar\n", end - first);
        for (guint code = first; code < end; code++) {
            g_autofree gunichar2 *units = g_utf8_to_utf16(glyphs[code]->text, -1, NULL, NULL, NULL);
            g_string_append_printf(out, "<%02x> <", code);
            for (const gunichar2 *unit = units; unit && *unit; unit++)
                g_string_append_printf(out, "%04x", *unit);
            g_string_append(out, ">\n");
        }
        g_string_append(out, "endbfchar\n");
    }
    g_string_append(out, "endcmap CMapName currentdict /CMap defineresource pop end end\n");
    return pdf_stream(file, out->str, out->len);
}

static HPDF_Dict embed_font(PdfFile *file, const Glyph *const *glyphs, guint count) {
    HPDF_Dict font = pdf_indirect_dict(file), procedures = pdf_set_dict(font, "CharProcs");
    pdf_set_name(font, "Type", "Font");
    pdf_set_name(font, "Subtype", "Type3");
    pdf_set_number(font, "FirstChar", 0);
    pdf_set_number(font, "LastChar", (int)count - 1);
    HPDF_Array matrix = pdf_set_array(font, "FontMatrix"), widths = pdf_set_array(font, "Widths");
    for (int i = 0; i < 6; i++)
        pdf_append_number(matrix, i == 0 || i == 3 ? 1 / GLYPH_EM : 0);
    HPDF_Array names = pdf_set_array(pdf_set_dict(font, "Encoding"), "Differences");
    pdf_append_number(names, 0);
    Box all = {0, 0, 0, 0};
    for (guint code = 0; code < count; code++) {
        char name[16];
        g_snprintf(name, sizeof name, "g%u", code);
        pdf_append_name(names, name);
        pdf_append_number(widths, round(glyphs[code]->advance));
        pdf_set(procedures, name, glyph_procedure(file, glyphs[code]));
        all = box_union(all, upright_bounds(glyphs[code]));
    }
    pdf_set_box(font, "FontBBox",
                (HPDF_Rect){(float)all.left, (float)all.top, (float)all.right, (float)all.bottom});
    pdf_set(font, "ToUnicode", unicode_map(file, glyphs, count));
    return font;
}

void pdf_fonts_embed(const PdfFonts *fonts, PdfFile *file, HPDF_Dict resources) {
    for (guint first = 0; first < fonts->glyphs->len; first += GLYPHS_A_FONT) {
        g_autofree char *name = g_strdup_printf("F%u", first / GLYPHS_A_FONT);
        pdf_set(resources, name,
                embed_font(file, (const Glyph *const *)fonts->glyphs->pdata + first,
                           MIN(GLYPHS_A_FONT, fonts->glyphs->len - first)));
    }
}
