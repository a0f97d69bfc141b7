#include "output/text.h"
#include "puzzle/kind.h"
#include "support/drawn_text.h"
#include "support/ink.h"

TEST(text_reads_back_as_the_maze) {
    static const struct {
        const char *flags;
        int gates;
    } CASES[] = {{"", 2},
                 {"--ends none", 0},
                 {"--ends center", 1},
                 {"--start 1,3 --finish 9,4", 2},
                 {"--start 2,2 --finish 5,5", 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        bool solved = i != 1;
        succeed("mazepress maze --size 9x7 --seed 3 %s %s -o m.txt -o m.json", CASES[i].flags,
                solved ? "--solution" : "");
        int gates, marked;
        g_auto(Graph) drawn = graph_of_text(read_file("m.txt"), &gates, &marked),
                      stated = graph_of_json(read_json("m.json"));
        assert_perfect(&drawn, CASES[i].flags);
        assert_int_equal(gates, CASES[i].gates);
        assert_int_equal(marked, cJSON_GetArraySize(json_at(read_json("m.json"), "solution")));
        for (guint pair = 0; pair < stated.pairs->len; pair += 2)
            assert_true(graph_joins(&drawn, g_array_index(stated.pairs, int, pair),
                                    g_array_index(stated.pairs, int, pair + 1)));
    }
    assert_lacks(succeed("mazepress maze").out, "*");
}

static bool is_perfect(const char *bits) {
    g_auto(Graph) graph = graph_of_bits(bits);
    return graph_pieces(&graph) == 1 && graph_loops(&graph) == 0;
}

static int walls_to_spare(char *bits) {
    int count = 0;
    for (char *block = bits; (block = strchr(block, '1')); *block++ = '1') {
        *block = '0';
        count += is_perfect(bits);
    }
    return count;
}

TEST(block_mazes_of_every_size_meet_all_three_conditions) {
    int spare_with_pillars = 0;
    for (int size = 0; size < 400; size++)
        for (int pillars = PILLARS_KEEP; pillars <= PILLARS_OPEN; pillars++) {
            Recipe recipe = recipe_of(size % ALGORITHM_COUNT, size % 20 + 1, size / 20 + 1, size);
            recipe.grid = GRID_BLOCK;
            recipe.pillars = pillars;
            g_autoptr(Maze) maze = make_maze(recipe);
            GString *written = g_string_new(NULL);
            maze->recipe.kind->append_bits(maze, written);
            g_autoptr(GBytes) bytes = g_string_free_to_bytes(written);
            g_autofree char *bits = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
            assert_int_equal(strlen(bits), (recipe.columns + 1) * recipe.rows);
            assert_that(is_perfect(bits), "not perfect:\n%s", bits);
            if (pillars == PILLARS_OPEN)
                assert_that(walls_to_spare(bits) == 0, "a wall could be opened:\n%s", bits);
            else
                spare_with_pillars += walls_to_spare(bits);
        }
    assert_true(spare_with_pillars > 0);
}

TEST(a_block_maze_is_the_same_in_every_format) {
    succeed("mazepress maze --grid block --size 12x9 --pillars open --ends none --cell-size 2mm --dpi 127 -o "
            "m.bits -o m.txt -o m.png -o m.json");
    const char *bits = read_file("m.bits"), *drawn = read_file("m.txt");
    g_autoptr(Ink) ink = ink_read("m.png", 1, 0);
    Box frame = ink_bounds(ink, is_dark);
    assert_near(box_width(frame), 140, 1);
    for (int y = 0; y < 9; y++) {
        assert_memory_equal(cJSON_GetArrayItem(json_at(read_json("m.json"), "blocks"), y)->valuestring,
                            bits + 13 * y, 12);
        for (int x = 0; x < 12; x++) {
            assert_int_equal(drawn[(y + 1) * 29 + 2 * x + 2] == '#', bits[13 * y + x] == '1');
            assert_int_equal(ink_at(ink, (Point){frame.left + 15 + 10 * x, frame.top + 15 + 10 * y}, is_dark),
                             bits[13 * y + x] == '1');
        }
    }
    assert_refused("mazepress maze --format bits", "need grid: block");
    assert_refused("mazepress maze --grid block --start 2,1", "may be a wall");
}

TEST(a_block_mazes_gates_open_through_its_frame) {
    static const char *const SIZES[] = {"11x11", "12x12", "12x12 --start 1,3 --finish 11,5"};
    for (size_t i = 0; i < G_N_ELEMENTS(SIZES); i++) {
        succeed("mazepress maze --grid block --size %s --seed 1 --solution --dpi 100 -o m.png", SIZES[i]);
        g_autoptr(Ink) ink = ink_read("m.png", 1, 0);
        assert_int_equal(ink_patches(ink, is_red, 1, NULL), 1);
        assert_int_equal(ink_patches(ink, is_light, 4, NULL), 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(text_reads_back_as_the_maze),
        IN_SCRATCH(block_mazes_of_every_size_meet_all_three_conditions),
        IN_SCRATCH(a_block_maze_is_the_same_in_every_format),
        IN_SCRATCH(a_block_mazes_gates_open_through_its_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
