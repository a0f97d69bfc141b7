#include "book/cover_colors.h"

#define DARK_INK RGB(0x16161d)
#define READABLE 3.0 /* the contrast that WCAG asks of large type */
#define VISIBLE 1.6  /* and enough for a solution among walls */
#define PATTERN_STRENGTH 0.06

/* A colour as the template has it, and as it is to be. */
typedef struct {
    Color before, after;
} Change;

typedef struct {
    Change ground, accent;
} Palette;

static double luminance(Color color) {
    return 0.2126 * pow(color.red / 255.0, 2.2) + 0.7152 * pow(color.green / 255.0, 2.2) +
           0.0722 * pow(color.blue / 255.0, 2.2);
}

static double contrast(Color a, Color b) {
    double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return fmax(ratio, 1 / ratio);
}

static Color plain_ink(Color behind) {
    return contrast(WHITE, behind) >= READABLE ? WHITE : DARK_INK;
}

static Change change_of(const Palette *palette, Color color) {
    if (color.set && color_equal(color, palette->ground.before))
        return palette->ground;
    if (color.set && color_equal(color, palette->accent.before))
        return palette->accent;
    return (Change){color, color};
}

/* An ink need not stand out more than its designer had it do. */
static Color ink_on(const Palette *palette, Color color, Change behind, double wanted) {
    Change ink = change_of(palette, color);
    if (!color.set || contrast(ink.after, behind.after) >= fmin(wanted, contrast(ink.before, behind.before)))
        return ink.after;
    return plain_ink(behind.after);
}

static void recolor(const Palette *palette, Element *element, Change behind) {
    if (element->fill.set) {
        behind = change_of(palette, element->fill);
        element->fill = behind.after;
        element->fill_at_foot = change_of(palette, element->fill_at_foot).after;
    }
    bool is_show = element->kind == ELEMENT_SHOW;
    if (is_show && element->show == SHOW_SAMPLES)
        behind = change_of(palette, color_or(element->accent, WHITE));
    element->color = ink_on(palette, element->color, behind, READABLE);
    if (is_show && element->show == SHOW_PATTERN)
        element->accent = ink_on(palette, element->accent, behind, VISIBLE);
    else
        element->accent = change_of(palette, element->accent).after;
    if (element->kind == ELEMENT_TEXT && contrast(element->color, element->accent) < READABLE)
        element->accent = NO_COLOR; /* a shadow as dark as its letters only blurs them */
    for (guint i = 0; i < element_child_count(element); i++)
        recolor(palette, element->children->pdata[i], behind);
}

void cover_recolor(Template *template, Color ground, Color accent) {
    bool keeps_pattern = template->has_own_pattern_color && !ground.set;
    ground = color_or(ground, template->new_cover_color);
    accent = color_or(accent, template->new_cover_accent);
    if (!ground.set && !accent.set)
        return;
    Palette palette = {{template->cover_color, color_or(ground, template->cover_color)},
                       {template->cover_accent, color_or(accent, template->cover_accent)}};
    Change behind = {color_or(palette.ground.before, WHITE), color_or(palette.ground.after, WHITE)};
    Change scene_floor = {WHITE, WHITE}; /* a landscape hides the ground, and its maze is on white */
    for (Part part = PART_COVER_FRONT; part < PART_COUNT; part++)
        if (template->parts[part])
            recolor(&palette, template->parts[part], part >= PART_COVER_SCENE ? scene_floor : behind);
    template->spine_style.color = ink_on(&palette, template->spine_style.color, behind, READABLE);
    if (ground.set && template->cover_pattern.color.set && !keeps_pattern)
        template->cover_pattern.color = color_mix(ground, plain_ink(ground), PATTERN_STRENGTH);
    template->cover_color = palette.ground.after;
    template->cover_accent = palette.accent.after;
}
