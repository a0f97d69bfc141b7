#include "fuzz.h"

#include "draw/maths.h"
#include "draw/notation.h"

/* One for each input, since a typesetter keeps all that it has shaped. */
static Typesetter *new_typesetter(void) {
    static MazepressHost host;
    static Fonts *fonts;
    if (!fonts) {
        host = mazepress_system_host();
        fonts = fonts_new(&host);
    }
    return typesetter_new(fonts, "en");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree char *typed = g_utf8_make_valid((const char *)data, (gssize)size);
    g_autofree char *with_signs = notation_with_true_signs(typed);
    g_autofree char *text = notation_with_decimal_mark(with_signs, ",", notation_has_decimal_point(typed));
    g_assert_true(g_utf8_validate(text, -1, NULL));
    if (!has_maths(text))
        return 0;
    g_autoptr(Typesetter) typesetter = new_typesetter();
    MathsStyle style = {typesetter, {"Noto Sans", 12}, .least_type = size % 2 ? 7 : 12};
    g_autoptr(Drawing) drawing = maths_set(&style, text, 80);
    g_assert_true(isfinite(drawing->size.width) && isfinite(drawing->size.height));
    return 0;
}
