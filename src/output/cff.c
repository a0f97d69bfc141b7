/* The format is Adobe's Technical Note 5176, and that of a glyph's program is 5177. */
#include "output/cff.h"

enum { OP_RLINETO = 5, OP_RRCURVETO = 8, OP_ENDCHAR = 14, OP_RMOVETO = 21, OP_SHORT = 28, OP_LONG = 29 };
enum { KEY_BOUNDS = 5, KEY_CHARSET = 15, KEY_ENCODING, KEY_PROGRAMS, KEY_PRIVATE, KEY_DEFAULT_WIDTH = 20 };
enum { MOST_IN_A_BYTE = 107, BYTE_OF_ZERO = 139, FIRST_OWN_STRING = 391, OFFSET_SIZE = 4 };

/* With the highest byte first. */
static void put(GString *out, uint32_t value, int bytes) {
    while (bytes-- > 0)
        g_string_append_c(out, (char)(value >> 8 * bytes));
}

static void put_operand(GString *out, int value) {
    if (abs(value) <= MOST_IN_A_BYTE) {
        put(out, (uint32_t)(BYTE_OF_ZERO + value), 1);
        return;
    }
    put(out, OP_SHORT, 1);
    put(out, (uint32_t)CLAMP(value, INT16_MIN, INT16_MAX), 2);
}

/* Always as long, so that the dictionary's length does not depend on what comes after it. */
static void put_offset(GString *out, size_t offset, int key) {
    put(out, OP_LONG, 1);
    put(out, (uint32_t)offset, 4);
    put(out, (uint32_t)key, 1);
}

static void free_item(void *item) {
    g_string_free(item, TRUE);
}

static void put_index(GString *out, GString *const *items, guint count) {
    put(out, count, 2);
    if (count == 0)
        return;
    put(out, OFFSET_SIZE, 1);
    uint32_t offset = 1;
    put(out, offset, OFFSET_SIZE);
    for (guint i = 0; i < count; i++) {
        offset += (uint32_t)items[i]->len;
        put(out, offset, OFFSET_SIZE);
    }
    for (guint i = 0; i < count; i++)
        g_string_append_len(out, items[i]->str, (gssize)items[i]->len);
}

static void put_move(GString *out, Point *pen, Point to) {
    Point whole = {round(to.x), round(-to.y)};
    put_operand(out, (int)(whole.x - pen->x));
    put_operand(out, (int)(whole.y - pen->y));
    *pen = whole;
}

/* The format closes each stroke itself. */
static GString *program_of(const CffGlyph *glyph) {
    static const uint8_t OPERATORS[] = {
        [PATH_MOVE] = OP_RMOVETO, [PATH_LINE] = OP_RLINETO, [PATH_CURVE] = OP_RRCURVETO};
    GString *out = g_string_new(NULL);
    put_operand(out, glyph->advance);
    Point pen = {0, 0};
    for (PathStep step = {0}; glyph->outline && path_next(glyph->outline, &step);) {
        if (step.verb == PATH_CLOSE)
            continue;
        for (int i = 0; i < 2 && step.verb == PATH_CURVE; i++)
            put_move(out, &pen, step.control[i]);
        put_move(out, &pen, step.to);
        put(out, OPERATORS[step.verb], 1);
    }
    put(out, OP_ENDCHAR, 1);
    return out;
}

/* All that follows the top dictionary, and where its parts begin within it. */
typedef struct {
    GString *bytes;
    size_t encoding, charset, programs, private;
} Body;

static Body body_of(const CffGlyph *glyphs, guint count) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(free_item);
    g_autoptr(GPtrArray) programs = g_ptr_array_new_with_free_func(free_item);
    g_ptr_array_add(programs, program_of(&(CffGlyph){0})); /* .notdef */
    for (guint i = 0; i < count; i++) {
        GString *name = g_string_new(NULL);
        g_string_printf(name, CFF_GLYPH_NAME, i);
        g_ptr_array_add(names, name);
        g_ptr_array_add(programs, program_of(&glyphs[i]));
    }
    GString *out = g_string_new(NULL);
    Body body = {out};
    put_index(out, (GString **)names->pdata, names->len);
    put_index(out, NULL, 0); /* of subroutines */

    body.encoding = out->len; /* in format 1, with one range of codes from 0 */
    g_string_append_len(out, "\1\1\0", 3);
    put(out, count - 1, 1);

    body.charset = out->len; /* in format 2, with one range of names */
    put(out, 2, 1);
    put(out, FIRST_OWN_STRING, 2);
    put(out, count - 1, 2);

    body.programs = out->len;
    put_index(out, (GString **)programs->pdata, programs->len);

    body.private = out->len;
    put_operand(out, 0);
    put(out, KEY_DEFAULT_WIDTH, 1);
    return body;
}

/* `length` is its own. */
static GString *head_of(const char *name, Box bounds, const Body *body, size_t length) {
    GString *top = g_string_new(NULL);
    const double corners[] = {bounds.left, bounds.top, bounds.right, bounds.bottom};
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
        put_operand(top, (int)corners[i]);
    put(top, KEY_BOUNDS, 1);
    put_offset(top, length + body->charset, KEY_CHARSET);
    put_offset(top, length + body->encoding, KEY_ENCODING);
    put_offset(top, length + body->programs, KEY_PROGRAMS);
    put_operand(top, (int)(body->bytes->len - body->private));
    put_offset(top, length + body->private, KEY_PRIVATE);

    GString *out = g_string_new_len("\1\0\4\4", 4); /* version 1.0, this header's size, and an offset's */
    g_autoptr(GString) font_name = g_string_new(name);
    put_index(out, &font_name, 1);
    put_index(out, &top, 1);
    free_item(top);
    return out;
}

GBytes *cff_encode(const char *name, const CffGlyph *glyphs, guint count, Box bounds) {
    Body body = body_of(glyphs, count);
    g_autoptr(GString) trial = head_of(name, bounds, &body, 0);
    GString *out = head_of(name, bounds, &body, trial->len);
    g_string_append_len(out, body.bytes->str, (gssize)body.bytes->len);
    free_item(body.bytes);
    return g_string_free_to_bytes(out);
}
