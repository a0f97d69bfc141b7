#include "maze/id.h"
#include "support/graph.h"

#define PICK(random, ...)                                                                                    \
    ((const char *[]){                                                                                       \
        __VA_ARGS__})[random_below(random, sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *))]

static const char *random_flags(Random *random) {
    const char *flags = text("--seed %u", random_bits(random, 30));
    if (random_chance(random, 8))
        return text("%s --picture %s", flags, PICK(random, "heart", "fish --grid block"));
    const char *grid = PICK(random, "square", "square", "hex", "triangle", "circle", "octagon", "brick",
                            "pentagon", "voronoi", "block");
    flags = text("%s --grid %s --algorithm %s", flags, grid,
                 PICK(random, "hunt-kill --hunt-scan random --hunt-rate 9", "hunt-kill --hunt-scan columns",
                      "dfs", "eller --eller-order shuffled --eller-join 30 --eller-descend 70", "eller",
                      "kruskal", "prim", "true-prim", "wilson", "aldous-broder", "division", "sidewinder",
                      "binary-tree", "growing-tree --growing-mix oldest,random"));
    const char *extra = grid[1] == 'l'
                            ? PICK(random, "", "--pillars open")
                            : PICK(random, "", "", "--shape heart", "--weave 40", "--shape car --weave 90");
    flags = text("%s %s %s", flags, extra, PICK(random, "", "", "--braid 30"));
    return text("%s %s", flags,
                PICK(random, "", "--ends none", "--ends farthest", "--start 7 --ends random",
                     "--difficulty easy", "--difficulty 133", "--ends center --difficulty medium"));
}

TEST(every_kind_of_maze_is_rebuilt_from_its_id_alone) {
    Random random = random_stream(2, 0);
    for (int trial = 0; trial < 80; trial++) {
        succeed("mazepress maze %s -o made.json", random_flags(&random));
        g_autofree char *id = g_ascii_strdown(json_at(read_json("made.json"), "id")->valuestring, -1);
        succeed("mazepress maze --id %s -o rebuilt.json && cmp made.json rebuilt.json", id);
    }
}

TEST(an_entry_can_be_a_maze_from_a_ramp_of_another_book) {
    build_config("difficulty: 100..120\ncount: 30\noutputs: json\n");
    const char *original = read_file("out/book/mazes/017.json");
    build_config(
        text("outputs: [json, pdf]\nsize: 5\ncount: 2\nmazes: [{section: A}, {id: %s}]\n", manifest_id(17)));
    assert_string_equal(read_file("out/book/mazes/003.json"), original);
    assert_false(exists("out/book/mazes/004.json"));
    assert_config_refused(text("mazes: [{id: %s}, {id: %s}]\n", manifest_id(3), manifest_id(3)),
                          "in the run already");
}

TEST(a_maze_from_the_users_own_input_asks_for_it) {
    succeed("mazepress maze --shape-text Hi -o made.json");
    const char *id = json_at(read_json("made.json"), "id")->valuestring;
    assert_refused(text("mazepress maze --id %s -o m.json", id), "needs it again");
    assert_refused(text("mazepress maze --id %s --shape-text Ho -o m.json", id), "is not the one");
    assert_lacks(succeed("mazepress maze --id %s --shape-text Hi -o m.json && cmp m.json made.json", id).err,
                 "warning");
}

TEST(an_ordinary_id_is_short_and_forgives_look_alikes) {
    Recipe recipe = recipe_of(WILSON, 30, 40, 0), read;
    recipe.level = 4;
    Id id = id_of(&recipe);
    assert_true(strlen(id.text) <= 16);
    assert_null(strpbrk(id.text, "ILOU"));
    assert_null(id_parse(g_strdelimit(g_strdelimit(id.text, "0", 'o'), "1", 'l'), &read));
    assert_string_equal(id_of(&read).text, id_of(&recipe).text);
}

TEST(every_slip_of_one_character_is_refused) {
    Recipe recipe = recipe_of(ELLER, 30, 40, 123456789), read;
    const Id right = id_of(&recipe);
    for (size_t at = 0; right.text[at]; at++) {
        for (const char *other = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"; *other; other++) {
            Id wrong = right;
            wrong.text[at] = *other;
            assert_true(*other == right.text[at] || id_parse(wrong.text, &read));
        }
        assert_non_null(id_parse(text("%.*s%s", (int)at, right.text, right.text + at + 1), &read));
        if (right.text[at + 1] && right.text[at + 1] != right.text[at])
            assert_non_null(id_parse(text("%.*s%c%c%s", (int)at, right.text, right.text[at + 1],
                                          right.text[at], right.text + at + 2),
                                     &read));
    }
    assert_refused(text("mazepress maze --id %sX", right.text), "is not a maze's ID");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_kind_of_maze_is_rebuilt_from_its_id_alone),
        IN_SCRATCH(an_entry_can_be_a_maze_from_a_ramp_of_another_book),
        IN_SCRATCH(a_maze_from_the_users_own_input_asks_for_it),
        IN_SCRATCH(an_ordinary_id_is_short_and_forgives_look_alikes),
        IN_SCRATCH(every_slip_of_one_character_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
