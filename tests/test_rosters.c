#include "plan/folding.h"
#include "support/ink.h"

#define BOOK "out/book/book.pdf"
#define CLASS "roster: class.csv\nseed: 1\n"

static const char *names_in_manifest(void) {
    const char *names = "";
    const cJSON *maze, *mazes = json_at(read_json("out/book/manifest.json"), "mazes");
    cJSON_ArrayForEach (maze, mazes)
        names = text("%s%s|", names, json_at(maze, "name")->valuestring);
    return names;
}

static const char *names_from(const char *list, const char *keys) {
    write_file("class.csv", list);
    build_config(text(CLASS "size: 6\noutputs: json\n%s", keys));
    return names_in_manifest();
}

TEST(every_usual_form_of_a_list_gives_the_same_names) {
    static const char *const FORMS[] = {
        "Ada Lind\nJosé Peña\nMai Tran\n",
        "\xef\xbb\xbf"
        "Ada Lind\r\n\r\n  José\xc2\xa0 Peña \r\nMai Tran",
        "Ada Lind\rJose\xcc\x81 Pen\xcc\x83"
        "a\rMai Tran\r",
        "Name\nAda Lind\nJosé Peña\nMai Tran\n",
        "Class 4B\nAda Lind\nJosé Peña\nMai Tran\n",
        "Mrs Sample's class,,\n,,\nFirst Name,Last "
        "Name,Email\nAda,Lind,a@example.org\n,,\nJosé,Peña,\nMai,Tran,\n",
        "Surname\tForename\nLind\tAda\nPeña\tJosé\nTran\tMai\n",
        "sep=;\nKlasse 3a;;\nNr.;Name;Vorname\n1;Lind;Ada\n2;Peña;José\n3;Tran;Mai\n4;;\n",
        "Nom;Prénom\nLind;Ada\nPeña;José\nTran;Mai\n",
        "Nombre,Apellidos\nAda,Lind\nJosé,Peña\nMai,Tran\n",
        "Фамилия;Имя\nLind;Ada\nPeña;José\nTran;Mai\n",
        "学生姓名\nAda Lind\nJosé Peña\nMai Tran\n",
        "Nom de l’élève\nAda Lind\nJosé Peña\nMai Tran\n",
        "\"Lind, Ada\"\n\"Peña, José\"\n\"Tran, Mai\"\n",
        "Student,ID\n\"Lind, Ada\",17\n\"Peña, José\",18\n\"Tran, Mai\",19\n",
        "Student Name\nLind, Ada\nPeña, José\nTran, Mai\n",
        "Ada,Lind\nJosé,Peña\nMai,Tran\n",
        "1,Ada Lind,2017-03-01\n2,José Peña,2017-05-09\n3,Mai Tran,2016-12-30\n",
        "Zzyzx,Qwfp\nAda Lind,7\nJosé Peña,8\nMai Tran,7\n",
        "Ada Lind;;\nJosé Peña;;\nMai Tran;;\n",
        "Name,Notes\n\"Ada\nLind\",\"says \"\"hi\"\"; twice\"\nJosé Peña,\nName,Notes\nMai Tran,\n",
        "Student name,Parent name\nAda Lind,A Parent\nJosé Peña,B Parent\nMai Tran,C Parent\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(FORMS); i++)
        assert_that(strcmp(names_from(FORMS[i], ""), "Ada Lind|José Peña|Mai Tran|") == 0, "%s\ngave %s",
                    FORMS[i], names_in_manifest());
    assert_string_equal(names_from("姓,名\n王,小明\n", ""), "王小明|");
    assert_string_equal(names_from("Họ,Tên\nNguyễn Văn,An\n", ""), "Nguyễn Văn An|");
    assert_string_equal(names_from("\"Al Sample, Jr.\"\nPupil 2\nNo\n", "roster-header: no\n"),
                        "Al Sample, Jr.|Pupil 2|No|");
    assert_string_equal(names_from("Student 1\nStudent 2\n", ""), "Student 1|Student 2|");
}

TEST(a_doubtful_list_names_the_key_that_settles_it) {
    static const char *const CASES[][4] = {
        {"Zzyzx\nAda Lind\nBo Ek\nCy Oh\n", "roster-header", "roster-header: 1\n", "Ada Lind|Bo Ek|Cy Oh|"},
        {"Ime\nAda\n", "roster-header", "roster-header: 0\n", "Ime|Ada|"},
        {"Lind, Ada\nEk, Bo\n", "roster-columns", "roster-columns: [last, first]\n", "Ada Lind|Bo Ek|"},
        {"Ada,Lind,Blue\nBo,Ek,Red\n", "roster-columns", "roster-columns: first, last\n", "Ada Lind|Bo Ek|"},
        {"Ada Lind,Blue\nBo Ek,Red\n", "roster-columns", "roster-columns: [name, skip]\n", "Ada Lind|Bo Ek|"},
        {"Pupil,Nickname\nAda Lind,Addy\n", "roster-columns", "roster-columns: [skip, name]\n", "Addy|"},
        {"Name,Level\nAda,B2\n", "class.csv:2:1: error: \"B2\" will not do for a level",
         "roster-columns: name\n", "Ada|"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        write_file("class.csv", CASES[i][0]);
        assert_config_refused(CLASS, CASES[i][1]);
        assert_string_equal(names_from(CASES[i][0], CASES[i][2]), CASES[i][3]);
    }
}

TEST(a_list_that_cannot_be_read_says_why) {
    static const char *const CASES[][2] = {
        {"printf 'Ada\\nJos\\xe9\\n'", "line 2 is not utf-8 text\nhint: save it as \"CSV UTF-8\"; or set "
                                       "roster-encoding to what it is in, such as windows-1252 or utf-16"},
        {"printf 'Ada\\n' | iconv -t utf-16", "line 1 is not utf-8 text"},
        {"printf 'Ada\\n' | iconv -t utf-16le", "is not utf-8 text"},
        {"printf 'PK\\3\\4rest'", "is a workbook"},
        {"printf '\\n,,\\n'", "the list is empty"},
        {"printf 'Name\\n'", "no pupils"},
        {"printf 'Ada\\n\"Bo\\nCy\\n'", "class.csv:2:1: error: a quotation mark here is never closed"},
        {"printf 'Name,Level\\nAda\\n,easy\\n'", "has no name"},
        {"seq -f 'Pupil %g' 10001", "limit of 10,000 rows"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        succeed("%s > class.csv", CASES[i][0]);
        assert_config_refused(CLASS, CASES[i][1]);
    }
    assert_string_equal(names_from("Jos\xe9\n", "roster-encoding: windows-1252\n"), "José|");
    succeed("printf 'José\\n' | iconv -f utf-8 -t utf-16 > class.csv && mazepress build book.yaml "
            "--roster-encoding utf-16");
    assert_string_equal(names_in_manifest(), "José|");
    write_file("class.csv", "Ada\nJosé\n");
    assert_config_refused(CLASS "roster-encoding: windows-1252\n", "line 2 is not windows-1252 text");
    assert_config_refused(CLASS "roster-encoding: klingon\n", "unknown encoding");
}

static double score_of(int number) {
    return json_at(manifest_maze(number), "score")->valuedouble;
}

TEST(a_class_gets_equal_mazes_with_their_names_and_no_levels) {
    write_file("class.csv", "Name,Level,Large print\nAda,,\nBo,,yes\nCy,hard,\nBo,,\n");
    Run run = build_config(CLASS "count: 2\noutputs: pdf\n");
    assert_has(run.out, "Read 4 pupils from class.csv, beginning with Ada: names from column 1 (Name), "
                        "levels from column 2 (Level)");
    for (int number = 1; number <= 8; number++) {
        assert_near(score_of(number) / (number == 5 || number == 6 ? 360 : score_of(1)), 1,
                    number == 5 || number == 6 ? 0.05 : 0.085);
        const char *sheet = pdf_page_text(BOOK, json_int(manifest_maze(number), "page"));
        assert_has(sheet, json_at(manifest_maze(number), "name")->valuestring);
        assert_null(strcasestr(sheet, "hard"));
    }
    assert_string_not_equal(manifest_id(3), manifest_id(7));
    assert_has(pdf_page_text("out/book/answers.pdf", 1), "Ada · 1");
    succeed("mazepress build book.yaml --template classic --difficulty easy");
    assert_null(strcasestr(pdf_page_text(BOOK, json_int(manifest_maze(5), "page")), "hard"));
    assert_near(score_of(1), 90, 4.5);
}

TEST(adding_or_removing_a_pupil_changes_nobody_elses_maze) {
    names_from("Ada\nBo\nCy\n", "");
    const char *bo = manifest_id(2), *cy = manifest_id(3);
    names_from("Al\nCy\nDi\nBo\n", "");
    assert_string_equal(manifest_id(2), cy);
    assert_string_equal(manifest_id(4), bo);
}

TEST(in_duplex_each_pupil_starts_a_sheet_and_no_answer_backs_a_puzzle) {
    write_file("class.csv", "Ada\nBo\nCy\n");
    build_config(CLASS "outputs: pdf\nsize: 8\nper-page: 4\n");
    assert_int_equal(pdf_page_count(BOOK), 1);
    succeed("mazepress build book.yaml --duplex --answers next-page");
    for (int number = 1; number <= 3; number++) {
        assert_int_equal(json_int(manifest_maze(number), "page"), 4 * number - 3);
        assert_string_equal(pdf_page_text(BOOK, 4 * number - 2), "");
    }
}

TEST(one_pupil_is_reprinted_alone) {
    write_file("class.csv", "Ada Lind\nJo Ek\nJo Ek\n../x <b>& %s {number}) \\\n");
    write_file("book.yaml", "roster: class.csv\nsize: 8\noutputs: [pdf, svg]\n");
    assert_refused("mazepress build book.yaml --pupil ada", "no earlier run");
    succeed("mazepress build book.yaml");
    assert_has(pdf_page_text(BOOK, 4), "../x <b>& %s {number}) \\");
    const char *before = folder_digest("out/book");
    succeed("mazepress build book.yaml --pupil 'jo ek (2)' && mazepress build book.yaml --pupil ada && "
            "mazepress build book.yaml --pupil number");
    assert_has(pdf_page_text("out/book/pupils/Jo Ek (2).pdf", 1), manifest_id(3));
    assert_int_equal(pdf_page_count("out/book/pupils/Ada Lind.pdf"), 1);
    assert_string_equal(succeed("ls out/book/pupils | wc -l; rm -r out/book/pupils").out, "3\n");
    assert_string_equal(folder_digest("out/book"), before);
    assert_refused("mazepress build book.yaml --pupil Jo", "more than one pupil");
    assert_refused("mazepress build book.yaml --pupil 'Ada Lynd'", "did you mean \"Ada Lind\"");
}

TEST(each_maze_can_take_the_shape_of_its_pupils_name) {
    write_file("class.csv", "Al\nMaximiliano\nZoë Lind\nEmma\nAnne-Marie\n");
    assert_lacks(build_config(CLASS "shape-text: '{name}'\noutputs: [pdf, json]\n").err, "warning");
    for (int number = 1; number <= 5; number++)
        assert_near(score_of(number) / 90, 1, 0.05);
    succeed("mazepress maze --id %s --shape-text Maximiliano -o m.json && cmp m.json out/book/mazes/002.json",
            manifest_id(2));
    assert_config_refused("shape-text: '{name}'\n", "need a roster");
}

TEST(a_reprint_is_the_maze_in_the_key_or_is_refused) {
    write_file("class.csv", "Ada\nBao\nAda\n");
    assert_has(build_config(CLASS "size: 6\noutputs: svg\ntemplate: classic\n").out,
               "reprinted as \"Ada (2)\"");
    assert_refused("mazepress build book.yaml --pupil Bao --size 7",
                   "another maze than the one in the folder's answers");
    succeed(
        "echo Cy >> class.csv; mazepress build book.yaml --pupil Cy; mazepress build book.yaml --pupil Bao");
    assert_has(pdf_page_text("out/book/pupils/Bao.pdf", 1), manifest_id(2));
    assert_has(succeed("mazepress build book.yaml --seed 99").err, "earlier reprints may not match");
}

TEST(a_message_can_hold_its_pupils_name) {
    write_file("class.csv", "Ada Lind\nBao Tran\n");
    build_config(CLASS "lesson: message\ntext: Go {first-name}\noutputs: json\n");
    succeed("mazepress maze --id %s --text 'Go Bao' -o m.json && cmp m.json out/book/mazes/002.json",
            manifest_id(2));
    assert_config_refused("lesson: message\ntext: Go {name}\n", "need a roster");
}

TEST(a_long_name_is_folded_evenly_to_suit_the_page) {
    static const struct {
        const char *name, *upright, *turned;
    } NAMES[] = {{"Emma", "Emma", "Emma"},
                 {"Alexander", "Ale xan der", "Alexa nder"},
                 {"Anne-Marie", "Anne- Marie", "Anne- Marie"},
                 {"Zoe\u0308e\u0308 Li", "Zoe\u0308e\u0308 Li", "Zoe\u0308e\u0308 Li"},
                 {" - ", "-", "-"}};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autofree char *upright = name_folded_to_fit(NAMES[i].name, 120),
                        *turned = name_folded_to_fit(NAMES[i].name, 60);
        assert_string_equal(upright, NAMES[i].upright);
        assert_string_equal(turned, NAMES[i].turned);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_usual_form_of_a_list_gives_the_same_names),
        IN_SCRATCH(a_doubtful_list_names_the_key_that_settles_it),
        IN_SCRATCH(a_list_that_cannot_be_read_says_why),
        IN_SCRATCH(a_class_gets_equal_mazes_with_their_names_and_no_levels),
        IN_SCRATCH(adding_or_removing_a_pupil_changes_nobody_elses_maze),
        IN_SCRATCH(in_duplex_each_pupil_starts_a_sheet_and_no_answer_backs_a_puzzle),
        IN_SCRATCH(one_pupil_is_reprinted_alone),
        IN_SCRATCH(each_maze_can_take_the_shape_of_its_pupils_name),
        IN_SCRATCH(a_long_name_is_folded_evenly_to_suit_the_page),
        IN_SCRATCH(a_reprint_is_the_maze_in_the_key_or_is_refused),
        IN_SCRATCH(a_message_can_hold_its_pupils_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
