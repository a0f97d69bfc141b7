#include "book/cover.h"

#include "book/ornaments.h"
#include "book/page_picture.h"
#include "book/preflight.h"
#include "book/shows.h"
#include "book/spine.h"
#include "scene/scene.h"

#define MOST_OVERHANG (2 * INCH) /* more than any hardcover turns in */
/* As shares of the height, so that neither the title nor the foot hides it. */
#define HIGHEST_HORIZON 0.4
#define LOWEST_HORIZON 0.8
#define HAZE_PALENESS 0.6

/* The parts of the sheet that wraps round a book. Only `sheet` includes the bleed, or what a hardcover turns
 * in. */
typedef struct {
    Box sheet, back, spine, front, barcode;
} Wrap;

static double spine_width(const Book *book) {
    const Printer *printer = book->design.printer;
    if (book->spec.spine_width > 0)
        return book->spec.spine_width;
    return book_length(book) * printer->spine_per_page + printer->spine_extra;
}

static bool is_hardcover(const Book *book) {
    return book->spec.binding == BINDING_HARDCOVER;
}

/* How far the sheet reaches past the trim, at each side and at the top and the foot. */
static Size overhang_of(const Book *book) {
    const Printer *printer = book->design.printer;
    Size sheet = book->spec.cover_size;
    if (!is_hardcover(book))
        return (Size){printer->bleed, printer->bleed};
    if (sheet.width == 0)
        return printer->cover_overhang;
    return (Size){(sheet.width - spine_width(book)) / 2 - book->trim.width,
                  (sheet.height - book->trim.height) / 2};
}

static Wrap wrap_of(const Book *book) {
    const Printer *printer = book->design.printer;
    double spine = spine_width(book);
    Size overhang = overhang_of(book);
    double top = overhang.height;
    double bottom = top + book->trim.height;
    double back_fold = overhang.width + book->trim.width;
    double front_fold = back_fold + spine;
    Point corner = {back_fold - printer->hinge - printer->barcode_inset, bottom - printer->barcode_inset};
    return (Wrap){.sheet = {0, 0, 2 * back_fold + spine, bottom + top},
                  .back = {overhang.width, top, back_fold, bottom},
                  .spine = {back_fold, top, front_fold, bottom},
                  .front = {front_fold, top, front_fold + book->trim.width, bottom},
                  .barcode = {corner.x - printer->barcode.width, corner.y - printer->barcode.height, corner.x,
                              corner.y}};
}

static bool has_barcode(const Wrap *wrap) {
    return box_width(wrap->barcode) > 0;
}

/* Art that is nearer the shape of the whole sheet than of one page is meant for all of it. */
static bool art_spans_sheet(const Book *book) {
    const Drawing *art = book->spec.cover_art;
    return art && art->size.width / art->size.height > 1.7 * book->trim.width / book->trim.height;
}

Part cover_front_part(const BookSpec *spec, bool has_theme) {
    static const Part FRONTS[] = {[COVER_STANDARD] = PART_COVER_FRONT,
                                  [COVER_BANNER] = PART_COVER_BANNER,
                                  [COVER_POSTER] = PART_COVER_POSTER,
                                  [COVER_SCENE] = PART_COVER_SCENE};
    if (spec->cover_art)
        return PART_COVER_TITLES;
    return spec->cover_design == COVER_SCENE && !has_theme ? PART_COVER_FRONT : FRONTS[spec->cover_design];
}

static Part front_part(const Book *book) {
    return cover_front_part(&book->spec, book->puzzles[0].scene != NULL);
}

/* The front with its bleed. */
static Box whole_front(const Wrap *wrap) {
    return (Box){wrap->front.left, 0, wrap->sheet.right, wrap->sheet.bottom};
}

/* Whether the front's landscape goes on round the spine and the back. */
static bool has_landscape_all_round(const Book *book) {
    return front_part(book) == PART_COVER_SCENE && book->design.template->parts[PART_COVER_SCENE_BACK] &&
           !book->spec.back_art;
}

/* The user's colour is the sky's, so that the volumes of a series differ. */
static Setting cover_setting(const Book *book) {
    Setting setting = *book->puzzles[0].scene->setting;
    setting.horizon = CLAMP(setting.horizon, HIGHEST_HORIZON, LOWEST_HORIZON);
    Color chosen = color_or(book->spec.cover_color, book->design.template->new_cover_color);
    if (chosen.set) {
        setting.sky = chosen;
        setting.haze = color_mix(setting.sky, WHITE, HAZE_PALENESS);
    }
    return setting;
}

/* It is drawn larger than its place, so that its frame is cut off. */
static void draw_landscape(Composer *composer, const Wrap *wrap) {
    const Book *book = composer->book;
    Drawing *drawing = composer_drawing(composer);
    guint first_mark = drawing->marks->len;
    Random random = random_stream(book->puzzles[0].maze->recipe.seed, 0);
    Box place = has_landscape_all_round(book) ? wrap->sheet : whole_front(wrap);
    Box box = box_grow(place, box_height(place) / 45);
    Setting setting = cover_setting(book);
    setting_draw(drawing, &setting, box, &random);
    composer->horizon = setting_horizon(&setting, box);
    drawing_send_back(drawing, first_mark, place);
}

static void draw_background(const Composer *composer, const Wrap *wrap) {
    const Book *book = composer->book;
    const Template *template = book->design.template;
    Drawing *drawing = composer_drawing(composer);
    if (art_spans_sheet(book)) {
        fill_with_picture(drawing, book->spec.cover_art, wrap->sheet);
    } else if (!has_landscape_all_round(book)) {
        drawing_add_box(drawing, wrap->sheet, 0, (Paint){.fill = template->cover_color});
        if (template->cover_pattern.color.set)
            show_pattern(composer, &template->cover_pattern, box_grow(wrap->sheet, INCH));
        drawing_send_back(drawing, 0, wrap->sheet);
    }
    if (book->spec.cover_art && !art_spans_sheet(book))
        fill_with_picture(drawing, book->spec.cover_art, whole_front(wrap));
    if (book->spec.back_art)
        fill_with_picture(drawing, book->spec.back_art, (Box){0, 0, wrap->back.right, wrap->sheet.bottom});
}

/* The user's art has no text over it, unless cover-text asks for that. */
static void draw_texts(Composer *composer, const Wrap *wrap) {
    const Book *book = composer->book;
    const BookSpec *spec = &book->spec;
    double margin = fmax(book->design.printer->cover_margin + 0.15 * INCH, 0.6 * INCH * book->zoom);
    double hinge = book->design.printer->hinge;
    Box front = box_grow(wrap->front, -margin);
    front.left += hinge;
    composer->context.area = front;
    composer->context.bled = whole_front(wrap);
    if (book->design.template->parts[front_part(book)] && (!spec->cover_art || spec->cover_text))
        composer_draw_part(composer, front_part(book), front);
    composer->context.area = (Box){0};
    composer->context.bled = (Box){0};
    composer->horizon = 0;

    Box back = box_grow(wrap->back, -margin);
    back.right -= hinge;
    if (has_barcode(wrap))
        back.bottom = fmin(back.bottom, wrap->barcode.top - 0.2 * INCH);
    bool back_has_art = spec->back_art || art_spans_sheet(book);
    if (!back_has_art || spec->cover_text)
        composer_draw_part(composer, has_landscape_all_round(book) ? PART_COVER_SCENE_BACK : PART_COVER_BACK,
                           back);

    if (!art_spans_sheet(book) || spec->cover_text)
        draw_spine(composer, wrap->spine, has_landscape_all_round(book));
}

static Page *draw_cover(const Book *book, const Wrap *wrap, Report *report) {
    Matter hero = {.kind = MATTER_OWN, .picture = book->spec.cover_picture};
    PagePlan plan = {.kind = PAGE_BLANK, .matter = &hero};
    Page *page = page_new(drawing_new(box_size(wrap->sheet)));
    page->trim = box_union(wrap->back, wrap->front);
    Composer composer;
    composer_begin(&composer, book, &plan, page, report);
    composer.context.values.text[VALUE_PICTURE] = hero.picture ? "1" : NULL;
    draw_background(&composer, wrap);
    if (front_part(book) == PART_COVER_SCENE)
        draw_landscape(&composer, wrap);
    draw_texts(&composer, wrap);
    if (has_barcode(wrap))
        drawing_add_box(page->drawing, wrap->barcode, 0, (Paint){ROLE_BACKGROUND, .fill = WHITE});
    return page;
}

static bool check_hardcover_size(const Book *book, Report *report) {
    const Printer *printer = book->design.printer;
    Size overhang = overhang_of(book);
    if (book->spec.cover_size.width == 0 && printer->cover_overhang.width == 0)
        diagnostic_hint(report_blame(report, "binding", "the size of a hardcover's sheet is not known for %s",
                                     printer->name),
                        "set cover-size to the whole width x height that it gives for %u pages",
                        book_length(book));
    else if (fmin(overhang.width, overhang.height) <= 0 ||
             fmax(overhang.width, overhang.height) > MOST_OVERHANG)
        diagnostic_hint(
            report_blame(report, "cover-size",
                         "this sheet does not suit the book, whose two sides and spine are %.4g x %.4g in",
                         (2 * book->trim.width + spine_width(book)) / INCH, book->trim.height / INCH),
            "it should be larger all round by up to 2in; check the size that you gave the vendor's "
            "calculator");
    else
        return true;
    return false;
}

static bool check_measures(const Book *book, Report *report) {
    const Printer *printer = book->design.printer;
    bool has_spine = book->spec.spine_width > 0 || printer->spine_per_page > 0;
    if (!has_spine)
        diagnostic_hint(
            report_blame(report, "cover", "%s has no formula for the spine's width", printer->name),
            "set spine-width to the figure that it gives for %u pages", book_length(book));
    return (!is_hardcover(book) || check_hardcover_size(book, report)) && has_spine;
}

Page *cover_wrap(const Book *book, Report *report) {
    if (!check_measures(book, report))
        return NULL;
    Wrap wrap = wrap_of(book);
    g_auto(Report) findings = {0};
    Page *page = draw_cover(book, &wrap, &findings);
    preflight_cover(book, page, wrap.barcode, &findings);
    report_set_page(&findings, "the cover", 0);
    report_merge(report, &findings);
    return page;
}

Drawing *cover_front(const Book *book) {
    Wrap wrap = wrap_of(book);
    g_auto(Report) ignored = {0}; /* cover_wrap reports the same faults */
    g_autoptr(Page) page = draw_cover(book, &wrap, &ignored);
    Drawing *front = drawing_new(book->trim);
    drawing_place(front, page->drawing, transform_new(1, (Point){-wrap.front.left, -wrap.front.top}));
    return front;
}
