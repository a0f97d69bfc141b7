#include "draw/maths.h"

#include "draw/notation.h"

#include <string.h>

/* In ems. */
#define AXIS 0.34 /* the height of a minus sign, and so of a fraction's bar */
#define RULE 0.06
#define CLEARANCE 0.15
#define LINE_GAP 0.36

#define SMALL_TYPE 1.1 /* times the least */
#define RIGHT_TO_LEFT_MARK "\u200f"
enum { LONGEST_MATHS = 400, LONGEST_UNBROKEN_FORMULA = 32 }; /* bytes */

/* Part of a line. It is drawn from the origin, which is on its baseline. */
typedef struct {
    Drawing *drawing;
    double width, above, below;
} Run;

static Run run_new(void) {
    return (Run){drawing_new((Size){0, 0})};
}

/* Takes `part`. */
static void run_place(Run *run, Run part, Point at) {
    drawing_place(run->drawing, part.drawing, transform_new(1, at));
    drawing_free(part.drawing);
    run->width = fmax(run->width, at.x + part.width);
    run->above = fmax(run->above, part.above - at.y);
    run->below = fmax(run->below, part.below + at.y);
}

static void run_append(Run *run, Run part) {
    run_place(run, part, (Point){run->width, 0});
}

static char *text_of(const char *text, Span span) {
    return g_strndup(text + span.start, (size_t)(span.end - span.start));
}

static Run set_plain(const MathsStyle *style, const char *words) {
    Run run = run_new();
    if (!*words)
        return run;
    const Text *text = typeset(style->typesetter, words, style->font, 0, ALIGN_LEFT);
    Size size = text_size(text, style->font);
    drawing_add_text(run.drawing, text, style->font, (Paint){.fill = BLACK}, (Point){0, -size.height},
                     ALIGN_LEFT);
    return (Run){run.drawing, size.width, size.height};
}

static double depth_of_ink(Run run) {
    return fmax(run.below, drawing_bounds(run.drawing).bottom);
}

static double rule_width(const MathsStyle *style) {
    return fmax(style->least_line, style->font.size * RULE * (style->font.bold ? 1.4 : 1));
}

static Paint rule_paint(const MathsStyle *style) {
    return (Paint){.stroke = BLACK, .width = rule_width(style)};
}

static Run set_formula(const MathsStyle *style, const char *text);

static Run set_fraction(const MathsStyle *style, char *const parts[2]) {
    double em = style->font.size;
    Run top = set_formula(style, parts[0]);
    Run bottom = set_formula(style, parts[1]);
    double width = fmax(top.width, bottom.width) + 0.36 * em;
    double bar = -AXIS * em;
    double clearance = CLEARANCE * em + rule_width(style) / 2;

    Run run = run_new();
    run_place(&run, top, (Point){(width - top.width) / 2, bar - clearance - depth_of_ink(top)});
    drawing_add_line(run.drawing, (Point){0.1 * em, bar}, (Point){width - 0.1 * em, bar}, rule_paint(style));
    run_place(&run, bottom, (Point){(width - bottom.width) / 2, bar + clearance + bottom.above});
    run.width = width;
    return run;
}

static Run set_root(const MathsStyle *style, char *const parts[2]) {
    double em = style->font.size;
    Run under = set_formula(style, parts[0]);
    double top = -under.above - (CLEARANCE + RULE) * em;
    double foot = under.below + 0.06 * em;
    double width = under.width + 0.74 * em;
    const Point sign[] = {{0.05 * em, foot - 0.38 * em},
                          {0.16 * em, foot - 0.45 * em},
                          {0.34 * em, foot},
                          {0.58 * em, top},
                          {width - 0.04 * em, top}};
    Path path = {0};
    path_polyline(&path, sign, G_N_ELEMENTS(sign), 0, false);

    Run run = run_new();
    drawing_add_path(run.drawing, &path, rule_paint(style), IDENTITY);
    run_place(&run, under, (Point){0.64 * em, 0});
    return (Run){run.drawing, width, -top, run.below};
}

static Run set_exponent(const MathsStyle *style, char *const parts[2]) {
    MathsStyle small = *style;
    small.font.size = CLAMP(style->least_type, 0.68 * style->font.size, 0.86 * style->font.size);
    Run power = set_formula(&small, parts[0]);
    Run run = run_new();
    run_place(&run, power, (Point){0.04 * style->font.size, -0.42 * style->font.size - power.below});
    return run;
}

static Run set_unknown(const MathsStyle *style, char *const parts[2]) {
    MathsStyle italic = *style;
    italic.font.italic = true;
    Run run = set_plain(&italic, parts[0]);
    run.width += 0.04 * style->font.size;
    return run;
}

static Run set_underlined(const MathsStyle *style, char *const parts[2]) {
    double em = style->font.size;
    Run run = set_plain(style, parts[0]);
    drawing_add_box(run.drawing,
                    (Box){0.03 * em, 0.12 * em, run.width - 0.03 * em, 0.12 * em + 1.5 * rule_width(style)},
                    0, (Paint){.fill = BLACK});
    return run;
}

static Run set_formula(const MathsStyle *style, const char *text) {
    static Run (*const SET[FORM_KINDS])(const MathsStyle *style,
                                        char *const parts[2]) = {[FORM_FRACTION] = set_fraction,
                                                                 [FORM_ROOT] = set_root,
                                                                 [FORM_EXPONENT] = set_exponent,
                                                                 [FORM_UNKNOWN] = set_unknown,
                                                                 [FORM_UNDERLINE] = set_underlined};
    Run run = run_new();
    int done = 0;
    for (Form form; notation_find_form(text, done, &form); done = form.whole.end) {
        g_autofree char *before = text_of(text, (Span){done, form.whole.start});
        size_t length = strlen(before);
        bool is_mixed_number = form.kind == FORM_FRACTION && length >= 2 && before[length - 1] == ' ' &&
                               g_ascii_isdigit(before[length - 2]);
        run_append(&run, set_plain(style, is_mixed_number ? g_strchomp(before) : before));
        g_autofree char *first = text_of(text, form.parts[0]);
        g_autofree char *second = text_of(text, form.parts[1]);
        run_append(&run, SET[form.kind](style, (char *const[]){first, second}));
    }
    run_append(&run, set_plain(style, text + done));
    return run;
}

/* Takes both. */
static Run joined(Run left, Run right) {
    run_append(&left, right);
    return left;
}

static Run set_leftward_words(const MathsStyle *style, const char *text, Span span) {
    if (span.start == span.end)
        return run_new();
    g_autofree char *words = text_of(text, span);
    g_autofree char *marked = g_strconcat(RIGHT_TO_LEFT_MARK, words, RIGHT_TO_LEFT_MARK, NULL);
    return set_plain(style, marked);
}

/* Each formula, and each stretch of words, stands to the left of the one before. */
static Run set_leftward(const MathsStyle *style, const char *text) {
    Run run = run_new();
    int done = 0;
    for (Span span; notation_find_formula(text, done, &span); done = span.end) {
        g_autofree char *formula = text_of(text, span);
        run = joined(set_leftward_words(style, text, (Span){done, span.start}), run);
        run = joined(set_formula(style, formula), run);
    }
    return joined(set_leftward_words(style, text, (Span){done, (int)strlen(text)}), run);
}

/* A text that is being broken into lines. */
typedef struct {
    const MathsStyle *style;
    const char *text;
    int length;
    bool *may_break; /* before each byte, and at the end */
} Paragraph;

static void forbid_breaks(bool *may_break, Span span) {
    for (int at = span.start + 1; at < span.end; at++)
        may_break[at] = false;
}

/* A formula is broken only to keep its type legible, and then before a sign. */
static void keep_together(const MathsStyle *style, const char *text, Span formula, bool *may_break) {
    if (formula.end - formula.start > LONGEST_UNBROKEN_FORMULA)
        return;
    bool is_small = style->font.size < SMALL_TYPE * style->least_type;
    for (int at = formula.start + 1; at < formula.end; at++)
        may_break[at] = is_small && text[at - 1] == ' ' && *g_utf8_next_char(text + at) == ' ' &&
                        g_unichar_type(g_utf8_get_char(text + at)) == G_UNICODE_MATH_SYMBOL;
}

static bool *find_breaks(const MathsStyle *style, const char *text) {
    int count = (int)g_utf8_strlen(text, -1) + 1;
    g_autofree PangoLogAttr *characters = g_new(PangoLogAttr, count);
    pango_get_log_attrs(text, -1, -1, pango_language_from_string("und"), characters, count);
    bool *may_break = g_new0(bool, strlen(text) + 1);
    for (int i = 1; i < count; i++)
        may_break[g_utf8_offset_to_pointer(text, i) - text] = characters[i].is_line_break;
    for (Span span = {0}; notation_find_formula(text, span.end, &span);)
        keep_together(style, text, span, may_break);
    for (Form form = {0}; notation_find_form(text, form.whole.end, &form);)
        forbid_breaks(may_break, (Span){MAX(0, form.whole.start - 1), form.whole.end});
    return may_break;
}

static Run set_line(const Paragraph *paragraph, Span span) {
    g_autofree char *line = g_strstrip(g_strdelimit(text_of(paragraph->text, span), "\n", ' '));
    return notation_runs_leftward(paragraph->text) ? set_leftward(paragraph->style, line)
                                                   : set_formula(paragraph->style, line);
}

/* The longest line from `start` on that fits the width, or else the shortest. Moves `start` past it. */
static Run take_line(const Paragraph *paragraph, int *start, double width) {
    Run line = {0};
    int from = *start;
    for (int end = from + 1; end <= paragraph->length; end++) {
        if (!paragraph->may_break[end])
            continue;
        Run longer = set_line(paragraph, (Span){from, end});
        if (line.drawing && longer.width > width) {
            drawing_free(longer.drawing);
            break;
        }
        drawing_free(line.drawing);
        line = longer;
        *start = end;
        if (paragraph->text[end - 1] == '\n')
            break;
    }
    return line;
}

bool has_maths(const char *text) {
    return strlen(text) <= LONGEST_MATHS &&
           (notation_find_form(text, 0, &(Form){0}) || notation_find_formula(text, 0, &(Span){0}));
}

Drawing *maths_set(const MathsStyle *style, const char *text, double width) {
    g_autofree bool *may_break = find_breaks(style, text);
    Paragraph paragraph = {style, text, (int)strlen(text), may_break};
    Drawing *drawing = drawing_new((Size){0, 0});
    Size *size = &drawing->size;
    for (int start = 0; start < paragraph.length;) {
        if (start > 0)
            size->height += LINE_GAP * style->font.size;
        Run line = take_line(&paragraph, &start, width);
        drawing_place(drawing, line.drawing,
                      transform_new(1, (Point){-line.width / 2, size->height + line.above}));
        drawing_free(line.drawing);
        *size = (Size){fmax(size->width, line.width), size->height + line.above + line.below};
    }
    drawing_transform(drawing, transform_new(1, (Point){size->width / 2, 0}));
    return drawing;
}
