#include "base/spelling.h"
#include "grid/outline.h"
#include "kinds/table.h"
#include "puzzle/sizing.h"
#include "support/graph.h"
#include "support/ink.h"

static int shape_count(void) {
    int count = 0;
    while (shape_choices(count))
        count++;
    return count;
}

static void set_shape(Recipe *recipe, const Shape *shape, int64_t extra_cells) {
    recipe->shape = shape->number;
    recipe->silhouette = shape;
    recipe_normalize(recipe);
    recipe_fit_cells(recipe, MAX(60, recipe_least_cells(recipe)) + extra_cells, 100);
}

TEST(every_algorithm_is_perfect_on_every_grid_with_shapes_and_weave) {
    Random random = random_stream(4, 0);
    for (int grid = 0; grid < GRID_BLOCK; grid++)
        for (int trial = 0; trial < 8; trial++) {
            Recipe recipe =
                recipe_of(0, 2 + (int)random_below(&random, 14), 1 + (int)random_below(&random, 14), 0);
            g_autoptr(Shape) shape =
                shape_built_in(FIRST_BUILT_IN_SHAPE + (int)random_below(&random, (uint32_t)shape_count()));
            recipe.grid = grid;
            recipe.rows = grid == GRID_CIRCLE ? recipe.columns : recipe.rows;
            recipe.weave = trial & 1 ? 1 + (int)random_below(&random, 100) : 0;
            if (trial & 2)
                set_shape(&recipe, shape, random_below(&random, 300));
            g_auto(Report) report = {0};
            g_autoptr(Grid) cells = recipe_grid(&recipe, &report);
            assert_that(cells, "%s", report_format(&report));
            for (recipe.algorithm = 0; recipe.algorithm < ALGORITHM_COUNT; recipe.algorithm++) {
                recipe.seed = (int)random_bits(&random, SEED_BITS);
                recipe.ends = (int)random_below(&random, ENDS_NONE);
                recipe_normalize(&recipe);
                g_autoptr(Maze) maze = puzzle_make(&recipe, cells, &report);
                assert_that(maze, "%s", report_format(&report));
                g_auto(Graph) graph = graph_of_sides(maze->grid, maze->open);
                assert_perfect(&graph, TILINGS[grid].name);
            }
        }
}

TEST(the_smallest_grids_work_or_say_why_not) {
    for (int grid = 0; grid < GRID_KIND_COUNT; grid++)
        succeed(
            "for s in 1 2; do mazepress maze --grid %s --size $s --solution --dpi 30 -o m.png -o m.pdf; done",
            choice_name(grid_choices, grid));
    assert_refused("mazepress maze --grid triangle --size 1x5 -o m.svg", "do not hang together");
    assert_refused("mazepress maze --grid circle --size 10x12 -o m.svg", "its rings");
    assert_refused("mazepress maze --grid hex --size 3000 -o m.svg", "limit of 4 million");
    assert_refused("mazepress maze --grid hex", "text can show only");
}

static double area_of(const Grid *grid, uint32_t cell) {
    g_auto(Path) outline = {0}, lines = {0};
    grid_trace_cell(grid, cell, &outline);
    path_flatten(&lines, &outline, 0.001);
    double area = 0;
    for (PathStep step = {0}; path_next(&lines, &step);)
        area += step.verb == PATH_MOVE ? 0 : point_cross(step.from, step.to) / 2;
    return area;
}

TEST(a_circles_cells_are_even_and_voronoi_doors_are_wide) {
    g_autoptr(Grid) circle = grid_mesh(GRID_CIRCLE, 40, 40), voronoi = grid_mesh(GRID_VORONOI, 80, 80);
    for (uint32_t cell = 1; cell < circle->cell_count; cell++)
        assert_near(area_of(circle, cell), 1.125, 0.38);
    unsigned side_counts = 0;
    for (uint32_t cell = 0; cell < voronoi->cell_count; cell++) {
        side_counts |= SIDE(grid_side_count(voronoi, cell));
        FOR_EACH_SIDE (side, voronoi->sides[cell])
            assert_true(grid_door(voronoi, cell, side).width >= 0.47);
    }
    assert_int_equal(side_counts >> 4, 0x1f);
}

TEST(a_shapes_cells_fill_its_outline_with_no_slivers) {
    for (int index = 0; shape_choices(index); index++) {
        g_autoptr(Shape) shape = shape_built_in(FIRST_BUILT_IN_SHAPE + index);
        for (int kind = 0; kind < GRID_BLOCK; kind++) {
            Recipe recipe = recipe_of(0, 0, 0, 0);
            recipe.grid = kind;
            set_shape(&recipe, shape, 37 * ((index + kind) % 12));
            g_autoptr(Maze) maze = make_maze(recipe);
            const Grid *grid = maze->grid;
            double total = 0, smallest = INFINITY,
                   pixel = box_height(grid->bounds) / (shape->mask.height - 2);
            for (uint32_t cell = 0; cell < grid->cell_count; cell++) {
                total += area_of(grid, cell);
                /* With two neighbours or fewer it has one inner wall at most, and so shows as no wedge. */
                if (grid_side_count(grid, cell) - side_count(grid->faces[cell].rim) > 2)
                    smallest = fmin(smallest, area_of(grid, cell));
            }
            const char *what = text("%s on %s", shape_choices(index), TILINGS[kind].name);
            assert_that(fabs(total / (double)shape->area / pixel / pixel - 1) < 0.04, "%s: %g of its area",
                        what, total / (double)shape->area / pixel / pixel);
            assert_that(grid->narrowest > TILINGS[kind].least_door * 0.0007, "%s: a door of %g", what,
                        grid->narrowest);
            assert_that(smallest > 0.22 * grid->corridor * grid->corridor, "%s: a cell of %g", what,
                        smallest);
        }
    }
}

TEST(the_ink_of_every_grid_and_style_has_one_way_through) {
    static const char *const LOOKS[] = {"", "--style rounded", "--shape heart",
                                        "--shape star --style rounded"};
    for (int grid = 0; grid < GRID_BLOCK; grid++)
        for (size_t look = 0; look < G_N_ELEMENTS(LOOKS); look++) {
            const char *flags = text("--grid %s %s", choice_name(grid_choices, grid), LOOKS[look]);
            succeed("mazepress maze %s --ends top-bottom --seed 1 --markers none --solution --width 100mm "
                    "--dpi 220 -o m.png -o m.json",
                    flags);
            g_autoptr(Ink) ink = ink_read("m.png", 1, 0);
            assert_that(ink_patches(ink, is_dark, 8, NULL) == 2, "%s: the walls are not two pieces", flags);
            assert_that(ink_patches(ink, is_light, 8, NULL) == 1, "%s: a room is sealed", flags);
            assert_that(ink_patches(ink, is_red, 1, NULL) == 1, "%s: the solution is broken", flags);
        }
}

TEST(gates_never_open_into_a_hole) {
    g_autoptr(Shape) ring = shape_built_in(FIRST_BUILT_IN_SHAPE + choice_find(shape_choices, "ring"));
    for (int kind = 0; kind < GRID_BLOCK; kind++) {
        Recipe recipe = recipe_of(0, 0, 0, 0);
        recipe.grid = kind;
        set_shape(&recipe, ring, 200);
        g_autoptr(Maze) maze = make_maze(recipe);
        for (uint32_t i = 0; i < maze->grid->gate_count; i++) {
            Gate gate = grid_gate(maze->grid, i);
            assert_true(point_distance(grid_door(maze->grid, gate.cell, gate.side).middle,
                                       box_center(maze->grid->bounds)) >
                        box_width(maze->grid->bounds) * 0.45);
        }
    }
}

TEST(a_weave_has_tunnels_and_its_answer_breaks_under_each_bridge) {
    for (int grid = 0; grid < GRID_BLOCK; grid++) {
        Recipe recipe = recipe_of(BACKTRACKER, 20, 20, 1);
        recipe.grid = grid;
        recipe.weave = 100;
        g_autoptr(Maze) maze = make_maze(recipe);
        int mouths = 0;
        for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
            FOR_EACH_SIDE (side, maze->open[cell])
                mouths += grid_is_tunnel(maze->grid, cell, side);
        assert_that(mouths >= 10, "%s has %d tunnels", TILINGS[grid].name, mouths / 2);
    }
    succeed("mazepress maze --size 12 --algorithm dfs --weave 100 --seed 3 --solution --dpi 150 -o m.png -o "
            "m.json");
    int tunnels = 0;
    for (const cJSON *step = json_at(read_json("m.json"), "solution")->child; step->next; step = step->next)
        tunnels += abs(step->valueint - step->next->valueint) == 2 ||
                   abs(step->valueint - step->next->valueint) == 24;
    g_autoptr(Ink) ink = ink_read("m.png", 1, 0);
    assert_true(tunnels > 0);
    assert_int_equal(ink_patches(ink, is_red, 1, NULL), tunnels + 1);
}

TEST(braiding_removes_its_share_of_dead_ends_and_the_answer_is_shortest) {
    int dead_ends[3];
    for (int i = 0; i < 3; i++) {
        const char *stats = succeed("mazepress maze --grid hex --size 14 --algorithm wilson --seed 1 --braid "
                                    "%d --stats -o m.json",
                                    50 * i)
                                .out;
        dead_ends[i] = atoi(strstr(stats, "dead-ends: ") + strlen("dead-ends: "));
        assert_has(stats, i ? "perfect: no" : "perfect: yes");
        assert_solved(read_json("m.json"));
    }
    assert_near(dead_ends[1], dead_ends[0] / 2.0, 2);
    assert_int_equal(dead_ends[2], 0);
}

TEST(lists_are_taken_in_turn) {
    build_config("grid: [hex, circle, square]\nalgorithm: prim, wilson\nshape: [none, none, none, "
                 "heart]\nstyle: [line, tube]\nsize: 12x14\ncount: 4\noutputs: [json, svg]\n");
    assert_has(read_file("out/book/mazes/002.json"),
               "\"grid\": \"circle\", \"algorithm\": \"wilson\", \"size\": [6, 6]");
    assert_has(read_file("out/book/mazes/003.json"), "\"grid\": \"square\", \"algorithm\": \"prim\"");
    assert_int_equal(cJSON_GetArraySize(json_at(read_json("out/book/mazes/001.json"), "cells")), 12 * 14);
    assert_between(cJSON_GetArraySize(json_at(read_json("out/book/mazes/004.json"), "cells")), 40, 110);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_algorithm_is_perfect_on_every_grid_with_shapes_and_weave),
        IN_SCRATCH(the_smallest_grids_work_or_say_why_not),
        IN_SCRATCH(a_circles_cells_are_even_and_voronoi_doors_are_wide),
        IN_SCRATCH(a_shapes_cells_fill_its_outline_with_no_slivers),
        IN_SCRATCH(the_ink_of_every_grid_and_style_has_one_way_through),
        IN_SCRATCH(gates_never_open_into_a_hole),
        IN_SCRATCH(a_weave_has_tunnels_and_its_answer_breaks_under_each_bridge),
        IN_SCRATCH(braiding_removes_its_share_of_dead_ends_and_the_answer_is_shortest),
        IN_SCRATCH(lists_are_taken_in_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
