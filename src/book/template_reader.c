#include "book/template_reader.h"

#include "base/field.h"

const Node *template_resolve(TemplateReader *reader, const char *section, const Node *name) {
    const Node *found = template_find(reader->files, section, name->text);
    if (found)
        return found;
    Guess guess = {.typed = name->text};
    for (guint i = 0; i < reader->files->len; i++) {
        const Node *map = template_section(reader->files, i, section);
        for (guint item = 0; item < node_count(map); item++)
            guess_offer(&guess, node_key(map, item)->text);
    }
    Diagnostic *error =
        report_error(reader->report, name->place, "there is no \"%.60s\" under %s", name->text, section);
    if (guess.best)
        diagnostic_hint(error, "did you mean \"%s\"?", guess.best);
    return NULL;
}

const Node *template_designed_color(const TemplateFiles *files, const char *key) {
    const Node *found = template_find_from(files, template_cover_designer(files), "cover", key);
    return found ? found : template_find(files, "cover", key);
}

/* The names cover-color and cover-accent stand for what the cover section says. */
static const Node *name_in_cover(const TemplateFiles *files, const Node *name) {
    const Node *found = NULL;
    if (spelled_as(name->text, "cover-color|cover-accent") && !template_find(files, "colors", name->text))
        found = template_designed_color(files, spelled_as(name->text, "cover-color") ? "color" : "accent");
    return found && found->text ? found : name;
}

void template_color(TemplateReader *reader, const Node *name, Color *color) {
    if (!name)
        return;
    name = name_in_cover(reader->files, name);
    if (spelled_as(name->text, "none")) {
        *color = NO_COLOR;
        return;
    }
    const Node *defined = template_find(reader->files, "colors", name->text);
    field_read(&(Field){"color", &FIELD_COLOR}, defined ? defined : name, color, reader->report);
}

static const char *family_of(TemplateReader *reader, const Node *name) {
    const Node *font = template_resolve(reader, "fonts", name);
    if (!font || !expect_text(font, "font", reader->report))
        return NULL;
    if (reader->font)
        font = reader->font;
    if (!g_hash_table_contains(reader->families, font)) {
        const char *family =
            typesetter_find_font(reader->typesetter, font->text, font->place, reader->report);
        g_hash_table_insert(reader->families, (void *)font, (void *)family);
    }
    return g_hash_table_lookup(reader->families, font);
}

void template_style(TemplateReader *reader, const Node *name, Style *style) {
    typedef struct {
        Style style;
        const Node *font, *color;
    } Written;
    static const Field FIELDS[] = {
        {"font", &FIELD_NAME, offsetof(Written, font)},
        {"color", &FIELD_NAME, offsetof(Written, color)},
        {"size", &FIELD_LENGTH, offsetof(Written, style.font.size), 2, 400},
        {"least", &FIELD_LENGTH, offsetof(Written, style.least), 2, 400},
        {"bold", &FIELD_SWITCH, offsetof(Written, style.font.bold)},
        {"italic", &FIELD_SWITCH, offsetof(Written, style.font.italic)},
        {"capitals", &FIELD_SWITCH, offsetof(Written, style.capitals)},
        {"tracking", &FIELD_NUMBER, offsetof(Written, style.font.tracking), 0, 1},
        {"leading", &FIELD_NUMBER, offsetof(Written, style.font.leading), 0.8, 4},
        {0},
    };
    const Node *definition = name ? template_resolve(reader, "styles", name) : NULL;
    Written written = {.style = {.font.size = 11, .least = 7, .color = BLACK}};
    if (!definition || !fields_read(FIELDS, definition, &written, reader->report))
        return;
    Node usual_font = {.text = "text", .place = definition->place};
    written.style.font.family = family_of(reader, written.font ? written.font : &usual_font);
    template_color(reader, written.color, &written.style.color);
    *style = written.style;
}
