/* The manual is held to the program: its examples run, and its links lead somewhere. */
#include "support/program.h"

static void for_each_page(int (*check)(const char *path), int least_checked) {
    g_auto(GStrv) paths =
        g_strsplit(succeed("ls " SOURCE_ROOT "/README.md " SOURCE_ROOT "/docs/*.md").out, "\n", -1);
    int checked = 0;
    for (char **path = paths; **path; path++)
        checked += check(*path);
    assert_true(checked >= least_checked);
}

static GMatchInfo *matches_of(const char *pattern, const char *subject) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    GMatchInfo *match;
    g_regex_match(regex, subject, 0, &match);
    return match;
}

static const char *group(const GMatchInfo *match, int number) {
    g_autofree char *found = g_match_info_fetch(match, number);
    return text("%s", found ? found : "");
}

/* Each gets a seed, so that the test goes the same way every time. */
static int run_commands(const char *block) {
    int count = 0;
    g_autoptr(GMatchInfo) line = matches_of("^(mazepress \\w+)(.*)", block);
    for (; g_match_info_matches(line); g_match_info_next(line, NULL), count++) {
        bool draws =
            g_regex_match_simple("^mazepress (build|check|maze) (?!.*--(seed|id) )", group(line, 0), 0, 0);
        assert_lacks(succeed("%s%s%s\n", group(line, 1), draws ? " --seed 1" : "", group(line, 2)).err,
                     "warning");
    }
    return count;
}

static int run_examples(const char *path) {
    int count = 0;
    succeed("rm -rf ./*");
    g_autoptr(GMatchInfo) block = matches_of("^( *)```(\\w+) ?(.*)\n((?s).*?)^\\1```", read_file(path));
    for (; g_match_info_matches(block); g_match_info_next(block, NULL)) {
        g_auto(GStrv) lines = g_strsplit(text("\n%s", group(block, 4)), text("\n%s", group(block, 1)), -1);
        g_autofree char *unindented = g_strjoinv("\n", lines + 1);
        if (*group(block, 3))
            write_file(group(block, 3), unindented);
        else if (strcmp(group(block, 2), "sh") == 0)
            count += run_commands(unindented);
    }
    return count;
}

static int follow_links(const char *path) {
    int count = 0;
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GMatchInfo) link = matches_of("\\]\\(([^)#]+)#?([^)]*)\\)", read_file(path));
    for (; g_match_info_matches(link); g_match_info_next(link, NULL), count++) {
        const char *target = text("%s/%s", folder, group(link, 1));
        assert_that(exists(target), "%s links to %s", path, target);
        if (*group(link, 2))
            succeed("tr ' ' - < %s | grep -ix '#*-%s'", target, group(link, 2));
    }
    return count;
}

TEST(every_example_runs_without_a_warning) {
    for_each_page(run_examples, 40);
}

TEST(every_link_leads_to_a_page_or_a_heading) {
    for_each_page(follow_links, 30);
}

TEST(the_page_of_keys_is_current) {
    succeed("mazepress reference markdown | diff - " SOURCE_ROOT "/docs/keys.md >&2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_example_runs_without_a_warning),
        IN_SCRATCH(every_link_leads_to_a_page_or_a_heading),
        IN_SCRATCH(the_page_of_keys_is_current),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
