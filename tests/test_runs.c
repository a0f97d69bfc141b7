#include "manifest/manifest.h"
#include "support/program.h"

#define SMALL "seed: 1\nsize: 6\ncount: 3\ndpi: 50\n"

TEST(the_bytes_do_not_depend_on_the_jobs) {
    write_file("book.yaml", "seed: 4\ntitle: Same\nmarkers: labels\ndpi: 40\noutputs: [pdf, svg, png, "
                            "json]\nmazes: [{size: 25, count: 9}, {size: 3, count: 20}]\n");
    succeed("mazepress build book.yaml --jobs 1 --out one && mazepress build book.yaml --jobs 7 --out seven "
            "&& diff -r one seven");
}

TEST(editing_an_entry_leaves_the_others_as_they_were) {
    build_config("seed: 9\noutputs: json\nmazes: [{size: 5, count: 2}, {size: 6}, {size: 5}]\n");
    const char *ids[] = {manifest_id(1), manifest_id(2), manifest_id(3), manifest_id(4)};
    assert_string_not_equal(ids[0], ids[3]);
    build_config("seed: 9\noutputs: json\nmazes: [{size: 6, section: New, wall-color: red}, {size: 7}, "
                 "{size: 5, count: 3}, {size: 5}]\n");
    assert_string_equal(manifest_id(1), ids[2]);
    assert_string_equal(manifest_id(3), ids[0]);
    assert_string_equal(manifest_id(4), ids[1]);
    assert_string_equal(manifest_id(6), ids[3]);
}

TEST(without_a_seed_the_manifests_is_kept) {
    assert_has(build_config("size: 9\noutputs: json\n").out, "newly drawn");
    const char *first = manifest_id(1);
    assert_has(succeed("mazepress build book.yaml").out, "kept from");
    assert_string_equal(manifest_id(1), first);
    assert_has(succeed("mazepress build book.yaml --seed new").out, "newly drawn");
    assert_string_not_equal(manifest_id(1), first);
}

TEST(only_files_of_vanished_mazes_are_removed) {
    build_config(SMALL);
    write_file("out/book/mazes/notes.txt", "mine");
    succeed("mazepress build book.yaml --outputs png");
    assert_true(exists("out/book/book.pdf") && exists("out/book/mazes/003.svg"));
    assert_non_null(json_at(manifest_maze(1), "page"));
    succeed("mazepress build book.yaml --outputs png --count 2");
    assert_true(exists("out/book/mazes/002.svg") && exists("out/book/mazes/notes.txt"));
    assert_true(!exists("out/book/book.pdf") && !exists("out/book/mazes/003.svg") &&
                !exists("out/book/mazes/003.png"));
}

TEST(a_cover_or_answers_that_outlive_their_book_are_told_of) {
    build_config("seed: 1\nsize: 5\noutputs: pdf\ncover: true\nanswers: separate\n");
    assert_lacks(succeed("mazepress build book.yaml --outputs json").err, "earlier run");
    const char *told = succeed("mazepress build book.yaml --cover=false --answers end").err;
    assert_has(told, "cover.pdf is from an earlier run");
    assert_has(told, "answers.pdf is from an earlier run");
}

TEST(a_link_is_written_through) {
    succeed("touch real.svg; ln -s real.svg link.svg; mazepress maze --size 3 -o link.svg; test -L link.svg");
    assert_has(read_file("real.svg"), "<svg");
}

TEST(whatever_a_manifest_held_can_be_written_and_read_again) {
    static const char HELD[] =
        "{\"format\": 1, \"seed\": 7, \"files\": [\"\\\"\\\\\"], \"mazes\": [{\"id\": \"\\\"\\\\\"}]}";
    g_auto(Report) report = {0};
    g_autoptr(GBytes) bytes = g_bytes_new_static(HELD, strlen(HELD));
    g_autoptr(Manifest) first = manifest_parse(bytes, "first", (Place){0}, &report);
    g_autoptr(GBytes) written = manifest_encode(first);
    g_autoptr(Manifest) again = manifest_parse(written, "again", (Place){0}, &report);
    assert_non_null(again);
    assert_int_equal(again->edition, 1);
    assert_string_equal(manifest_record(again, 0)->id, "\"\\");
    assert_string_equal(again->files->pdata[0], "\"\\");
}

TEST(a_manifest_cannot_make_us_delete_outside_the_folder) {
    build_config(SMALL);
    succeed("mkdir away && touch out/a away/b c && ln -s ../../away out/book/link");
    g_autofree char *here = g_get_current_dir();
    write_file("out/book/manifest.json",
               text("{\"format\": 1, \"seed\": 1, \"mazes\": [{\"id\": \"X\"}], \"files\": [\"../a\", "
                    "\"link/b\", \"mazes/../../a\", \"%s/c\"]}",
                    here));
    succeed("mazepress build book.yaml");
    assert_true(exists("out/a") && exists("away/b") && exists("c"));
}

static void assert_fails_and_changes_nothing(const char *command, int status, const char *message) {
    const char *before = folder_digest("out/book");
    Run run = shell("%s", command);
    assert_that(run.status == status, "`%s` gave %d: %s", command, run.status, run.err);
    assert_has(run.err, message);
    assert_string_equal(folder_digest("out/book"), before);
}

TEST(a_run_that_fails_loses_nothing) {
    build_config(SMALL);
    assert_fails_and_changes_nothing("mazepress build book.yaml --seed 2 --size 300", 2, "too small");
    /* A limit on a file's size fails a write as a full disk does. */
    assert_fails_and_changes_nothing("ulimit -f 4; mazepress build book.yaml --seed 2", 1,
                                     "cannot write \"out/book/book.pdf\"");
    assert_fails_and_changes_nothing("flock out/book mazepress build book.yaml --seed 2", 1, "another run");
    succeed("mkdir out/book/mazes/004.svg"); /* met halfway through moving the files into place */
    assert_fails_and_changes_nothing("mazepress build book.yaml --seed 2 --count 4", 1, "004.svg");
    assert_fails_and_changes_nothing("mazepress build book.yaml --out book.yaml/inside", 1, "cannot write");
    assert_fails_and_changes_nothing("mazepress maze --format svg -o /dev/full", 1, "No space left");
    assert_fails_and_changes_nothing("mazepress maze > /dev/full", 1, "standard output");
}

#define STOPPED_IN_MID_RUN(signal)                                                                           \
    "mazepress build book.yaml --seed 2 --count 5000 --outputs png & "                                       \
    "until [ -e out/book/.mazepress-staging/new-mazes+002.png ]; do sleep 0.01; done; kill -" signal         \
    " $!; wait $!"

TEST(an_interrupted_run_loses_nothing) {
    build_config(SMALL);
    const char *before = folder_digest("out/book");
    assert_fails_and_changes_nothing(STOPPED_IN_MID_RUN("INT"), 1, "Stopping.");
    assert_fails_and_changes_nothing(STOPPED_IN_MID_RUN("HUP"), 1, "interrupted");
    assert_int_equal(shell(STOPPED_IN_MID_RUN("KILL")).status, 137);
    assert_true(exists("out/book/mazes/003.svg") && !exists("out/book/mazes/004.png"));
    succeed("mazepress build book.yaml");
    assert_string_equal(folder_digest("out/book"), before);
}

TEST(a_kill_at_any_rename_is_undone_by_the_next_run) {
    if (shell("strace -o /dev/null true").status != 0)
        skip(); /* where processes may not be traced */
    build_config("seed: 1\nsize: 4\ncount: 3\noutputs: [json]\n");
    const char *before = folder_digest("out/book");
    int kills = 0;
    while (shell("ASAN_OPTIONS=detect_leaks=0 strace -o /dev/null -e "
                 "inject=/^renameat:signal=KILL:when=%d " PROGRAM
                 " build book.yaml --seed 2 --count 2 --outputs json,txt",
                 kills + 1)
               .status == 137) {
        kills++;
        assert_int_equal(shell("ulimit -f 0; mazepress build book.yaml").status, 1);
        assert_string_equal(folder_digest("out/book"), before);
    }
    assert_true(kills >= 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_bytes_do_not_depend_on_the_jobs),
        IN_SCRATCH(editing_an_entry_leaves_the_others_as_they_were),
        IN_SCRATCH(without_a_seed_the_manifests_is_kept),
        IN_SCRATCH(only_files_of_vanished_mazes_are_removed),
        IN_SCRATCH(a_manifest_cannot_make_us_delete_outside_the_folder),
        IN_SCRATCH(a_run_that_fails_loses_nothing),
        IN_SCRATCH(an_interrupted_run_loses_nothing),
        IN_SCRATCH(a_kill_at_any_rename_is_undone_by_the_next_run),
        IN_SCRATCH(whatever_a_manifest_held_can_be_written_and_read_again),
        IN_SCRATCH(a_cover_or_answers_that_outlive_their_book_are_told_of),
        IN_SCRATCH(a_link_is_written_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
