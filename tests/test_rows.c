/* Entries from a spreadsheet, long lists, and pages between mazes. */
#include "support/ink.h"

#define BOOK "out/book/book.pdf"
#define ROWS "seed: 1\nsize: 12\nfront-matter: none\noutputs: [pdf, json]\nrows: rows.csv\n"

static const char *page_of(int maze, int pages_on) {
    return pdf_page_text(BOOK, json_int(manifest_maze(maze), "page") + pages_on);
}

static int maze_count(void) {
    return cJSON_GetArraySize(json_at(read_json("out/book/manifest.json"), "mazes"));
}

TEST(rows_give_what_the_same_entries_would) {
    write_file("rows.csv", "My plan;;\n#;Heading;Grid;Start Image;Notes\n1;\"Off; we go\";hex;mouse;redo\n"
                           "2;Second, and last;;;\n3;;;;later\n");
    Run run = build_config(ROWS);
    assert_string_equal(run.err, "");
    assert_has(run.out, "Read 2 rows from");
    assert_has(run.out, "Skipped line 1 (My plan)");
    assert_has(run.out, "Skipped line 5 (3): it sets no key");
    const char *digest = folder_digest("out/book");
    build_config("seed: 1\nsize: 12\nfront-matter: none\noutputs: [pdf, json]\nmazes:\n"
                 "- {heading: Off; we go, grid: hex, start-image: mouse}\n- heading: Second, and last\n");
    assert_string_equal(folder_digest("out/book"), digest);
}

TEST(one_column_keeps_its_commas_and_its_numbers) {
    write_file("rows.csv", "heading\nLeft, right\n1984\n");
    build_config(ROWS);
    assert_int_equal(maze_count(), 2);
    assert_has(page_of(1, 0), "Left, right");
    assert_has(page_of(2, 0), "1984");
}

TEST(a_fault_is_shown_on_its_line) {
    static const char *const CASES[][2] = {
        {"heding,grid\nA,hex\n", "did you mean \"heading\"?"},
        {"title,grid\nA,hex\n", "title is for the whole book"},
        {"grid,Grid\nhex,hex\n", "two columns are headed grid"},
        {"heading,grid\nA,hex\nB,hexx\n", "rows.csv:3:"},
        {"grid,heading\nhex,Left,right\n", "\"right\" is in column 3, which has no heading"},
        {"heading,grid\n", "there are no rows below the heading"},
        {"#,grid\n1,\n", "no row sets any key"},
        {"grid,page-before\nhex,\nhex,{txet: Hello}\n", "rows.csv:3:"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        write_file("rows.csv", CASES[i][0]);
        assert_config_refused(ROWS, CASES[i][1]);
    }
    assert_config_refused(ROWS "mazes: [{count: 1}]\n", "rows and mazes both");
    assert_config_refused("rows: 20\n", "did you mean \"size\"?");
}

TEST(a_path_is_relative_to_the_spreadsheet) {
    succeed("mkdir plan");
    write_file("plan/dot.svg",
               "<svg xmlns='http://www.w3.org/2000/svg' width='80' height='80'><circle cx='40' "
               "cy='40' r='30' fill='red'/></svg>");
    write_file("plan/rows.csv", "page-before\ndot.svg\n");
    build_config("size: 8\nfront-matter: none\noutputs: pdf\nrows: plan/rows.csv\n");
    g_autoptr(Ink) ink = ink_read(BOOK, 1, 20);
    assert_true(ink_at(ink, (Point){85, 110}, is_red));
}

TEST(a_long_list_is_taken_in_turn_to_its_end) {
    const char *grids = "hex", *shapes = "heart", *images = "mouse";
    for (int i = 1; i < 70; i++) {
        grids = text("square, %s", grids);
        shapes = text("none, %s", shapes);
        images = text("none, %s", images);
    }
    Run run = build_config(
        text("size: 12\ncount: 71\nanswers: none\noutputs: [svg, json]\ngrid: [%s]\nshape: [%s]\n"
             "start-image: [%s]\n",
             grids, shapes, images));
    assert_string_equal(run.err, "");
    assert_string_equal(succeed("grep -l hex out/book/mazes/*.json").out, "out/book/mazes/070.json\n");
    const char *with_image = read_file("out/book/mazes/070.svg");
    succeed("mazepress maze --id %s --start-image mouse -o alone.svg", manifest_id(70));
    assert_string_equal(read_file("alone.svg"), with_image);
}

TEST(own_pages_stand_before_their_entrys_mazes) {
    write_file("book.yaml", "size: 8\noutputs: pdf\nfront-matter: contents\nmazes:\n- count: 1\n"
                            "- {count: 2, page-before: {heading: Halfway, text: Keep going.}}\n");
    static const char *const LAYOUTS[] = {"", "--per-page 4", "--answers next-page"};
    for (size_t i = 0; i < G_N_ELEMENTS(LAYOUTS); i++) {
        succeed("mazepress build book.yaml %s", LAYOUTS[i]);
        const char *all = succeed("pdftotext " BOOK " -").out;
        const char *own = strstr(all, "Keep going.");
        assert_true(own && strstr(all, "Maze 1") < own && own < strstr(all, "Maze 2"));
        assert_lacks(own + 1, "Keep going.");
        assert_has(pdf_page_text(BOOK, 1), "Halfway");
    }
    assert_int_equal(json_int(manifest_maze(2), "page") % 2, 1);
    assert_config_refused("page-before: contents\n", "cannot stand between mazes");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(rows_give_what_the_same_entries_would),
        IN_SCRATCH(one_column_keeps_its_commas_and_its_numbers),
        IN_SCRATCH(a_fault_is_shown_on_its_line),
        IN_SCRATCH(a_path_is_relative_to_the_spreadsheet),
        IN_SCRATCH(a_long_list_is_taken_in_turn_to_its_end),
        IN_SCRATCH(own_pages_stand_before_their_entrys_mazes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
