/* What is past a limit must be refused before the work that it would take, which a cap on memory and on
 * processor time makes sure of. */
#include "support/program.h"

#define MEMORY_CAN_BE_CAPPED (!SANITIZED) /* AddressSanitizer reserves terabytes of addresses */

static void assert_limit(const char *making, const char *command, const char *message) {
    succeed("%s", making);
    assert_refused(text("%s mazepress %s", MEMORY_CAN_BE_CAPPED ? "ulimit -v 1000000 -t 5;" : "", command),
                   message);
}

static void assert_text_limits(const char *path, const char *command) {
    assert_limit(text("head -c 1048577 /dev/zero | tr '\\0' '#' > %s", path), command, "limit of 1 MiB");
    assert_limit(text("ln -sf /dev/zero %s", path), command, "limit of 1 MiB");
    assert_limit(text("rm %s; perl -e 'print q(a: ), q([) x 400000' > %s", path, path), command, "16 levels");
    assert_limit(text("perl -e 'print q( ) x $_, qq(a:\\n) for 0..1000' > %s", path), command, "16 levels");
    assert_limit(text("perl -e 'print qq(a0: &a0 x\\n); print qq(a$_: &a$_ [), (q(*a) . ($_ - 1) . q(, )) x "
                      "20, qq(]\\n) for 1..14' > %s",
                      path),
                 command, "limit of 1 MiB");
    assert_limit(text("echo 'a: &a [*a]' > %s", path), command, "alias");
}

TEST(a_config_or_a_template_is_small_and_shallow) {
    assert_text_limits("big.yaml", "build big.yaml");
    assert_text_limits("design.yaml", "maze --template design.yaml -o m.pdf");
}

TEST(a_theme_is_small_and_has_few_of_each_thing) {
    static const char COMMAND[] = "maze --theme own.yaml -o m.pdf";
    static const char *const CASES[][2] = {
        {"seekers: {@{[map qq(s$_: a,), 1..65]}}, goals: {key: a}", "from 1 to 64 seekers"},
        {"seekers: {bee: a}, goals: {@{[map qq(g$_: a,), 1..65]}}", "from 1 to 64 goals"},
        {"seekers: {bee: a}, goals: {key: a}, scenery: {sky: [@{[(q(bee,)) x 65]}]}", "64"},
        {"seekers: {bee: a}, goals: {key: a}, settings: [@{[(q({},)) x 65]}]", "limit of 64 settings"},
        {"seekers: {bee: @{[q(a) x 201]}}, goals: {key: a}", "limit of 200 characters"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_limit(text("perl -e 'print qq({%s})' > own.yaml", CASES[i][0]), COMMAND, CASES[i][1]);
    assert_text_limits("own.yaml", COMMAND);
}

TEST(rows_are_counted_before_they_are_made) {
    static const char *const CASES[][2] = {
        {"(echo size; seq 1000 11000) > list.csv", "limit of 10,000 rows"},
        {"(echo seed,count; seq -f %g,11 10000) > list.csv", "limit of 100,000 mazes"},
        {"truncate -s 9M list.csv", "limit of 8 MiB"},
        {"perl -e 'print qq(page-before\n), q([) x 100000' > list.csv", "16 levels"},
    };
    write_file("book.yaml", "rows: list.csv\noutputs: json\n");
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_limit(CASES[i][0], "build book.yaml", CASES[i][1]);
}

TEST(cells_mazes_and_pages_are_counted_first) {
    static const char *const CASES[][2] = {
        {"maze --size 10001x10000 --stats", "100 million"},
        {"maze --size 2000000000x2000000000 --stats", "limit"},
        {"maze --grid hex --size 2001x2000 --stats", "4 million"},
        {"maze --grid circle --size 100000 --stats", "limit"},
        {"maze --algorithm eller --size 1000001xendless", "1 million"},
        {"maze --size 5000 --laser outlines -o m.svg", "100000 cells"},
        {"maze --size 2000 -o m.stl", "2,500 cells"},
        {"maze --size 50 --width 2100mm -o m.stl", "2,000 mm"},
        {"maze --puzzle floors --floors 5 --stats", "2 to 4"},
        {"maze --puzzle floors --floors 4 --size 2000 --stats", "10,000 cells"},
        {"maze --puzzle keys --size 101x100 --stats", "10,000 cells"},
        {"maze --puzzle collect --grid voronoi --size 2000 --stats", "10,000 cells"},
        {"maze --puzzle jumps --size 13 --stats", "12"},
        {"maze --size 1001 --photo sun -o m.png", "1,000,000 cells"},
        {"build book.yaml --count 100001", "100000"},
        {"build book.yaml --mazes '[{count: 60000}, {count: 60000}]' --outputs json", "100,000 mazes"},
        {"build book.yaml --count 30001", "30,000"},
        {"build book.yaml --count 16000 --answers-per-page 1", "30,000"},
        {"build book.yaml --count 11000 --answers-per-page 1 --single-sided", "30,000"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_limit("echo 'size: 100' > book.yaml", CASES[i][0], CASES[i][1]);
}

TEST(pictures_and_lists_are_measured_before_they_are_read) {
    assert_limit("truncate -s 65M big.png", "maze --shape big.png --stats", "64 MiB");
    assert_limit("truncate -s 65M big.svg", "maze --start-image big.svg -o m.svg", "64 MiB");
    assert_limit("perl -MCompress::Zlib -e 'sub chunk { print pack(q(N), length($_[0]) - 4), $_[0], "
                 "pack(q(N), crc32($_[0])) }"
                 "print qq(\\x89PNG\\r\\n\\x1a\\n); chunk(q(IHDR) . pack(q(NNC5), 10001, 10000, 1));"
                 "chunk(q(IDAT) . compress(qq(\\0) x 12520000)); chunk(q(IEND))' > wide.png",
                 "maze --shape wide.png --stats", "100 megapixels");
    assert_limit("truncate -s 129M old.json; echo 'same-mazes-as: old.json' > book.yaml", "build book.yaml",
                 "128 MiB");
    assert_limit("seq -f 'Pupil %g' 10001 > class.txt; echo 'roster: class.txt' > book.yaml",
                 "build book.yaml", "10,000 rows");
    assert_limit("seq -f 'q%g,a,b,c' 10002 > sums.csv",
                 "maze --lesson questions --questions sums.csv -o m.svg", "10,000 rows");
}

TEST(running_out_of_memory_is_a_message) {
    static const char *const COMMANDS[] = {"maze --size 10000 --stats",
                                           "maze --size 9000 --algorithm kruskal --ends none --stats",
                                           "maze --size 1999 --grid hex --stats",
                                           "maze --size 4000 -o m.svg",
                                           "maze --size 3000 --solution -o m.json",
                                           "maze --size 550 --grid circle --laser lines -o m.dxf",
                                           "build book.yaml"};
    if (!MEMORY_CAN_BE_CAPPED)
        skip();
    write_file("book.yaml", "size: 3000\ncount: 60\noutputs: json\n");
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        Run run = shell("ulimit -v 200000; mazepress %s", COMMANDS[i]);
        assert_that(run.status == 1 && strstr(run.err, "out of memory"), "`%s` gave %d: %s", COMMANDS[i],
                    run.status, run.err);
        assert_false(exists("out/book/manifest.json") || exists("m.svg"));
    }
}

TEST(memory_that_runs_out_inside_a_library_is_a_message_too) {
    if (!MEMORY_CAN_BE_CAPPED)
        skip();
    write_file("book.yaml", "title: Tight\ncount: 2\nsize: 5\ndpi: 100\n");
    for (int kibibytes = 4000; kibibytes < 40000; kibibytes += 1500) {
        Run run = shell("ulimit -d %d; mazepress build book.yaml --jobs 64", kibibytes);
        assert_that(run.status == 0 || (run.status == 1 && strstr(run.err, "memory")), "%d KiB gave %d: %s",
                    kibibytes, run.status, run.err);
    }
}

TEST(a_flood_of_faults_is_cut_short) {
    assert_limit("seq -f 'key%g: 1' 30000 > book.yaml", "check book.yaml", "and 29950 more");
    assert_limit("(echo mazes:; seq -f '- key%g: 1' 30000) > book.yaml", "check book.yaml", "and 2995");
}

TEST(a_slow_walk_is_told_of_before_it_begins) {
    write_file("book.yaml", "algorithm: aldous-broder\nsize: 3x600000\noutputs: txt\n");
    static const char *const COMMANDS[] = {"maze --algorithm wilson --size 3x600000", "build book.yaml"};
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
        succeed("rm -f told; mazepress %s 2>told & until test -s told; do sleep 0.01; done; kill -KILL $!; "
                "grep 'billion steps' told",
                COMMANDS[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_config_or_a_template_is_small_and_shallow),
        IN_SCRATCH(a_theme_is_small_and_has_few_of_each_thing),
        IN_SCRATCH(rows_are_counted_before_they_are_made),
        IN_SCRATCH(cells_mazes_and_pages_are_counted_first),
        IN_SCRATCH(pictures_and_lists_are_measured_before_they_are_read),
        IN_SCRATCH(running_out_of_memory_is_a_message),
        IN_SCRATCH(memory_that_runs_out_inside_a_library_is_a_message_too),
        IN_SCRATCH(a_flood_of_faults_is_cut_short),
        IN_SCRATCH(a_slow_walk_is_told_of_before_it_begins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
