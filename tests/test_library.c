/* The public API, as another program would use it. */
#include "support/program.h"

#include <errno.h>
#include <mazepress.h>
#include <stdatomic.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MazepressProject, mazepress_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MazepressReport, mazepress_report_free)

#define BOOK "seed: 3\ntitle: Small\nsize: 6\ncount: 4\npage: a5\ndpi: 30\n"
#define PUPILS "Name\nAda Example\nBo Example\nCy Example\n"

/* A Host's context. Its one file is lists/class.csv. */
typedef struct {
    atomic_int questions; /* whether to cancel, so far */
    int cancel_at;        /* the one question that is answered yes, from 1; or 0 */
    atomic_int steps;     /* of progress */
    GThread *thread;
    atomic_bool saw_another_thread;
} HostLog;

static int read_from_memory(void *context G_GNUC_UNUSED, const char *path, size_t limit G_GNUC_UNUSED,
                            MazepressBytes *bytes) {
    if (strcmp(path, "lists/class.csv") != 0)
        return ENOENT;
    *bytes = (MazepressBytes){(unsigned char *)g_strdup(PUPILS), strlen(PUPILS)};
    return 0;
}

static bool is_cancelled(void *context) {
    HostLog *host_log = context;
    if (g_thread_self() != host_log->thread)
        host_log->saw_another_thread = true;
    return atomic_fetch_add(&host_log->questions, 1) + 1 == host_log->cancel_at;
}

static void count_progress(void *context, const char *stage G_GNUC_UNUSED, size_t done, size_t total) {
    HostLog *host_log = context;
    if (done >= 1 && done <= total)
        host_log->steps++;
}

static MazepressHost host_for(HostLog *host_log, int threads) {
    MazepressHost host = mazepress_system_host();
    host.read_file = read_from_memory;
    host.threads = threads;
    if (host_log) {
        host_log->thread = g_thread_self();
        host.context = host_log;
        host.is_cancelled = is_cancelled;
        host.progress = count_progress;
    }
    return host;
}

static const char *told(const MazepressReport *report) {
    g_autofree char *messages = mazepress_report_text(report);
    return text("%s", messages);
}

static MazepressProject *open_with(MazepressHost host, const char *config) {
    g_autoptr(MazepressReport) report = mazepress_report_new();
    MazepressProject *project = mazepress_open(&(MazepressOptions){&host, "lists/book.yaml", config}, report);
    assert_that(project, "%s", told(report));
    return project;
}

static MazepressProject *make(const char *config) {
    g_autoptr(MazepressReport) report = mazepress_report_new();
    MazepressProject *project = open_with(host_for(NULL, 1), config);
    assert_that(mazepress_make(project, report), "%s", told(report));
    return project;
}

static MazepressDiagnostic about(const MazepressReport *report, const char *key) {
    MazepressDiagnostic diagnostic = {0};
    for (size_t i = 0; mazepress_diagnostic(report, i, &diagnostic); i++)
        if (g_strcmp0(diagnostic.key, key) == 0)
            return diagnostic;
    fail_msg("nothing is about %s in:\n%s", key, told(report));
    return diagnostic;
}

TEST(diagnostics_name_their_place_key_and_entry) {
    g_autoptr(MazepressReport) report = mazepress_report_new();
    MazepressHost host = host_for(NULL, 1);
    MazepressOptions options = {
        &host, "book.yaml", "page: a44\nmazes:\n  - size: 5\n  - {count: 2, braid: lots}\nroster: gone.csv\n",
        (MazepressOverride[]){{"DPI", "1"}, {"titel", "T"}}, 2};
    assert_null(mazepress_open(&options, report));
    MazepressDiagnostic braid = about(report, "braid");
    assert_int_equal(braid.severity, MAZEPRESS_ERROR);
    assert_string_equal(braid.file, "book.yaml");
    assert_true(braid.entry == 2 && braid.line == 4 && braid.column == 23 && braid.length == 4);
    assert_string_equal(braid.excerpt, "  - {count: 2, braid: lots}");
    assert_has(braid.hint, "whole number");
    assert_true(about(report, "page").line == 1 && about(report, "page").entry == 0);
    assert_has(about(report, "roster").message, "gone.csv");
    assert_string_equal(about(report, "dpi").file, "--dpi");
    assert_has(told(report), "book.yaml:4:23: error: ");
    assert_has(told(report), "did you mean \"title\"?");
}

TEST(entries_are_numbered_as_written_whatever_the_roster) {
    g_autoptr(MazepressReport) report = mazepress_report_new();
    MazepressHost host = host_for(NULL, 1);
    const char *config = "roster: class.csv\noutputs: txt\nmazes: [{size: 4}, {size: 4, grid: hex}]\n";
    assert_null(mazepress_open(&(MazepressOptions){&host, "lists/book.yaml", config}, report));
    assert_int_equal(about(report, "outputs").entry, 2);

    g_autoptr(MazepressProject) project =
        make("roster: class.csv\noutputs: json\nmazes: [{size: 4}, {size: 5}]\n");
    MazepressMaze last;
    assert_true(mazepress_maze(project, 5, &last) && !mazepress_maze(project, 6, &last));
    assert_int_equal(last.entry, 2);
    assert_string_equal(last.pupil, "Cy Example");
    assert_has(mazepress_summary(project).notes[0], "3 ");
}

TEST(pages_say_which_mazes_they_show) {
    g_autoptr(MazepressReport) report = mazepress_report_new();
    g_autoptr(MazepressProject) project = make(BOOK "answers: separate\ncover: true\nmargin: 20mm\n");
    assert_int_equal(mazepress_page_count(project, MAZEPRESS_BOOK), mazepress_summary(project).pdf_pages);
    MazepressMaze maze;
    MazepressPage page;
    for (size_t i = 0; i < 4; i++) {
        assert_true(mazepress_maze(project, i, &maze));
        assert_true(mazepress_page(project, MAZEPRESS_BOOK, (size_t)maze.page - 1, &page, report));
        assert_true(page.first_maze == i && page.maze_count == 1 && !page.shows_answers);
        assert_near(page.width, 148 / 25.4 * 72, 0.5);
        assert_near(page.within_margins.top - page.trim.top, 20 / 25.4 * 72, 0.01);
        assert_true(mazepress_page(project, MAZEPRESS_ANSWERS, (size_t)maze.answer_page - 1, &page, report));
        assert_true(page.shows_answers && page.first_maze <= i && i < page.first_maze + page.maze_count);
    }
    assert_true(mazepress_page(project, MAZEPRESS_COVER, 0, &page, report));
    assert_true(page.width >= 2 * 148 / 25.4 * 72 - 1);
    assert_false(mazepress_page(project, MAZEPRESS_COVER, 1, &page, report));
    assert_has(told(report), "there is no page at index 1");
}

static void assert_drafts_are_true(const char *config) {
    g_autoptr(MazepressProject) whole = make(config);
    g_autoptr(MazepressProject) unmade = open_with(host_for(NULL, 1), config);
    for (MazepressVolume volume = MAZEPRESS_BOOK; volume <= MAZEPRESS_COVER; volume++)
        for (size_t i = 0; i < mazepress_page_count(whole, volume); i++) {
            MazepressPage page;
            MazepressBytes draft;
            MazepressBytes true_page;
            assert_true(mazepress_draft_page(unmade, volume, i, &page, &draft, NULL));
            assert_true(mazepress_page_svg(whole, volume, i, &true_page, NULL));
            assert_int_equal(draft.size, true_page.size);
            assert_memory_equal(draft.data, true_page.data, draft.size);
            free(draft.data);
            free(true_page.data);
        }
    assert_true(mazepress_page_count(whole, MAZEPRESS_BOOK) >= 5);
    assert_int_equal(mazepress_page_count(unmade, MAZEPRESS_BOOK), 0);
    assert_false(
        mazepress_draft_page(unmade, MAZEPRESS_BOOK, 99, &(MazepressPage){0}, &(MazepressBytes){0}, NULL));
}

TEST(a_draft_of_a_page_has_its_true_mazes_and_makes_no_book) {
    assert_drafts_are_true(
        "{edition: 2, seed: 5, count: 9, per-page: 2, size: 8x8, cover: true, reroll: [3, 3],"
        " answers: none, front-matter: [], outputs: pdf}");
    assert_drafts_are_true(
        "{edition: 2, seed: 5, count: 3, per-page: 2, size: 8x8, roster: class.csv, reroll: [5],"
        " same-maze: true, order: day, quick-key: true, outputs: pdf}");
}

TEST(one_page_looks_as_it_does_in_the_pdf) {
    g_autoptr(MazepressReport) report = mazepress_report_new();
    g_autoptr(MazepressProject) project = make(BOOK);
    MazepressMaze maze;
    MazepressPixels pixels;
    MazepressBytes svg;
    assert_true(mazepress_maze(project, 1, &maze));
    assert_true(mazepress_page_svg(project, MAZEPRESS_BOOK, (size_t)maze.page - 1, &svg, report));
    assert_non_null(g_strstr_len((char *)svg.data, (gssize)svg.size, "<svg"));
    assert_true(mazepress_page_pixels(project, MAZEPRESS_BOOK, (size_t)maze.page - 1, 72, &pixels, report));

    build_config(BOOK "outputs: pdf\n");
    size_t area = (size_t)pixels.width * (size_t)pixels.height;
    size_t differing[2] = {0};
    for (int later = 0; later < 2; later++) {
        succeed("pdftoppm -r 72 -gray -singlefile -f %d -W %d -H %d out/book/book.pdf page",
                maze.page + later, pixels.width, pixels.height);
        g_autofree char *file = NULL;
        size_t size;
        assert_true(g_file_get_contents("page.pgm", &file, &size, NULL) && size > area);
        const unsigned char *grays = (unsigned char *)file + size - area;
        for (size_t i = 0; i < area; i++)
            if (abs(grays[i] - pixels.data[4 * i + 1]) > 200)
                differing[later]++;
    }
    assert_that(differing[0] * 10 < differing[1], "%zu pixels differ, and %zu on the next page", differing[0],
                differing[1]);
    free(svg.data);
    free(pixels.data);
}

static void assert_exports_match_the_command(const char *config) {
    succeed("rm -rf out");
    write_file("class.csv", PUPILS);
    build_config(config);
    g_autoptr(MazepressReport) report = mazepress_report_new();
    g_autoptr(MazepressProject) project = make(config);
    size_t count = 0;
    for (; mazepress_file_name(project, count); count++) {
        const char *name = mazepress_file_name(project, count);
        MazepressBytes bytes;
        assert_that(mazepress_export(project, name, &bytes, report), "%s", told(report));
        g_autofree char *written = NULL;
        size_t size;
        assert_true(g_file_get_contents(text("out/book/%s", name), &written, &size, NULL));
        assert_that(size == bytes.size && memcmp(written, bytes.data, size) == 0, "%s differs", name);
        free(bytes.data);
    }
    assert_int_equal(count, strtol(succeed("find out/book -type f | wc -l").out, NULL, 10));
}

TEST(each_export_is_the_file_that_the_command_writes) {
    assert_exports_match_the_command(BOOK
                                     "answers: separate\ncover: true\noutputs: [pdf, svg, txt, preview]\n");
    assert_exports_match_the_command("seed: 1\nsize: 4\nroster: class.csv\nbooklet: true\noutputs: pdf\n");
    assert_exports_match_the_command("seed: 1\nsize: 3\nlaser: kit\noutputs: [svg, dxf]\n");
    assert_has(read_file("out/book/manifest.json"), "\"edition\": 1");
}

/* Adds up a hash of each file, so that their order does not matter. */
static const char *add_to_digest(void *context, const char *name, const unsigned char *data, size_t size) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    atomic_fetch_add((atomic_uint *)context, g_bytes_hash(bytes) ^ g_str_hash(name));
    return NULL;
}

/* Of all the files; 0 if the export fails. */
static void *digest_of(void *project) {
    g_autoptr(MazepressReport) report = mazepress_report_new();
    atomic_uint digest = 0;
    bool exported = mazepress_export_all(project, true, add_to_digest, &digest, report);
    return GUINT_TO_POINTER(exported ? digest : 0);
}

static const char *save_name(void *names, const char *name, const unsigned char *data G_GNUC_UNUSED,
                             size_t size G_GNUC_UNUSED) {
    g_string_append_printf(names, "%s ", name);
    return strcmp(name, "mazes/003.json") == 0 ? "the shelf is full" : NULL;
}

TEST(a_sink_gets_the_manifest_last_and_can_end_the_export) {
    g_autoptr(MazepressReport) report = mazepress_report_new();
    g_autoptr(GString) names = g_string_new(NULL);
    g_autoptr(MazepressProject) two = make("seed: 1\nsize: 5\ncount: 2\noutputs: json\n");
    assert_true(mazepress_export_all(two, true, save_name, names, report));
    assert_string_equal(names->str, "mazes/001.json mazes/002.json manifest.json ");

    g_autoptr(MazepressProject) nine = make("seed: 1\nsize: 5\ncount: 9\noutputs: json\n");
    assert_false(mazepress_export_all(nine, true, save_name, g_string_truncate(names, 0), report));
    assert_string_equal(names->str, "mazes/001.json mazes/002.json mazes/003.json ");
    assert_has(told(report), "the shelf is full");
}

TEST(two_projects_do_not_disturb_each_other) {
    const char *configs[] = {BOOK,
                             "seed: 5\nsize: 5\ncount: 3\ntemplate: kids\nlanguage: de\noutputs: pdf\n"};
    MazepressProject *projects[2];
    void *alone[2];
    for (int i = 0; i < 2; i++) {
        g_autoptr(MazepressProject) project = make(configs[i]);
        alone[i] = digest_of(project);
        projects[i] = open_with(host_for(NULL, 1), configs[i]);
    }
    assert_true(alone[0] && alone[1] && alone[0] != alone[1]);
    GThread *other = g_thread_new("other", digest_of, projects[1]);
    assert_ptr_equal(digest_of(projects[0]), alone[0]);
    assert_ptr_equal(g_thread_join(other), alone[1]);
    mazepress_close(projects[0]);
    assert_ptr_equal(digest_of(projects[1]), alone[1]);
    mazepress_close(projects[1]);
}

static void assert_only_interrupted(const MazepressReport *report) {
    assert_string_equal(told(report), "mazepress: error: interrupted\n");
}

static void cancel_at_many_points(const char *config, int threads) {
    enum { POINTS = 14 };
    HostLog host_log = {0};
    g_autoptr(MazepressProject) undisturbed = open_with(host_for(&host_log, threads), config);
    host_log.questions = 0;
    void *digest = digest_of(undisturbed);
    int questions = host_log.questions;
    assert_true(digest && questions > POINTS && host_log.steps > 0);
    assert_false(threads == 1 && host_log.saw_another_thread);

    for (int point = 0; point < POINTS; point++) {
        host_log.cancel_at = 0;
        g_autoptr(MazepressProject) project = open_with(host_for(&host_log, threads), config);
        g_autoptr(MazepressReport) report = mazepress_report_new();
        host_log.questions = 0;
        host_log.cancel_at = 1 + (questions - 1) * point * point / (POINTS * POINTS);
        assert_false(mazepress_export_all(project, true, NULL, NULL, report));
        assert_only_interrupted(report);
        assert_ptr_equal(digest_of(project), digest);
    }
}

TEST(a_cancelled_call_fails_and_can_be_made_again) {
    cancel_at_many_points("seed: 2\ncount: 3\ndifficulty: beginner\ncover: true\ndpi: 20\n", 1);
    cancel_at_many_points("seed: 2\nsize: 3\nroster: class.csv\nbooklet: true\noutputs: [pdf, dxf]\n", 2);

    HostLog host_log = {.cancel_at = 1};
    MazepressHost host = host_for(&host_log, 1);
    g_autoptr(MazepressReport) report = mazepress_report_new();
    assert_null(mazepress_open(&(MazepressOptions){&host, "book.yaml", BOOK}, report));
    assert_only_interrupted(report);
}

TEST(a_book_at_fault_is_refused_every_time) {
    const char *configs[] = {"seed: 1\nsize: 4\noutputs: pdf\nprinter: kdp\npage: 6x9in\n",
                             "seed: 1\nsize: 4\noutputs: pdf\ntitle: \"A \\U000F0123\"\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(configs); i++) {
        g_autoptr(MazepressProject) project = make(configs[i]);
        for (int attempt = 0; attempt < 2; attempt++) {
            g_autoptr(MazepressReport) report = mazepress_report_new();
            MazepressBytes pdf;
            assert_false(mazepress_export(project, "book.pdf", &pdf, report));
            assert_null(pdf.data);
            assert_has(told(report), i == 0 ? "24" : "U+F0123");
        }
    }
}

TEST(a_suggested_seed_yields_to_the_configs) {
    g_autoptr(MazepressProject) given = make("seed: 8\noutputs: json\n");
    g_autoptr(MazepressProject) suggested = open_with(host_for(NULL, 1), "outputs: json\n");
    g_autoptr(MazepressProject) both = open_with(host_for(NULL, 1), "seed: 8\noutputs: json\n");
    mazepress_suggest_seed(suggested, 8);
    mazepress_suggest_seed(both, 9);
    assert_ptr_equal(digest_of(suggested), digest_of(given));
    assert_ptr_equal(digest_of(both), digest_of(given));
}

static bool count_open_sides(void *context, const MazepressFrame *frame) {
    int *count = context;
    *count = 0;
    for (size_t i = 0; i < frame->cell_count; i++)
        *count += __builtin_popcount(frame->open_sides[i]);
    return true;
}

TEST(any_maze_of_a_book_can_be_had_alone) {
    g_autoptr(MazepressReport) report = mazepress_report_new();
    g_autoptr(MazepressProject) project = make(BOOK);
    MazepressMaze maze;
    MazepressBytes bytes;
    assert_true(mazepress_maze(project, 2, &maze));
    assert_true(mazepress_export_maze(project, 2, "txt", true, &bytes, report));
    assert_string_equal(text("%.*s", (int)bytes.size, bytes.data),
                        succeed("mazepress maze --id %s --solution", maze.id).out);
    free(bytes.data);
    int open_sides = 0;
    assert_true(mazepress_play_carving(project, 2, 10, count_open_sides, &open_sides, report));
    assert_int_equal(open_sides, 2 * (6 * 6 - 1));
    const char *refused[] = {"dxf", "bits", "preview", "doc"};
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++)
        assert_false(mazepress_export_maze(project, 0, refused[i], false, &bytes, report));
    assert_false(mazepress_export_maze(project, 4, "svg", false, &bytes, report));
}

static const char *refusal_of_page(MazepressProject *project, MazepressVolume volume, size_t index) {
    g_autoptr(MazepressReport) report = mazepress_report_new();
    assert_false(mazepress_page(project, volume, index, &(MazepressPage){0}, report));
    return told(report);
}

TEST(wrong_arguments_are_refused_with_their_cause) {
    g_autoptr(MazepressProject) book = make(BOOK);
    assert_has(refusal_of_page(book, MAZEPRESS_BOOK, 99), "no page at index 99");
    assert_has(refusal_of_page(book, MAZEPRESS_ANSWERS, 0), "answers: separate");
    assert_has(refusal_of_page(book, MAZEPRESS_COVER, 0), "cover: true");
    assert_has(refusal_of_page(book, (MazepressVolume)7, 0), "the volumes are");
    g_autoptr(MazepressProject) without_pages = make(BOOK "outputs: png\n");
    assert_has(refusal_of_page(without_pages, MAZEPRESS_BOOK, 0), "pdf, pages or preview");

    MazepressBytes bytes;
    assert_false(mazepress_export_maze(book, 99, "svg", false, &bytes, NULL));
    assert_null(bytes.data);
    assert_false(mazepress_export(book, "book.doc", &bytes, NULL));

    g_autoptr(MazepressReport) report = mazepress_report_new();
    assert_null(mazepress_open(&(MazepressOptions){.name = "book.yaml"}, report));
    assert_has(told(report), "the Host has no read_file");
    assert_null(mazepress_open(&(MazepressOptions){.purpose = (MazepressPurpose)99}, report));
    assert_has(told(report), "99 is not a MazepressPurpose");
}

TEST(keys_and_lists_are_data) {
    MazepressKey key;
    assert_true(mazepress_find_key("Braid", &key));
    assert_true(key.kind == MAZEPRESS_VALUE_WHOLE && key.most == 100 && key.may_be_in_entry);
    assert_true(mazepress_find_key("title", &key) && !key.may_be_in_entry);
    assert_false(mazepress_key(100000, &key));
    MazepressItem list;
    MazepressItem item;
    for (size_t i = 0; mazepress_list(NULL, i, &list); i++)
        assert_true(mazepress_list(list.name, 0, &item) && !mazepress_list(list.name, 100000, &item));
    for (size_t i = 0; mazepress_list("samples", i, &item); i++)
        assert_string_equal(mazepress_built_in_file(item.file),
                            read_file(text(SOURCE_ROOT "/%s", item.file)));
    assert_null(mazepress_built_in_file("samples/embed.c"));
}

TEST(the_commands_use_only_the_public_header) {
    const char *includes = succeed("cd " SOURCE_ROOT "/src && grep -h '#include \"' cli/* manifest/*").out;
    write_file("includes", includes);
    assert_has(includes, "base/report.h");
    assert_string_equal(shell("grep -vE '\"(cli|base|manifest)/' includes").out, "");
}

TEST(the_sample_builds_against_the_installed_library) {
    if (SANITIZED) /* its library cannot be loaded into a plain program */
        skip();
    succeed("cmake --install \"$(dirname " PROGRAM ")\" --prefix usr");
    const char *folder = succeed("dirname $(find $PWD/usr -name libmazepress.so) | tr -d '\\n'").out;
    const char *flags = text("-Wall -Wextra -pedantic -Werror $(PKG_CONFIG_PATH=%s/pkgconfig pkg-config "
                             "--cflags --libs mazepress)",
                             folder);
    succeed("cc -std=c99 " SOURCE_ROOT "/samples/embed.c %s -o embed", flags);
    assert_string_equal(succeed("LD_LIBRARY_PATH=%s ./embed > book.pdf", folder).err, "");
    assert_has(succeed("qpdf --check book.pdf && pdftotext book.pdf -").out, "Small");

    write_file("version.cc", "#include <mazepress.h>\nint main() { return !mazepress_version(); }\n");
    succeed("c++ version.cc %s -o version", flags);
    succeed("nm -D --defined-only %s/libmazepress.so > symbols && grep mazepress_open symbols", folder);
    assert_string_equal(shell("grep -v ' mazepress_' symbols").out, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(diagnostics_name_their_place_key_and_entry),
        IN_SCRATCH(entries_are_numbered_as_written_whatever_the_roster),
        IN_SCRATCH(pages_say_which_mazes_they_show),
        IN_SCRATCH(a_draft_of_a_page_has_its_true_mazes_and_makes_no_book),
        IN_SCRATCH(one_page_looks_as_it_does_in_the_pdf),
        IN_SCRATCH(each_export_is_the_file_that_the_command_writes),
        IN_SCRATCH(a_sink_gets_the_manifest_last_and_can_end_the_export),
        IN_SCRATCH(two_projects_do_not_disturb_each_other),
        IN_SCRATCH(a_cancelled_call_fails_and_can_be_made_again),
        IN_SCRATCH(a_book_at_fault_is_refused_every_time),
        IN_SCRATCH(wrong_arguments_are_refused_with_their_cause),
        IN_SCRATCH(a_suggested_seed_yields_to_the_configs),
        IN_SCRATCH(any_maze_of_a_book_can_be_had_alone),
        IN_SCRATCH(keys_and_lists_are_data),
        IN_SCRATCH(the_commands_use_only_the_public_header),
        IN_SCRATCH(the_sample_builds_against_the_installed_library),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
