#include "support/program.h"

static const char *const LAYERS[] = {"base",   "manifest", "host",   "words",   "grid",   "carve",
                                     "maze",   "draw",     "image",  "lists",   "puzzle", "figure",
                                     "kinds",  "scene",    "laser",  "solid",   "book",   "output",
                                     "config", "plan",     "export", "library", "cli",    NULL};

static int layer_of(const char *path) {
    for (int layer = 0; LAYERS[layer]; layer++)
        if (g_str_has_prefix(path, text("%s/", LAYERS[layer])))
            return layer;
    fail_msg("%s is in no layer", path);
    return -1;
}

TEST(a_folder_includes_only_those_before_it) {
    g_auto(GStrv) lines =
        g_strsplit(succeed("cd " SOURCE_ROOT "/src && grep -r '#include \"' *").out, "\n", -1);
    assert_true(g_strv_length(lines) > 100);
    for (char **line = lines; **line; line++)
        assert_that(layer_of(strchr(*line, '"') + 1) <= layer_of(*line), "%s", *line);
}

/* A source file and its header count as one. tsort fails on a circle, and names it. */
TEST(no_includes_run_in_a_circle) {
    succeed("cd " SOURCE_ROOT "/src && grep -r '#include \"' * | sed -E 's/\\.[ch]:#include \"(.*)\\.h\".*/ "
            "\\1/' > \"$OLDPWD/pairs\"");
    assert_has(read_file("pairs"), "kinds/table puzzle/puzzle\n");
    succeed("tsort pairs");
}

TEST(only_the_commands_print_or_exit) {
    Run run = shell("cd " SOURCE_ROOT
                    "/src && grep -rlE '\\b(printf|fprintf|puts|putchar|_?exit)\\(|std(out|err)' *");
    g_auto(GStrv) files = g_strsplit(run.out, "\n", -1);
    assert_has(run.out, "cli/");
    for (char **file = files; **file; file++)
        assert_that(g_str_has_prefix(*file, "cli/"), "%s prints or exits", *file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_folder_includes_only_those_before_it),
        IN_SCRATCH(no_includes_run_in_a_circle),
        IN_SCRATCH(only_the_commands_print_or_exit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
