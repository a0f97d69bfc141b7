#include "config/keys.h"
#include "kinds/table.h"
#include "maze/id.h"
#include "maze/make.h"
#include "support/program.h"

static void assert_are_keys(const char *list) {
    g_auto(GStrv) names = g_strsplit(list ? list : "", "|", -1);
    for (char **name = names; *name; name++)
        assert_that(field_find(KEYS, *name), "%s is no key", *name);
}

TEST(each_row_has_what_it_needs_and_declares_real_keys) {
    for (const PuzzleKind *const *row = KINDS; *row; row++) {
        const PuzzleKind *kind = *row;
        assert_true(kind->label && kind->description && kind->chosen_by);
        assert_true(kind->keep && kind->prove && kind->artist);
        assert_non_null(kind->make[kind_revision(kind, REVISION_COUNT - 1)]);
        assert_are_keys(kind->keys);
        succeed("test -z \"$(grep -L '^%s-rule:' " SOURCE_ROOT "/templates/languages/*.yaml)\"", kind->label);
    }
    for (int i = 0; i < ALGORITHM_COUNT; i++)
        assert_are_keys(ALGORITHMS[i].keys);
    assert_are_keys(ID_KEYS "|" FIGURE_KEYS "|" SCALE_KEYS "|" WORDING_KEYS);
}

TEST(nothing_outside_the_kinds_tests_for_one) {
    const char *found = shell("cd " SOURCE_ROOT "/src && grep -rnE "
                              "'\\b(KIND_[A-Z]+|GRID_BLOCK)\\b|(if .|&& |\\|\\| "
                              "|!)[a-z>.-]*recipe(->|\\.)(lesson|picture)\\b' . "
                              "| grep -vE '^./(kinds/|grid/kinds\\.)'")
                            .out;
    assert_string_equal(found, "");
    assert_has(succeed("grep -rl GRID_BLOCK " SOURCE_ROOT "/src/kinds").out, "blocks.c");
}

static Maze *make_by_wilson(const Recipe *recipe, Grid *grid, Report *report) {
    Recipe other = *recipe;
    other.algorithm = WILSON;
    return maze_make(&other, grid, report);
}

static Recipe small_recipe(int revision) {
    Recipe recipe = DEFAULT_RECIPE;
    recipe.revision = revision;
    recipe.columns = 9;
    recipe.rows = 7;
    return recipe;
}

static bool have_same_walls(const Maze *one, const Maze *other) {
    return memcmp(one->open, other->open, one->grid->cell_count) == 0;
}

TEST(a_retired_maker_still_makes_the_ids_of_its_revision) {
    PuzzleKind revised = *kind_of(&DEFAULT_RECIPE);
    revised.make[1] = make_by_wilson;
    g_auto(Report) report = {0};
    g_autoptr(Grid) grid = grid_rectangle(9, 7);
    Maze *mazes[2];
    for (int revision = 0; revision < 2; revision++) {
        Recipe written = small_recipe(revision);
        Recipe read;
        assert_null(id_parse(id_of(&written).text, &read));
        read.kind = &revised;
        mazes[revision] = puzzle_make(&read, grid, &report);
    }
    Recipe released = small_recipe(0);
    g_autoptr(Maze) old = maze_make(&released, grid, &report);
    g_autoptr(Maze) new = make_by_wilson(&released, grid, &report);
    assert_false(have_same_walls(old, new));
    assert_true(have_same_walls(mazes[0], old));
    assert_true(have_same_walls(mazes[1], new));
    maze_free(mazes[0]);
    maze_free(mazes[1]);
}

/* Otherwise one maze would have two IDs, and `avoid` would miss it. */
TEST(an_id_has_the_earliest_revision_that_makes_its_maze) {
    Recipe recipe = small_recipe(1);
    assert_refused(text("mazepress maze --id %s", id_of(&recipe).text), "later release");
    recipe_normalize(&recipe);
    assert_int_equal(recipe.revision, 0);

    recipe = small_recipe(REVISION_COUNT);
    assert_refused(text("mazepress maze --id %s", id_of(&recipe).text), "later release");
}

TEST(two_kinds_at_once_are_refused_unless_a_row_joins_them) {
    assert_refused("mazepress maze --lesson message --text Hi --grid block -o a.svg",
                   "cannot also be a block maze");
    assert_refused("mazepress maze --lesson message --text Hi --picture heart -o a.svg",
                   "cannot also be a picture");
    succeed("mazepress maze --picture heart --grid block -o a.bits");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(each_row_has_what_it_needs_and_declares_real_keys),
        IN_SCRATCH(nothing_outside_the_kinds_tests_for_one),
        IN_SCRATCH(a_retired_maker_still_makes_the_ids_of_its_revision),
        IN_SCRATCH(an_id_has_the_earliest_revision_that_makes_its_maze),
        IN_SCRATCH(two_kinds_at_once_are_refused_unless_a_row_joins_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
