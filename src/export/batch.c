#include "export/batch.h"

#include "base/cancel.h"
#include "book/cover.h"
#include "book/cover_colors.h"
#include "book/stars.h"
#include "plan/checks.h"
#include "plan/mazes.h"
#include "plan/quick_keys.h"
#include "plan/recipes.h"

static bool entry_sets_text(const Plan *plan, const Entry *entry) {
    for (int i = 0; i < entry->approved_count; i++)
        if (figure_has_labels(&entry->approved[i]))
            return true;
    for (int i = 0; i < entry_lesson_count(entry); i++)
        if (figure_has_labels(entry_lesson_recipe(entry, i)))
            return true;
    if (config_titles_pieces(plan->config, entry->spec))
        return true;
    return entry->spec->look.look.markers == MARKERS_LABELS || entry->spec->look.has_quick_key ||
           laser_sets_text(&entry->spec->cut, plan->config->book.title);
}

static bool sets_text(const Plan *plan) {
    for (guint i = 0; i < plan->config->entry_count; i++)
        if (entry_sets_text(plan, &plan->entries[i]))
            return true;
    for (guint i = 0; i < plan->kept->len; i++)
        if (figure_has_labels(&pick_at(plan->kept, i)->recipe))
            return true;
    return config_has_pages(plan->config) || plan->config->sets_text;
}

static Printer *load_printer(const Batch *batch, Size page, Report *report) {
    const Config *config = batch->plan->config;
    BookSpec book = *batch->book;
    book.page = page;
    g_auto(Report) faults = {0};
    Printer *printer = printer_load(batch->plan->host, config->design.printer, config->design.paper_stock,
                                    book.binding, book_trim(&book), &faults);
    if (printer && book.booklet && (printer->is_vendor || printer->navigation || book.bleed))
        diagnostic_hint(report_blame(&faults, "booklet", "a booklet is for folding at home"),
                        "it cannot have another printer, or bleed");
    else if (printer)
        printer_check_trim(printer, book_trim(&book),
                           config->edition->keeps_to_trims ? SEVERITY_ERROR : SEVERITY_WARNING, &faults);
    plan_locate(batch->plan, &faults, report);
    if (printer && config->design.black_ink)
        printer->black_ink = true;
    return printer;
}

static void load_printers(Batch *batch, Report *report) {
    const Config *config = batch->plan->config;
    for (int i = 0; i < config->pages.count; i++)
        batch->printers[i] = load_printer(batch, config->pages.sizes[i], report);
    batch->printer = batch->printers[0];
    if (batch->printer && batch->printer->cmyk && config->design.color_profile)
        batch->separation = separation_load(batch->plan->host, config->design.color_profile, report);
}

static const Drawing *load_picture(void *inputs, const Node *name, Report *report) {
    return inputs_clip_art(inputs, name, report);
}

static void prepare_cover(Batch *batch, Report *report) {
    const Config *config = batch->plan->config;
    Part front = cover_front_part(batch->book, config->entries[0].look.theme != NULL);
    if (!batch->template->parts[front])
        diagnostic_hint(report_error(report, config_place(config, &config->top, "cover-design"),
                                     "the template has no part named %s", part_choices((int)front)),
                        "add one to it, or the line \"based-on: classic\"");
    cover_recolor(batch->template, batch->book->cover_color, batch->book->cover_accent);
}

static void load_design(Batch *batch, Report *report) {
    const Config *config = batch->plan->config;
    const char *language = choice_name(language_choices, config->design.language);
    load_printers(batch, report);
    batch->words = words_load(language, config->design.labels, report);
    if (config->design.is_formal)
        words_make_formal(batch->words, language, config->design.labels, report);
    batch->typesetter = typesetter_new(batch->plan->fonts, language);
    if (config->template_files && sets_text(batch->plan))
        batch->template =
            template_read(config->template_files, config->design.font, batch->words, batch->typesetter,
                          (PictureLoader){load_picture, batch->plan->inputs}, report);
    if (batch->template)
        prepare_cover(batch, report);
}

static void check_captions(const Batch *batch, Report *report) {
    const Config *config = batch->plan->config;
    for (const EntrySpec *entry = config->entries; entry < config->entries + config->entry_count; entry++) {
        g_auto(Report) faults = {0}; /* entries may share a caption, and merging tells its fault once */
        if (entry->captions.heading)
            words_check(batch->words, entry->captions.heading, &faults);
        if (entry->captions.instruction)
            words_check(batch->words, entry->captions.instruction, &faults);
        report_merge(report, &faults);
    }
}

Batch *batch_new(const Plan *plan, Report *report) {
    g_autoptr(Batch) batch = g_new(Batch, 1);
    *batch = (Batch){plan, &plan->book, &plan->config->files, .count = plan->maze_count};
    load_design(batch, report);
    check_captions(batch, report);
    plan_check(plan, report);
    if (report_failed(report) || cancelled())
        return NULL;

    return g_steal_pointer(&batch);
}

static Look look_of(const Batch *batch, const Entry *entry, int index) {
    Look look = entry_look(entry, index);
    /* With `laser`, these lengths are for the cut file, and a page fits the maze to its own room. */
    if (entry->spec->cut.mode != LASER_NONE) {
        look.width = 0;
        look.cell_size = 0;
        look.wall_width = 0;
    }
    look.bodies = inputs_bodies(batch->plan->inputs);
    look.typesetter = batch->typesetter;
    if (batch->template)
        look.font = batch->template->marker_style.font;
    look.words = batch->words;
    look.start_word = words_label(batch->words, "start");
    look.finish_word = words_label(batch->words, "finish");
    look.floor_word = words_label(batch->words, "floor");
    return look;
}

/* NULL for none. */
static const char *day_of(const Entry *entry, int index) {
    const Node *days = entry->spec->captions.days;
    if (!days)
        return NULL;
    const char *day = node_item(days, (guint)entry_turn(entry, RUN_DAYS, index, (int)node_count(days)))->text;
    return *day && !spelled_as(day, "none") ? day : NULL;
}

/* Questions are easy by default, which says nothing of who reads them. */
static bool is_for_the_young(const Entry *entry, int index) {
    const Pupil *pupil = entry->pupil;
    if (!difficulty_is_set(entry->spec->puzzle.difficulty) && !(pupil && pupil->level))
        return false;
    int level = entry_recipe(entry, index).topic_level;
    return level == LEVEL_BEGINNER || level == LEVEL_EASY;
}

static Puzzle puzzle_of(const Batch *batch, const Entry *entry, int index, const char *section) {
    const CaptionSpec *captions = &entry->spec->captions;
    Puzzle puzzle = {
        .look = look_of(batch, entry, index),
        .scene = entry_scene(entry, index),
        .section = section,
        .heading = captions->heading ? captions->heading->text : NULL,
        .instruction = captions->instruction ? captions->instruction->text : NULL,
        .day = day_of(entry, index),
        .is_for_the_young = is_for_the_young(entry, index),
        .entry = (int)(entry - batch->plan->entries),
        .number = (int)entry->first + index + 1,
        .pages_before = index == 0 ? entry->pages_before : NULL,
    };
    if (entry->pupil) {
        puzzle.name = entry->pupil->name;
        puzzle.first_name = entry->pupil->first_name;
        puzzle.large_print = entry->pupil->large_print;
    }
    return puzzle;
}

Puzzle *batch_puzzles_without_mazes(const Batch *batch) {
    const Plan *plan = batch->plan;
    Puzzle *puzzles = g_new(Puzzle, batch->count);
    const char *section = NULL;
    for (const Entry *entry = plan->entries; entry < plan->entries + plan->entry_count; entry++) {
        /* An entry without a section continues the one before, and an empty one ends it. */
        const char *named = entry->spec->captions.section;
        if (named && g_strcmp0(named, section) != 0)
            section = *named ? named : NULL;
        for (int index = 0; index < entry_count(entry); index++)
            puzzles[entry->first + (guint)index] = puzzle_of(batch, entry, index, section);
    }
    return puzzles;
}

static void free_puzzles(Batch *batch) {
    for (guint i = 0; batch->puzzles && i < batch->count; i++)
        maze_free((Maze *)batch->puzzles[i].maze);
    g_clear_pointer(&batch->puzzles, g_free);
}

/* The first text is slow to set, and later every page would wait for it. */
static void load_first_font(const void *context) {
    const Batch *batch = context;
    if (batch->template)
        typeset(batch->typesetter, "1", batch->template->marker_style.font, 0, ALIGN_LEFT);
}

bool batch_make(Batch *batch, uint64_t seed, Report *report) {
    free_puzzles(batch);
    g_autofree Maze **mazes = plan_make_mazes(batch->plan, seed, (SideJob){load_first_font, batch}, report);
    if (!mazes)
        return false;
    batch->puzzles = batch_puzzles_without_mazes(batch);
    for (guint i = 0; i < batch->count; i++)
        batch->puzzles[i].maze = mazes[i];
    if (batch->book->stars == STARS_RELATIVE)
        grade_within_book(batch->puzzles, batch->count);
    give_quick_keys(batch->plan, batch->words, mazes, report);
    if (cancelled())
        free_puzzles(batch);
    return batch->puzzles != NULL;
}

void batch_name_page_size(const Batch *batch, Report *faults) {
    const PageSizes *pages = &batch->plan->config->pages;
    for (int size = 0; size < pages->count && pages->count > 1; size++)
        for (guint i = 0; i < report_count(faults) && batch->printer == batch->printers[size]; i++) {
            Diagnostic *fault = report_item(faults, i);
            g_autofree char *message = fault->message;
            fault->message = g_strdup_printf("%s (page: %s)", message, pages->names[size]);
        }
}

void batch_free(Batch *batch) {
    if (!batch)
        return;
    free_puzzles(batch);
    template_free(batch->template);
    for (int i = 0; i < MOST_PAGE_SIZES; i++)
        printer_free(batch->printers[i]);
    separation_free(batch->separation);
    typesetter_free(batch->typesetter);
    words_free(batch->words);
    g_free(batch);
}
