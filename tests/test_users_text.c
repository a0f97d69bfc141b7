#include "support/ink.h"

static const char *const TEXTS[] = {"<b>&amp;", "a) \\ (b", "%s%n%d", "{number}", "../x", "\"q\" 'r'"};

static const char *quoted_for_yaml(const char *words) {
    g_autofree char *escaped = g_strescape(words, NULL);
    return text("\"%s\"", escaped);
}

static const char *quoted_for_csv(const char *words) {
    g_autoptr(GString) doubled = g_string_new(words);
    g_string_replace(doubled, "\"", "\"\"", 0);
    return text("\"%s\"", doubled->str);
}

TEST(a_title_and_a_section_are_printed_as_typed) {
    for (size_t i = 0; i < G_N_ELEMENTS(TEXTS); i++) {
        const char *words = quoted_for_yaml(text("x %s", TEXTS[i]));
        build_config(text("{size: 4, outputs: pdf, printer: screen, title: %s, section: %s}", words, words));
        succeed("qpdf --check out/book/book.pdf");
        assert_has(pdf_page_text("out/book/book.pdf", 1), TEXTS[i]);
        assert_has(pdf_page_text("out/book/book.pdf", 2), TEXTS[i]);
        assert_has(succeed("pdfinfo out/book/book.pdf").out, TEXTS[i]);
    }
}

TEST(right_to_left_words_are_read_back_whole) {
    /* The second and third have a ligature of two letters. */
    static const char *const WORDS[] = {"متاهات", "للأطفال", "السلام", "מבוכים"};
    for (size_t i = 0; i < G_N_ELEMENTS(WORDS); i++) {
        const char *title = text("%s %s", WORDS[0], WORDS[i]);
        build_config(text("{size: 3, outputs: pdf, title: %s}", title));
        assert_has(succeed("pdftotext -l 1 out/book/book.pdf - | tr '\\n' ' '").out, WORDS[i]);
    }
}

/* Debian 13's Poppler splits such a word at each sign, and puts the sign before its letter. */
TEST(an_arabic_word_keeps_its_vowel_signs_and_the_order_of_its_letters) {
    build_config("{size: 3, outputs: pdf, title: متاهات كِتَاب}");
    const char *page = succeed("pdftotext -l 1 out/book/book.pdf - | tee page.txt").out;
    assert_has(page, "\u0650");
    assert_has(page, "\u064e");
    assert_has(succeed("perl -CSD -pe 's/[\\s\\p{Mn}]//g' page.txt").out, "كتاب");
}

TEST(a_pupils_name_stays_a_name_on_pages_in_json_and_in_file_names) {
    for (size_t i = 0; i < G_N_ELEMENTS(TEXTS); i++) {
        const char *name = text("Pupil %s", TEXTS[i]);
        write_file("class.csv", text("Name\n%s\n", quoted_for_csv(name)));
        build_config("{size: 4, outputs: pdf, roster: class.csv}");
        assert_has(pdf_page_text("out/book/book.pdf", 1), name);
        assert_string_equal(json_at(manifest_maze(1), "name")->valuestring, name);
        assert_string_equal(succeed("rm -rf out/book/pupils; mazepress build book.yaml --pupil Pupil "
                                    ">/dev/null; find . -name '*.pdf' | cut -d/ -f2-4 | sort")
                                .out,
                            "out/book/answers.pdf\nout/book/book.pdf\nout/book/pupils\n");
    }
}

TEST(labels_and_cut_files_hold_outlines_and_no_markup) {
    for (size_t i = 0; i < G_N_ELEMENTS(TEXTS); i++) {
        const char *words = quoted_for_yaml(TEXTS[i]);
        build_config(text("{outputs: [svg, json], lesson: words, words: [one, %s, three, four]}", words));
        assert_lacks(read_file("out/book/mazes/001.svg"), TEXTS[i]);
        bool found = false;
        const cJSON *label;
        cJSON_ArrayForEach (label, json_at(read_json("out/book/mazes/001.json"), "labels"))
            found |= strcmp(label->valuestring, TEXTS[i]) == 0;
        assert_true(found);
        build_config(text("{size: 4, outputs: [svg, dxf], laser: lines, title: %s}",
                          quoted_for_yaml(text("%s\n0\nEOF", TEXTS[i]))));
        assert_lacks(read_file("out/book/cut/001.svg"), TEXTS[i]);
        assert_string_equal(succeed("grep -c EOF out/book/cut/001.dxf").out, "1\n");
    }
}

TEST(a_line_break_or_an_escape_cannot_forge_the_terminals_lines) {
    write_file("class.csv", "Name\n\"Pupil\nOne\"\nPupil Two\n");
    build_config("{size: 4, outputs: pdf, roster: class.csv}");
    assert_string_equal(json_at(manifest_maze(1), "name")->valuestring, "Pupil One");
    write_file("bad.yaml", "algorithm: \"%s\\e[2J\\nWrote all\"\n# \033[2J\n");
    const char *told = shell("mazepress build bad.yaml; mazepress maze --grid $'%%n\\e[2J\\nWrote all'").err;
    assert_has(told, "%n");
    assert_lacks(told, "\033");
    assert_lacks(told, "\nWrote");
}

TEST(a_locale_with_decimal_commas_changes_nothing) {
    succeed("mkdir locales && localedef -i de_DE -f UTF-8 locales/de_DE.UTF-8");
    const char *german = "LOCPATH=$PWD/locales LC_ALL=de_DE.UTF-8 LANGUAGE=de";
    assert_string_equal(succeed("%s /usr/bin/printf %%.1f 2", german).out, "2,0");
    write_file("book.yaml",
               "seed: 1\ndpi: 40\ntitle: T\noutputs: [pdf, svg, png, json, dxf]\nstart-image: mouse\n"
               "mazes: [{grid: hex, size: 6, wall-width: 0.7mm}, {laser: kit, size: 4, kerf: 0.15mm}]\n");
    const char *summary = succeed("LC_ALL=C mazepress build book.yaml && mv out plain").out;
    assert_string_equal(succeed("%s mazepress build book.yaml", german).out, summary);
    succeed("diff -r out plain");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_title_and_a_section_are_printed_as_typed),
        IN_SCRATCH(right_to_left_words_are_read_back_whole),
        IN_SCRATCH(an_arabic_word_keeps_its_vowel_signs_and_the_order_of_its_letters),
        IN_SCRATCH(a_pupils_name_stays_a_name_on_pages_in_json_and_in_file_names),
        IN_SCRATCH(labels_and_cut_files_hold_outlines_and_no_markup),
        IN_SCRATCH(a_line_break_or_an_escape_cannot_forge_the_terminals_lines),
        IN_SCRATCH(a_locale_with_decimal_commas_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
