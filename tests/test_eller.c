#include "carve/eller.h"
#include "maze/prove.h"
#include "support/drawn_text.h"

TEST(a_streamed_maze_is_perfect_and_equals_the_whole_one) {
    static const char *const CASES[] = {"1x1",
                                        "1x9",
                                        "9x1",
                                        "2x2",
                                        "31x9",
                                        "32x9",
                                        "33x9",
                                        "64x9",
                                        "65x9",
                                        "5000x6",
                                        "40x40 --ends corners",
                                        "40x40 --eller-order shuffled --eller-join 90 --eller-descend 5",
                                        "40x40 --eller-join 100 --eller-descend 1",
                                        "40x40 --eller-join 0 --eller-descend 100"};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const char *maze = text("mazepress maze --algorithm eller --seed %zu --size %s", i, CASES[i]);
        const char *streamed = succeed("%s -o - && %s -o whole.txt", maze, maze).out;
        int gates, marked;
        g_auto(Graph) graph = graph_of_text(streamed, &gates, &marked);
        assert_perfect(&graph, CASES[i]);
        assert_int_equal(gates, 2);
        assert_string_equal(streamed, read_file("whole.txt"));
    }
}

TEST(a_stream_has_no_end_and_stops_quietly) {
    static const char *const ROWS[] = {"endless", "99999999999"};
    for (int i = 0; i < 2; i++) {
        Run run = succeed("mazepress maze --algorithm eller --size 1000x%s | head -n 5000 | wc -l", ROWS[i]);
        assert_string_equal(run.out, "5000\n");
        assert_string_equal(run.err, "");
    }
    assert_refused("mazepress maze --algorithm eller --size 1000001x2", "limit of 1 million");
    assert_refused("mazepress maze --algorithm eller --size 1000x1000000 --solution", "limit of 100 million");
}

static long peak_kilobytes(int rows) {
    return atol(
        succeed("/usr/bin/time -f %%M mazepress maze --algorithm eller --size 1000x%d -o - >/dev/null", rows)
            .err);
}

TEST(a_streams_memory_does_not_grow_with_its_rows) {
    long few = peak_kilobytes(1000), many = peak_kilobytes(20000);
    assert_true(few > 0);
    assert_between(many, 0.9 * (double)few, 1.1 * (double)few);
}

TEST(a_set_descends_at_a_uniform_nonempty_subset) {
    enum { MEMBERS = 5, SUBSETS = (1 << MEMBERS) - 1, EACH = 1000 };
    CarveOptions one_set = DEFAULT_CARVE_OPTIONS;
    one_set.eller_join = 100;
    int counts[SUBSETS + 1] = {0};
    for (uint64_t seed = 0; seed < SUBSETS * EACH; seed++) {
        g_auto(EllerRows) rows = eller_rows_new(MEMBERS, &one_set, random_stream(seed, 0));
        uint8_t open[MEMBERS];
        eller_rows_next(&rows, false, open);
        int subset = 0;
        for (int x = 0; x < MEMBERS; x++)
            subset |= (open[x] >> SOUTH & 1) << x;
        counts[subset]++;
    }
    double chi_square = 0;
    for (int subset = 1; subset <= SUBSETS; subset++)
        chi_square += pow(counts[subset] - EACH, 2) / EACH;
    assert_int_equal(counts[0], 0);
    assert_true(chi_square < 67); /* 30 degrees of freedom, one chance in 10,000 */
}

TEST(every_member_of_a_wide_set_can_descend) {
    enum { MEMBERS = 5000, TRIALS = 200 };
    CarveOptions one_set = DEFAULT_CARVE_OPTIONS;
    one_set.eller_join = 100;
    static int descents[MEMBERS];
    static uint8_t open[MEMBERS];
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        g_auto(EllerRows) rows = eller_rows_new(MEMBERS, &one_set, random_stream(seed, 0));
        eller_rows_next(&rows, false, open);
        for (int x = 0; x < MEMBERS; x++)
            descents[x] += open[x] >> SOUTH & 1;
    }
    for (int x = 0; x < MEMBERS; x++)
        assert_between(descents[x], 60, 140);
}

static const char *flaw_of(const uint8_t *first, const uint8_t *second) {
    g_auto(RowProof) proof = row_proof_new(2);
    const char *flaw = row_proof_add(&proof, first, false);
    return flaw ? flaw : row_proof_add(&proof, second, true);
}

TEST(the_row_proof_rejects_broken_rows) {
    enum { N = SIDE(NORTH), E = SIDE(EAST), S = SIDE(SOUTH), W = SIDE(WEST) };
    assert_null(flaw_of((uint8_t[]){S, S}, (uint8_t[]){N | E, N | W}));
    assert_has(flaw_of((uint8_t[]){S | E, S | W}, (uint8_t[]){N | E, N | W}), "loop");
    assert_has(flaw_of((uint8_t[]){S, 0}, (uint8_t[]){N | E, W}), "reached");
    assert_has(flaw_of((uint8_t[]){S, S}, (uint8_t[]){N, N}), "reached");
    assert_has(flaw_of((uint8_t[]){S, S}, (uint8_t[]){E, N | W}), "one side");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_streamed_maze_is_perfect_and_equals_the_whole_one),
        IN_SCRATCH(a_stream_has_no_end_and_stops_quietly),
        IN_SCRATCH(a_streams_memory_does_not_grow_with_its_rows),
        IN_SCRATCH(a_set_descends_at_a_uniform_nonempty_subset),
        IN_SCRATCH(every_member_of_a_wide_set_can_descend),
        IN_SCRATCH(the_row_proof_rejects_broken_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
