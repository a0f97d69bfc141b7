#include "config/keys.h"
#include "support/program.h"

TEST(the_man_page_has_every_key_and_no_fault) {
    Run run = succeed("mazepress reference man > mazepress.1 && LC_ALL=C man --warnings -l mazepress.1");
    assert_string_equal(run.err, "");
    for (const Field *key = KEYS; key->name; key++)
        assert_has(run.out, text("--%s", key->name));
}

static const char *completions(const char *words) {
    return succeed("source <(mazepress reference bash); COMP_WORDS=(mazepress %s); "
                   "COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
                   "_mazepress; echo -n \"${COMPREPLY[*]}\"",
                   words)
        .out;
}

TEST(shells_complete_commands_flags_and_values) {
    assert_string_equal(completions("bu"), "build");
    assert_string_equal(completions("maze --algo"), "--algorithm");
    assert_string_equal(completions("maze --algorithm wi"), "wilson");
    assert_string_equal(completions("build book.yaml --cover --j"), "--jobs");
    assert_string_equal(completions("build book.yaml --template ki"), "kids");
    assert_string_equal(completions("list gr"), "grids");
    assert_string_equal(completions("build ''"), "");
    assert_has(succeed("mazepress reference fish").out, "-l hunt-scan");
}

static int validate(const char *configs) {
    return shell("/usr/bin/python3 -c 'import json, jsonschema, sys, yaml\n"
                 "for path in sys.argv[1:]: jsonschema.validate(yaml.safe_load(open(path)), "
                 "json.load(open(\"schema.json\")))' %s",
                 configs)
        .status;
}

TEST(the_schema_passes_the_samples_and_catches_slips) {
    succeed("mazepress reference schema > schema.json");
    assert_int_equal(validate(SOURCE_ROOT "/samples/*.yaml " SOURCE_ROOT "/tests/frozen/*.yaml"), 0);
    static const char *const SLIPS[] = {"algorithm: eler", "paper: a4", "count: 0", "mazes: [{title: T}]"};
    for (size_t i = 0; i < G_N_ELEMENTS(SLIPS); i++) {
        write_file("bad.yaml", SLIPS[i]);
        assert_int_not_equal(validate("bad.yaml"), 0);
    }
}

TEST(an_installed_copy_has_its_references_and_builds_a_book) {
    succeed("cmake --install \"$(dirname " PROGRAM ")\" --prefix usr");
    assert_true(exists("usr/share/man/man1/mazepress.1") &&
                exists("usr/share/mazepress/config.schema.json") &&
                exists("usr/share/bash-completion/completions/mazepress") &&
                exists("usr/share/doc/mazepress/docs/keys.md"));
    succeed("usr/bin/mazepress init kids-book && usr/bin/mazepress build kids-book.yaml --outputs pdf");
    assert_true(exists("out/kids-book/book.pdf"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_man_page_has_every_key_and_no_fault),
        IN_SCRATCH(shells_complete_commands_flags_and_values),
        IN_SCRATCH(the_schema_passes_the_samples_and_catches_slips),
        IN_SCRATCH(an_installed_copy_has_its_references_and_builds_a_book),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
