#include "draw/fonts.h"

#include <fontconfig/fontconfig.h>
#include <glib/gstdio.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

#include <fontconfig/fcfreetype.h>

#include "base/files.h"

#define MOST_FONT_BYTES (256 * MEBIBYTE)

/* A system's fontconfig makes up a bold or italic face for a family that lacks one. So must any other. */
static const char SYNTHETIC_FACES[] =
    "<fontconfig>"
    "<match target='font'>"
    "  <test target='pattern' name='weight' compare='more_eq'><const>bold</const></test>"
    "  <test name='weight' compare='less_eq'><const>medium</const></test>"
    "  <edit name='embolden'><bool>true</bool></edit>"
    "</match>"
    "<match target='font'>"
    "  <test target='pattern' name='slant' compare='more'><const>roman</const></test>"
    "  <test name='slant'><const>roman</const></test>"
    "  <edit name='matrix'>"
    "    <matrix><double>1</double><double>0.2</double><double>0</double><double>1</double></matrix>"
    "  </edit>"
    "</match>"
    "</fontconfig>";

typedef struct {
    char *family;
    char *alias; /* a family that has this file and no other */
} FontFile;

struct Fonts {
    const Host *host;
    GMutex lock;
    /* Pango loads the process's default configuration whatever it is told. To load it only once, `config` is
     * that one, which is never changed, until there is a font to add. */
    FcConfig *config;
    bool owns_config;
    PangoFontMap *map;           /* made again after a font is added */
    GPtrArray *copies;           /* the paths of temporary files */
    GHashTable *files;           /* FontFiles, by path */
    GHashTable *seen_families;   /* the Host need not be asked for these again */
    GHashTable *seen_characters; /* nor for these */
};

static void remove_copy(void *path) {
    g_unlink(path);
    g_free(path);
}

static void font_file_free(void *data) {
    FontFile *file = data;
    g_free(file->family);
    g_free(file->alias);
    g_free(file);
}

Fonts *fonts_new(const Host *host) {
    Fonts *fonts = g_new0(Fonts, 1);
    fonts->host = host;
    g_mutex_init(&fonts->lock);
    fonts->copies = g_ptr_array_new_with_free_func(remove_copy);
    fonts->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, font_file_free);
    fonts->seen_families = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    fonts->seen_characters = g_hash_table_new(NULL, NULL);
    return fonts;
}

void fonts_free(Fonts *fonts) {
    if (!fonts)
        return;
    g_clear_object(&fonts->map);
    g_clear_pointer(&fonts->config, FcConfigDestroy);
    g_ptr_array_unref(fonts->copies);
    g_hash_table_unref(fonts->files);
    g_hash_table_unref(fonts->seen_families);
    g_hash_table_unref(fonts->seen_characters);
    g_mutex_clear(&fonts->lock);
    g_free(fonts);
}

static FcConfig *own_config(Fonts *fonts) {
    if (fonts->owns_config)
        return fonts->config;
    g_clear_pointer(&fonts->config, FcConfigDestroy);
    if (fonts->host->uses_system_fonts) {
        fonts->config = FcInitLoadConfigAndFonts();
    } else {
        fonts->config = FcConfigCreate();
        FcConfigParseAndLoadFromMemory(fonts->config, (const FcChar8 *)SYNTHETIC_FACES, FcTrue);
    }
    if (fonts->host->font_folder)
        FcConfigAppFontAddDir(fonts->config, (const FcChar8 *)fonts->host->font_folder);
    fonts->owns_config = true;
    return fonts->config;
}

static FcConfig *config_of(Fonts *fonts) {
    if (!fonts->host->uses_system_fonts || fonts->host->font_folder)
        return own_config(fonts);
    if (!fonts->config)
        fonts->config = FcConfigReference(NULL);
    return fonts->config;
}

/* Pango opens fonts by their paths alone, so bytes must become a file. NULL if they cannot. */
static const char *temporary_copy(Fonts *fonts, GBytes *font) {
    char *path = NULL;
    int file = g_file_open_tmp("mazepress-font-XXXXXX", &path, NULL);
    if (file < 0)
        return NULL;
    g_close(file, NULL);
    g_ptr_array_add(fonts->copies, path);
    size_t size;
    const char *data = g_bytes_get_data(font, &size);
    return g_file_set_contents_full(path, data, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL) ? path
                                                                                                    : NULL;
}

static bool add_font(Fonts *fonts, const char *path) {
    g_clear_object(&fonts->map);
    return FcConfigAppFontAddFile(own_config(fonts), (const FcChar8 *)path);
}

static void ask_host(Fonts *fonts, const char *family, gunichar character) {
    const Host *host = fonts->host;
    MazepressBytes font = {0};
    for (int index = 0; host->supply_font(host->context, family, character, index, &font); index++) {
        g_autoptr(GBytes) bytes = g_bytes_new_take(font.data, font.size);
        const char *path = temporary_copy(fonts, bytes);
        if (path)
            add_font(fonts, path);
    }
}

/* Takes the pattern. */
static bool has_font_like(Fonts *fonts, FcPattern *pattern) {
    FcObjectSet *wanted = FcObjectSetBuild(FC_FAMILY, NULL);
    FcFontSet *found = FcFontList(config_of(fonts), pattern, wanted);
    bool has_one = found && found->nfont > 0;
    g_clear_pointer(&found, FcFontSetDestroy);
    FcObjectSetDestroy(wanted);
    FcPatternDestroy(pattern);
    return has_one;
}

static bool has_family(Fonts *fonts, const char *family) {
    return has_font_like(fonts, FcPatternBuild(NULL, FC_FAMILY, FcTypeString, family, NULL));
}

static bool has_character(Fonts *fonts, gunichar character) {
    FcCharSet *characters = FcCharSetCreate();
    FcCharSetAddChar(characters, character);
    bool has_it = has_font_like(fonts, FcPatternBuild(NULL, FC_CHARSET, FcTypeCharSet, characters, NULL));
    FcCharSetDestroy(characters);
    return has_it;
}

static void need_family(Fonts *fonts, const char *family) {
    if (g_hash_table_contains(fonts->seen_families, family))
        return;
    g_hash_table_add(fonts->seen_families, g_strdup(family));
    if (fonts->host->supply_font && !has_family(fonts, family))
        ask_host(fonts, family, 0);
}

static void need_characters(Fonts *fonts, const char *words) {
    for (const char *at = words; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool is_new = g_hash_table_add(fonts->seen_characters, GUINT_TO_POINTER(character));
        if (is_new && g_unichar_isgraph(character) && !has_character(fonts, character))
            ask_host(fonts, NULL, character);
    }
}

static char *family_in_file(const char *path) {
    int face_count = 0;
    FcPattern *pattern = FcFreeTypeQuery((const FcChar8 *)path, 0, NULL, &face_count);
    if (!pattern)
        return NULL;
    FcChar8 *name = NULL;
    FcPatternGetString(pattern, FC_FAMILY, 0, &name);
    char *family = g_strdup((const char *)name);
    FcPatternDestroy(pattern);
    return family;
}

static bool pattern_has(const FcPattern *pattern, const char *property, const char *text) {
    FcChar8 *value = NULL;
    FcPatternGetString(pattern, property, 0, &value);
    return g_strcmp0((const char *)value, text) == 0;
}

/* A collection or a variable font has several faces. Those of its first family get the alias. */
static void add_alias(Fonts *fonts, const char *path, const FontFile *file) {
    const FcFontSet *added = FcConfigGetFonts(fonts->config, FcSetApplication);
    for (int i = 0; i < added->nfont; i++) {
        FcPattern *face = added->fonts[i];
        if (pattern_has(face, FC_FILE, path) && pattern_has(face, FC_FAMILY, file->family))
            FcPatternAddString(face, FC_FAMILY, (const FcChar8 *)file->alias);
    }
}

static const FontFile *find_file(Fonts *fonts, const char *name, Place named_at, Report *report) {
    g_autofree char *path = file_resolve(name, named_at);
    if (g_hash_table_contains(fonts->files, path))
        return g_hash_table_lookup(fonts->files, path);

    g_autoptr(GBytes) bytes = file_read(fonts->host, path, MOST_FONT_BYTES, named_at, report);
    if (!bytes)
        return NULL;
    const char *copy = temporary_copy(fonts, bytes);
    if (!copy) {
        report_failure(report, "cannot copy the font \"%s\" into %s", path, g_get_tmp_dir());
        return NULL;
    }
    char *family = family_in_file(copy);
    if (!family || !add_font(fonts, copy)) {
        diagnostic_hint(report_error(report, named_at, "cannot read \"%s\" as a font", path),
                        "name a TrueType or OpenType file");
        g_free(family);
        return NULL;
    }
    FontFile *file = g_new(FontFile, 1);
    *file = (FontFile){family, g_strdup_printf("Mazepress font file %u", g_hash_table_size(fonts->files))};
    add_alias(fonts, copy, file);
    g_hash_table_insert(fonts->files, g_steal_pointer(&path), file);
    return file;
}

/* Pango would substitute another font without a word. */
static const char *find_family(Fonts *fonts, const char *family, Place named_at, Report *report) {
    need_family(fonts, family);
    if (has_family(fonts, family))
        return g_hash_table_lookup(fonts->seen_families, family);
    diagnostic_hint(report_error(report, named_at, "the font \"%s\" is not installed", family),
                    "`fc-list : family` shows those that are, or name a font file; the built-in designs need "
                    "fonts-noto-core and fonts-sil-andika");
    return NULL;
}

static bool names_a_font_file(const char *name) {
    return g_regex_match_simple("/|\\.(ttf|otf|ttc|woff2?)$", name, G_REGEX_CASELESS, 0);
}

const char *fonts_find(Fonts *fonts, const char *name, Place named_at, Report *report) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&fonts->lock);
    if (!names_a_font_file(name))
        return find_family(fonts, name, named_at, report);
    const FontFile *file = find_file(fonts, name, named_at, report);
    return file ? file->alias : NULL;
}

const char *fonts_find_family(Fonts *fonts, const char *name, Place named_at, Report *report) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&fonts->lock);
    if (!names_a_font_file(name))
        return find_family(fonts, name, named_at, report);
    const FontFile *file = find_file(fonts, name, named_at, report);
    return file ? file->family : NULL;
}

void fonts_lock(Fonts *fonts) {
    g_mutex_lock(&fonts->lock);
}

PangoFontMap *fonts_map_for(Fonts *fonts, const char *family, const char *words) {
    if (fonts->host->supply_font) {
        need_family(fonts, family);
        need_characters(fonts, words);
    }
    if (!fonts->map) {
        FcConfig *config = config_of(fonts);
        fonts->map = pango_cairo_font_map_new();
        if (fonts->owns_config) /* a map has the default already, and a change makes it list every font */
            pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(fonts->map), config);
    }
    return fonts->map;
}

void fonts_unlock(Fonts *fonts) {
    g_mutex_unlock(&fonts->lock);
}
