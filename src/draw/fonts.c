#include "draw/fonts.h"

#include "base/files.h"

#include <fontconfig/fontconfig.h>

#include <fontconfig/fcfreetype.h>

struct Fonts {
    const Host *host;
};

Fonts *fonts_new(const Host *host) {
    return g_memdup2(&(Fonts){host}, sizeof(Fonts));
}

void fonts_free(Fonts *fonts) {
    g_free(fonts);
}

static const char *add_font_file(const char *name, Place named_at, Report *report) {
    g_autofree char *path = file_resolve(name, named_at);
    int faces;
    FcPattern *pattern = FcFreeTypeQuery((const FcChar8 *)path, 0, NULL, &faces);
    FcChar8 *found;
    const char *family = NULL;
    if (pattern && FcPatternGetString(pattern, FC_FAMILY, 0, &found) == FcResultMatch &&
        FcConfigAppFontAddFile(NULL, (const FcChar8 *)path)) {
        family = g_intern_string((const char *)found);
    } else {
        diagnostic_hint(report_error(report, named_at, "cannot read \"%s\" as a font", path),
                        "name a TrueType or OpenType file, relative to the file that names it");
    }
    if (pattern)
        FcPatternDestroy(pattern);
    return family;
}

/* Pango would substitute another font without a word. */
static bool family_is_installed(const char *family) {
    FcPattern *pattern = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, family, NULL);
    FcObjectSet *wanted = FcObjectSetBuild(FC_FAMILY, NULL);
    FcFontSet *fonts = FcFontList(NULL, pattern, wanted);
    bool installed = fonts && fonts->nfont > 0;
    if (fonts)
        FcFontSetDestroy(fonts);
    FcObjectSetDestroy(wanted);
    FcPatternDestroy(pattern);
    return installed;
}

bool names_a_font_file(const char *name) {
    return g_regex_match_simple("/|\\.(ttf|otf|ttc|woff2?)$", name, G_REGEX_CASELESS, 0);
}

const char *font_family(const char *name, Place named_at, Report *report) {
    if (names_a_font_file(name))
        return add_font_file(name, named_at, report);
    if (family_is_installed(name))
        return g_intern_string(name);
    diagnostic_hint(report_error(report, named_at, "the font \"%s\" is not installed", name),
                    "`fc-list : family` shows those that are, or name a font file; the built-in designs need "
                    "fonts-noto-core and fonts-sil-andika");
    return NULL;
}
