#include "output/pdf_fonts.h"

#include "base/random.h"
#include "base/scan.h"
#include "output/cff.h"
#include "output/pdf_syntax.h"

#include <pango/pango.h>
#include <string.h>

enum { CODES_A_FONT = 256, MAPPINGS_A_BLOCK = 100, SIGN_ADVANCE = 150 };

/* One character of a font. A glyph is usually one code.
 *
 * A reader rebuilds right-to-left text by reversing the characters that it finds from left to right, and
 * some reverse the letters within a ligature too. So such a glyph has a code for each letter, last letter
 * first. The first code draws it, and the others are blank. */
typedef struct {
    const Glyph *glyph;
    bool is_blank;
    const char *text; /* within the glyph's */
    size_t text_size;
    double advance; /* a whole number */
} Code;

struct PdfFonts {
    GArray *codes;           /* of all the fonts, one after another */
    GHashTable *first_codes; /* of each glyph, plus 1 */
};

PdfFonts *pdf_fonts_new(void) {
    PdfFonts *fonts = g_new(PdfFonts, 1);
    *fonts = (PdfFonts){g_array_new(FALSE, FALSE, sizeof(Code)), g_hash_table_new(NULL, NULL)};
    return fonts;
}

void pdf_fonts_free(PdfFonts *fonts) {
    g_array_unref(fonts->codes);
    g_hash_table_unref(fonts->first_codes);
    g_free(fonts);
}

static const Code *code_at(const PdfFonts *fonts, guint number) {
    return &g_array_index(fonts->codes, Code, number);
}

static bool is_right_to_left(const char *text) {
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    return pango_find_base_dir(text, -1) == PANGO_DIRECTION_RTL;
    G_GNUC_END_IGNORE_DEPRECATIONS
}

/* A vowel sign has no width, and a reader would take the step from it to its letter for a space. */
static double advance_of(const Glyph *glyph) {
    bool is_sign = glyph->advance == 0 && g_unichar_ismark(g_utf8_get_char(glyph->text));
    return is_sign ? SIGN_ADVANCE : round(glyph->advance);
}

static void add_codes(PdfFonts *fonts, const Glyph *glyph) {
    const char *end = glyph->text + strlen(glyph->text);
    if (!is_right_to_left(glyph->text)) {
        Code code = {glyph, false, glyph->text, (size_t)(end - glyph->text), advance_of(glyph)};
        g_array_append_val(fonts->codes, code);
        return;
    }
    glong letters = g_utf8_strlen(glyph->text, -1);
    for (glong i = 0; i < letters; i++) {
        const char *letter = g_utf8_prev_char(end);
        Code code = {glyph, i > 0, letter, (size_t)(end - letter), round(glyph->advance / (double)letters)};
        g_array_append_val(fonts->codes, code);
        end = letter;
    }
}

static guint first_code_of(PdfFonts *fonts, const Glyph *glyph) {
    guint found = GPOINTER_TO_UINT(g_hash_table_lookup(fonts->first_codes, glyph));
    if (found)
        return found - 1;
    guint first = fonts->codes->len;
    add_codes(fonts, glyph);
    g_hash_table_insert(fonts->first_codes, (void *)glyph, GUINT_TO_POINTER(first + 1));
    return first;
}

/* Codes of one font on one baseline, which one operator shows. */
typedef struct {
    GString *out;
    const cairo_matrix_t *matrix;
    bool is_open;
    guint font;
    Point pen; /* in glyph units */
} Run;

static void end_run(Run *run) {
    if (run->is_open)
        g_string_append(run->out, ">] TJ\n");
}

static void begin_run(Run *run, guint font, Point origin) {
    end_run(run);
    run->is_open = true;
    run->font = font;
    run->pen = origin;
    double scale = hypot(run->matrix->xx, run->matrix->yx);
    Point axis = {run->matrix->xx / scale, run->matrix->yx / scale};
    cairo_matrix_transform_point(run->matrix, &origin.x, &origin.y);
    g_string_append(run->out, "/F");
    append_whole(run->out, font);
    g_string_append_c(run->out, ' ');
    pdf_append_numbers(run->out, (double[]){scale * GLYPH_EM}, 1, 3, "Tf ");
    pdf_append_numbers(run->out, (double[]){axis.x, axis.y, -axis.y, axis.x, origin.x, origin.y}, 6, 3,
                       "Tm [<");
}

static void show_code(Run *run, guint number, double advance, Point origin) {
    static const char HEX[] = "0123456789abcdef";
    guint font = number / CODES_A_FONT;
    if (!run->is_open || font != run->font || origin.y != run->pen.y)
        begin_run(run, font, origin);
    double kern = round(run->pen.x - origin.x);
    if (kern != 0) {
        g_string_append_c(run->out, '>');
        pdf_append_numbers(run->out, &kern, 1, 0, "<");
    }
    g_string_append_c(run->out, HEX[number / 16 % 16]);
    g_string_append_c(run->out, HEX[number % 16]);
    run->pen.x += advance - kern;
}

void pdf_append_text(GString *out, PdfFonts *fonts, const GArray *glyphs, const cairo_matrix_t *matrix) {
    Run run = {out, matrix};
    for (guint i = 0; i < glyphs->len; i++) {
        PlacedGlyph placed = g_array_index(glyphs, PlacedGlyph, i);
        guint number = first_code_of(fonts, placed.glyph);
        for (; number < fonts->codes->len && code_at(fonts, number)->glyph == placed.glyph; number++) {
            double advance = code_at(fonts, number)->advance;
            show_code(&run, number, advance, placed.origin);
            placed.origin.x += advance;
        }
    }
    end_run(&run);
}

/* With y upward, and a unit to spare for rounding. */
static Box upright_bounds(const Code *code) {
    Box box = code->glyph->bounds;
    if (code->is_blank || box_is_empty(box))
        return (Box){0, 0, 0, 0};
    return box_grow((Box){floor(box.left), floor(-box.bottom), ceil(box.right), ceil(-box.top)}, 1);
}

static HPDF_Dict unicode_map(PdfFile *file, const Code *codes, guint count) {
    g_autoptr(GString) out =
        g_string_new("/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
                     "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
                     "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
                     "1 begincodespacerange <00> <ff> endcodespacerange\n");
    for (guint first = 0; first < count; first += MAPPINGS_A_BLOCK) {
        guint end = MIN(count, first + MAPPINGS_A_BLOCK);
        g_string_append_printf(out, "%u beginbfchar\n", end - first);
        for (guint i = first; i < end; i++) {
            g_autofree gunichar2 *units =
                g_utf8_to_utf16(codes[i].text, (glong)codes[i].text_size, NULL, NULL, NULL);
            g_string_append_printf(out, "<%02x> <", i);
            for (const gunichar2 *unit = units; unit && *unit; unit++)
                g_string_append_printf(out, "%04x", *unit);
            g_string_append(out, ">\n");
        }
        g_string_append(out, "endbfchar\n");
    }
    g_string_append(out, "endcmap CMapName currentdict /CMap defineresource pop end end\n");
    return pdf_stream(file, out->str, out->len);
}

/* A subset's name begins with six capitals that tell it from others, so that PDFs can be joined. */
static char *subset_name(const Code *codes, guint count) {
    uint64_t hash = 0;
    for (guint i = 0; i < count; i++) {
        const Path *outline = &codes[i].glyph->outline;
        hash = hash_bytes(hash_add(hash, (uint64_t)(int64_t)codes[i].advance), outline->points,
                          outline->point_count * sizeof *outline->points);
    }
    char *name = g_strdup("TAGTAG+Mazepress");
    for (char *letter = name; *letter != '+'; letter++, hash /= 26)
        *letter = (char)('A' + hash % 26);
    return name;
}

static HPDF_Dict font_descriptor(PdfFile *file, const char *name, const Code *codes, guint count) {
    CffGlyph glyphs[CODES_A_FONT];
    Box all = {0, 0, 0, 0};
    for (guint i = 0; i < count; i++) {
        glyphs[i] = (CffGlyph){codes[i].is_blank ? NULL : &codes[i].glyph->outline, (int)codes[i].advance};
        all = box_union(all, upright_bounds(&codes[i]));
    }
    g_autoptr(GBytes) bytes = cff_encode(name, glyphs, count, all);
    HPDF_Dict program = pdf_stream(file, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    pdf_set_name(program, "Subtype", "Type1C");

    HPDF_Dict descriptor = pdf_indirect_dict(file);
    pdf_set_name(descriptor, "FontName", name);
    pdf_set_box(descriptor, "FontBBox",
                (HPDF_Rect){(float)all.left, (float)all.top, (float)all.right, (float)all.bottom});
    pdf_set(descriptor, "FontFile3", program);
    /* Several faces share the font, so these are only typical. They decide how tall selected text is. */
    return pdf_add_entries(descriptor,
                           "/Type /FontDescriptor /Flags 4 /ItalicAngle 0 /Ascent 950 /Descent -350 "
                           "/CapHeight 700 /StemV 80");
}

static HPDF_Dict embed_font(PdfFile *file, const Code *codes, guint count) {
    g_autofree char *font_name = subset_name(codes, count);
    HPDF_Dict font = pdf_indirect_dict(file);
    pdf_set_name(font, "Type", "Font");
    pdf_set_name(font, "Subtype", "Type1");
    pdf_set_name(font, "BaseFont", font_name);
    pdf_set_number(font, "FirstChar", 0);
    pdf_set_number(font, "LastChar", (int)count - 1);
    HPDF_Array widths = pdf_set_array(font, "Widths");
    HPDF_Array names = pdf_set_array(pdf_set_dict(font, "Encoding"), "Differences");
    pdf_append_number(names, 0);
    for (guint i = 0; i < count; i++) {
        char name[16];
        g_snprintf(name, sizeof name, CFF_GLYPH_NAME, i);
        pdf_append_name(names, name);
        pdf_append_number(widths, codes[i].advance);
    }
    pdf_set(font, "FontDescriptor", font_descriptor(file, font_name, codes, count));
    pdf_set(font, "ToUnicode", unicode_map(file, codes, count));
    return font;
}

void pdf_fonts_embed(const PdfFonts *fonts, PdfFile *file, HPDF_Dict font_list) {
    for (guint first = 0; first < fonts->codes->len; first += CODES_A_FONT) {
        g_autofree char *name = g_strdup_printf("F%u", first / CODES_A_FONT);
        guint count = MIN(CODES_A_FONT, fonts->codes->len - first);
        pdf_set(font_list, name, embed_font(file, code_at(fonts, first), count));
    }
}
