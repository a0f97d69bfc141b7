#include "plan/matter.h"

#include "base/field.h"
#include "book/book.h"
#include "image/pictures.h"

DEFINE_LOCAL_CHOICES(matter_choices, "title|title-page", "copyright", "belongs-to|this-book-belongs-to",
                     "how-to-play", "contents|table-of-contents", "closing", "certificate", "blank")

enum { LONGEST_TEXT = 10000 };

static bool read_own_page(const Node *map, Inputs *inputs, Matter *matter, Report *report) {
    typedef struct {
        Matter matter;
        const Node *picture;
    } Written;
    static const Field FIELDS[] = {
        {"heading", &FIELD_TEXT, offsetof(Written, matter.heading), 0, 300},
        {"text", &FIELD_TEXT, offsetof(Written, matter.text), 0, LONGEST_TEXT},
        {"picture", &FIELD_NAME, offsetof(Written, picture)},
        {"full-page", &FIELD_SWITCH, offsetof(Written, matter.fills_page)},
        {0},
    };
    Written written = {{MATTER_OWN}};
    if (!fields_read(FIELDS, map, &written, report))
        return false;
    *matter = written.matter;
    matter->picture = matter->fills_page ? inputs_picture(inputs, written.picture, report)
                                         : inputs_clip_art(inputs, written.picture, report);
    bool has_words = matter->heading || matter->text;
    bool is_sound = matter->fills_page ? written.picture && !has_words : written.picture || has_words;
    if (!is_sound)
        report_error(report, map->place,
                     "a page of your own has a heading, a text or a picture; with full-page, only a picture");
    matter->fills_page &= matter->picture != NULL;
    return true;
}

static void add_page(GArray *pages, const Node *item, Inputs *inputs, Report *report) {
    Matter matter = {0};
    if (item->kind == NODE_TEXT && names_a_file(item)) {
        const Drawing *picture = inputs_picture(inputs, item, report);
        matter = (Matter){MATTER_OWN, .picture = picture, .fills_page = picture != NULL};
    } else if (item->kind == NODE_TEXT) {
        matter.kind = choice_read(matter_choices, "page", item, report);
        if (matter.kind < 0)
            return;
    } else if (!read_own_page(item, inputs, &matter, report)) {
        return;
    }
    g_array_append_val(pages, matter);
}

GArray *matter_read(const Node *value, Inputs *inputs, Report *report) {
    GArray *pages = g_array_new(FALSE, FALSE, sizeof(Matter));
    if (!value || (value->text && spelled_as(value->text, "none")))
        return pages;
    if (value->kind == NODE_MAP) {
        add_page(pages, value, inputs, report);
        return pages;
    }
    const Node *list = node_as_list(value);
    for (guint i = 0; i < node_count(list); i++)
        add_page(pages, node_item(list, i), inputs, report);
    return pages;
}

GArray *matter_read_between(const Node *value, Inputs *inputs, Report *report) {
    GArray *pages = matter_read(value, inputs, report);
    if (matter_has(pages, MATTER_CONTENTS))
        diagnostic_hint(report_error(report, value->place, "the contents cannot stand between mazes"),
                        "list them in front-matter or back-matter");
    return pages;
}
