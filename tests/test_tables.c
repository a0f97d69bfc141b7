/* Class lists and lists of questions as people have them. All the names are made up. */
#include "kinds/rows.h"
#include "lists/answer_value.h"
#include "support/ink.h"

#define PUPILS_READ "Ada Lind|Bo Peña|Mai Tran|"
#define QUESTIONS_READ "6 x 7=42|8 x 3=24|9 x 5=45|"

/* What the used rows say, or else the key that the first error asks for. */
static const char *understood(MazepressTableOptions options) {
    g_auto(Report) report = {0};
    MazepressTable *table = mazepress_table_read(&options, &report);
    assert_non_null(table);
    const char *result = "";
    MazepressRow row;
    for (size_t i = 0; mazepress_table_row(table, i, &row); i++) {
        assert_true(row.use != MAZEPRESS_ROW_UNREAD || report_failed(&report));
        assert_true((row.use == MAZEPRESS_ROW_SKIPPED) == (row.reason != NULL));
        if (row.text)
            result =
                row.answer ? text("%s%s=%s|", result, row.text, row.answer) : text("%s%s|", result, row.text);
    }
    mazepress_table_free(table);
    if (!report_failed(&report))
        return result;
    const Diagnostic *error = report_item(&report, 0);
    return text("%s", error->key ? error->key : error->message);
}

static void assert_read(MazepressTableOptions options, const char *wanted) {
    const char *result = understood(options);
    assert_that(strcmp(result, wanted) == 0, "%s\ngave %s", options.text, result);
}

TEST(only_the_pupils_are_taken_from_a_list) {
    static const char *const FORMS[] = {
        "Student,ID,Section,Quiz\n,,,Manual Posting\n  Points Possible,,,10\n\"Lind, Ada\",1,Art,8\n\"Peña, "
        "Bo\",2,Art,9\n\"Tran, Mai\",3,Art,7\n\"Student, Test\",4,Art,\n",
        "Last Name,First Name,Quiz\nDate,,3-Sep\nPoints,,100\nClass "
        "average,,80\nLind,Ada,9\nPeña,Bo,8\nTran,Mai,7\n",
        "First name,Surname,Mark\nAda,Lind,9\nBo,Peña,8\nMai,Tran,7\nOverall average,,8\n",
        "Name,Mark\nMax Points,10\nAda Lind,9\nBo Peña,8\nMai Tran,7\nMean,8\nMin,7\nMax,9\n",
        "No.,Name\n1,Ada Lind\n2,Bo Peña\n3,Mai Tran\nTotal,3\n",
        "Surname Forename,Reg\nLIND Ada,5B\nPEÑA Bo,5B\nTRAN Mai,5B\nMales: 1 Females: 2\nPrinted on 3 May\n",
        "Legal Surname,Surname,Preferred Forename\nLind,Lind,Ada\nPeña,Peña,Bo\nTran,Tran,Mai\n",
        "LastFirst\tGrade_Level\nLind, Ada\t4\nPeña, Bo\t4\nTran, Mai\t4\n",
        "Nom Prénom;Note\nLind Ada;12\nPeña Bo;14,5\nTran Mai;9\nMoyenne de la classe;12\n",
        "Élève;Moyenne\n3 élèves\nLIND Ada;12\nPEÑA Bo;14\nTRAN Mai;9\nNote la plus haute;14\n",
        "Name,Test\nOut of,9\nDue,9/3\nAda Lind,1\nBo Peña,1\nMai Tran,1\nAverage mark,1\n# missing,0\n",
        "Nº;Alumno;Nota\n1;Lind, Ada;7\n2;Peña, Bo;8\n3;Tran, Mai;9\n;Nota media;8\n",
        "#,Student,Test\n1,Ada Lind,3\n2,Bo Peña,3\n3,Mai Tran,3\n,Std. Dev.,0\n,Ø,3\n",
        "Student,,Term 1\nFirst name,Last name,Quiz\nAda,Lind,1\nBo,Peña,1\nMai,Tran,1\n",
        "| Name | Level |\n|:--|---|\n| Lind, Ada | easy |\n| Peña, Bo | hard |\n| Tran, Mai | |\n",
        "Red group\nAda Lind\nBo Peña\n\nBlue group\nMai Tran\n",
        "i. Ada Lind\nii. Bo Peña\niii. Mai Tran\n",
        "Fifth Grade\nAda Lind\nBo Peña\nMai Tran\n",
        "a. Ada Lind\nb. Bo Peña\nc. Mai Tran\n",
        "- [ ] Ada Lind\n- [x] Bo Peña\n- [ ] Mai Tran\n",
        "LIND Ada\nPEÑA Bo\nTRAN Mai\n",
        "Robins\n1. Ada Lind\n2) Bo Peña\n3 - Mai Tran\n4.\n",
        "• Ada Lind\n- Bo Peña\n* Mai Tran\n",
        "1.\tAda Lind\n2.\tBo Peña\n3.\tMai Tran\n",
        "Hi Jo,\nhere is the list, as promised:\n\nAda Lind\nBo Peña\nMai Tran\n\nKind regards,\nSam "
        "Sample\n",
        "Group A\nAda Lind\nBo Peña\nGroup B\nMai Tran <mai@example.org>\nThanks!\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(FORMS); i++)
        assert_read((MazepressTableOptions){.text = FORMS[i]}, PUPILS_READ);
}

TEST(a_pupil_is_not_lost_for_an_unusual_name) {
    static const char *const CASES[][2] = {
        {"Ada Klass\nBo Ek\n", "Ada Klass|Bo Ek|"},
        {"Ada List\nBo Ek\n", "Ada List|Bo Ek|"},
        {"Ada Lind\nHi Nguyen\nBo Ek\n", "Ada Lind|Hi Nguyen|Bo Ek|"},
        {"Robins List\nAda\nBo\n", "Ada|Bo|"},
        {"AJ Lind\nTJ Ek\nA. Tran\n", "AJ Lind|TJ Ek|A. Tran|"},
        {"Name,Mark\nMax,1\nMin,2\nBo Points,3\nTotal,6\n", "Max|Min|Bo Points|"},
        {"Ada,Lind\nBo,Ek\nCy,Child\n", "Ada Lind|Bo Ek|Cy Child|"},
        {"VAN DYK Anna Maria\nO'NEIL-MCKAY Bo\n", "Anna Maria Van Dyk|Bo O'Neil-McKay|"},
        {"Maria de los Angeles de la Cruz\nMerci Ek\n", "Maria de los Angeles de la Cruz|Merci Ek|"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_read((MazepressTableOptions){.text = CASES[i][0]}, CASES[i][1]);
}

TEST(the_headings_decide_the_columns_of_questions) {
    static const char *const FORMS[] = {
        "Question,Wrong 1,Correct answer\n6 x 7,36,42\n8 x 3,21,24\n9 x 5,40,45\n",
        "Question,A,B,Answer\n6 x 7,36,42,B\n8 x 3,24,21,a\n9 x 5,40,45,B)\n",
        "Correct,Question,Option A,Option B\n2,6 x 7,36,42\n1,8 x 3,24,21\n2,9 x 5,40,45\n",
        "Question,Option A,Option B,Correct\n6 x 7,36,42,42\n8 x 3,24,21,24\n9 x 5,40,45,45\n",
        "Question #,Question Text,Answer 1,Answer 2,Time Limit (sec),Correct Answer(s)\n1,6 x "
        "7,36,42,20,2\n2,8 x 3,24,21,20,1\n3,9 x 5,40,45,20,2\n",
        "Tables quiz\n\nNo.,Question,Answer\n1,6 x 7,42\n2,8 x 3,24\n3,9 x 5,45\n",
        ",Question,Answer 1,Answer 2,Time,Correct\n1,6 x 7,36,42,20,2\n2,8 x 3,24,21,20,1\n3,9 x "
        "5,40,45,20,2\n4,,,,20\n",
        "1,6 x 7,42\n2,8 x 3,24\n3,9 x 5,45\n",
        "11,6 x 7,42\n12,8 x 3,24\n15,9 x 5,45\n",
        "a),6 x 7,42\nb),8 x 3,24\nc),9 x 5,45\n",
        "Question,OptionA,OptionB,CorrectAnswer\n6 x 7,36,42,B\n8 x 3,24,21,A\n9 x 5,40,45,B\n",
        "Question,A,B,Answer\n6 x 7,36,42,B) 42\n8 x 3,A. 24,B. 21,A. 24\n9 x 5,(a) 40,(b) 45,45\n",
        "Question,A,B,Answer\n6 x 7,A) 36,B) 42,B\n8 x 3,A) 24,B) 21,A\n9 x 5,A) 40,B) 45,B\n",
        "Tables\n\n| Question | Answer |\n| --- | --- |\n| 6 x 7 | 42 |\n| 8 x 3 | 24 |\n| 9 x 5 | 45 |\n",
        "Sum,Result\n6 x 7,42\n8 x 3,24\n9 x 5,45\nTotal,111\n",
        "Lösung;Nr.;Aufgabe\n42;1;6 x 7\n24;2;8 x 3\n45;3;9 x 5\n",
        "Bonne réponse;Question\n42;6 x 7\n24;8 x 3\n45;9 x 5\n",
        "Respuesta,Pregunta\n42,6 x 7\n24,8 x 3\n45,9 x 5\n",
        "Resposta,Pergunta\n42,6 x 7\n24,8 x 3\n45,9 x 5\n",
        "Вопрос;А;Б;Ответ\n6 x 7;36;42;Б\n8 x 3;24;21;А\n9 x 5;40;45;Б\n",
        "答案,题目,选项A,选项B\nB,6 x 7,36,42\nA,8 x 3,24,21\nB,9 x 5,40,45\n",
        "Đáp án,Câu hỏi\n42,6 x 7\n24,8 x 3\n45,9 x 5\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(FORMS); i++)
        assert_read((MazepressTableOptions){.text = FORMS[i], .is_questions = true}, QUESTIONS_READ);
    assert_read((MazepressTableOptions){.text = "Quiz, week 1\na;0,5\nb;1,5\nc;2,5\n", .is_questions = true},
                "a=0,5|b=1,5|c=2,5|");
    assert_read((MazepressTableOptions){.text = "1 / 0,#DIV/0!\n", .is_questions = true},
                "this line's answer is a spreadsheet's error");
}

TEST(a_plain_list_is_not_doubted_for_its_first_row_or_its_small_numbers) {
    static const char *const CASES[][2] = {
        {"USA,Dollar\nPeru,Sol\nJapan,Yen\nIndia,Rupee\n", "USA=Dollar|Peru=Sol|Japan=Yen|India=Rupee|"},
        {"May,mai\ndog,chien\ncat,chat\nsea,mer\n", "May=mai|dog=chien|cat=chat|sea=mer|"},
        {"a dozen,12\n1+1,2\n2+2,4\n3+3,6\n", "a dozen=12|1+1=2|2+2=4|3+3=6|"},
        {"3-1,2,4,1\n2 x 2,4,5,2\n8 ÷ 2 =,4,6,2\n", "3-1=2|2 x 2=4|8 ÷ 2 ==4|"},
        {"hot,cold,wet,cold\nup,down,in,down\n", "hot=cold|up=down|"},
        {"1,I,II\n2,II,III\n3,III,II\n", "1=I|2=II|3=III|"},
        {"1,one,won\n2,two,too\n3,three,tree\n", "1=one|2=two|3=three|"},
        {"1,1,2\n2,4,8\n3,9,6\n", "1=1|2=4|3=9|"},
        {"12,3 x 4,2 x 5\n15,3 x 5,2 x 7\n", "12=3 x 4|15=3 x 5|"},
        {"6 x 7,36,42\n8 x 3,21,24\n", "question-columns"},
        {"Question,Left,Middle,Correct\nSky,red,blue,B\nSnow,white,red,A\n", "question-columns"},
        {"Week 3,Robins\n6 x 7,42\n8 x 3,24\n", "question-header"},
        {"1+1,3,2,2\n2+2,4,5,1\n", "question-columns"},
        {"1,France,Paris\n2,Peru,Lima\n", "question-columns"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_read((MazepressTableOptions){.text = CASES[i][0], .is_questions = true}, CASES[i][1]);
}

TEST(a_sum_with_a_wrong_answer_is_told) {
    write_file("quiz.csv", "6 x 7 =,36\n8 ÷ 2,4\n7 / 2,3\n100 × 10,1,000\n9 - 5,4\n");
    Run run = succeed("mazepress maze --lesson questions --questions quiz.csv -o m.json");
    assert_has(run.err, "quiz.csv:1:1: warning: the answer to \"6 x 7 =\" is given as 36");
    assert_has(run.err, "quiz.csv:4:1: warning");
    for (const char *line = "235"; *line; line++)
        assert_lacks(run.err, text("quiz.csv:%c:", *line));
}

TEST(a_likely_reading_of_a_roster_is_taken_with_a_warning) {
    const char *config = "roster: class.csv\noutputs: json\n";
    write_file("class.csv", "Name,Level\nAda,18\nBo,45\n");
    assert_has(build_config(config).err, "taken as the scores of mazes");
    assert_near(json_at(manifest_maze(2), "score")->valuedouble, 45, 3);
    assert_refused("mazepress build book.yaml --difficulty easy", "such as reading levels");
    write_file("class.csv", "Name,Level\nAda,20\nBo,45\n");
    assert_has(build_config(text("%sdifficulty: easy\n", config)).err, "taken as the scores of mazes");
    write_file("class.csv", "Ada List\nBo Ek\n");
    assert_has(build_config(config).err, "could be a title");
    assert_string_equal(build_config(text("%sroster-header: 0\n", config)).err, "");
    write_file("class.csv", "Name,Mark\nAda Lind,1\nBo Ek,2\nMai Tran,3\nKeskiarvo,2\n");
    assert_has(build_config(config).err, "class.csv:5:1: warning: this line is taken as a pupil");
    assert_string_equal(build_config(text("%sroster-footer: 0\n", config)).err, "");
}

TEST(columns_past_the_limit_are_told_of_unless_they_are_empty) {
    const char *config = "roster: class.csv\noutputs: json\n";
    g_autofree char *gap = g_strnfill(200, ',');
    write_file("class.csv", text("Name%sLevel\nAda%shard\nBo%seasy\n", gap, gap, gap));
    assert_has(build_config(config).err, "class.csv:1:1: warning: only the first 200 columns are read");
    write_file("class.csv", text("Name,Level%s\nAda,hard%s\nBo,easy%s\n", gap, gap, gap));
    assert_string_equal(build_config(config).err, "");
}

TEST(a_doubt_names_the_key_that_settles_it) {
    static const struct {
        MazepressTableOptions settled;
        const char *key, *result;
    } CASES[] = {
        {{.text = "Ada,Child\nBo,Ek\n", .header = "0"}, "roster-header", "Ada Child|Bo Ek|"},
        {{.text = "Ada\nBo\nThanks\nSam\n", .footer = "2"}, "roster-footer", "Ada|Bo|"},
        {{.text = "Name,Level\nAda,18\nBo,22\n", .columns = "name"}, "roster-columns", "Ada|Bo|"},
        {{.text = "Question,A,B,Correct\n1+1,2,1,1\n2-1,2,1,2\n",
          .is_questions = true,
          .columns = "question,option,option,number"},
         "question-columns",
         "1+1=2|2-1=1|"},
        {{.text = "2+2,3,4,B\n3+3,6,7,A\n", .is_questions = true, .columns = "question,option,option,answer"},
         "question-columns",
         "2+2=4|3+3=6|"},
        {{.text = "Beast,Legs\nant,6\ncat,4\nhen,2\n", .is_questions = true, .header = "1"},
         "question-header",
         "ant=6|cat=4|hen=2|"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        MazepressTableOptions settled = CASES[i].settled;
        assert_read((MazepressTableOptions){.text = settled.text, .is_questions = settled.is_questions},
                    CASES[i].key);
        assert_read(settled, CASES[i].result);
    }
}

TEST(a_hosts_file_gives_its_cells_and_roles) {
    write_file("class.csv", "Nr;Name;Vorname\n\n1;Pe\xf1"
                            "a;Bo\n");
    MazepressHost host = mazepress_system_host();
    g_auto(Report) report = {0};
    MazepressTable *table = mazepress_table_read(
        &(MazepressTableOptions){&host, "class.csv", .encoding = "windows-1252"}, &report);
    MazepressRow row;
    assert_true(mazepress_table_row(table, 1, &row));
    assert_int_equal(row.line, 3);
    assert_string_equal(row.cells[1], "Peña");
    assert_string_equal(mazepress_table_column(table, 1), "last");
    assert_null(mazepress_table_column(table, 3));
    mazepress_table_free(table);
}

TEST(the_summary_tells_what_was_skipped_and_what_did_not_fit) {
    write_file("class.csv", "Name,Mark\nAda,1\nTotal,1\n");
    write_file("q.csv", text("Quiz\nQuestion,Answer\na,1\nb,2\nc,3\n%0150d,4\n", 7));
    Run run = build_config("roster: class.csv\nlesson: questions\nquestions: q.csv\noutputs: json\n");
    assert_has(run.out, "Skipped line 3 (Total): it holds points");
    assert_has(run.out,
               "Read 4 questions from q.csv, beginning with a: questions from column 1 (Question), answers");
    assert_has(run.out, "room for 3 of the 4 questions in q.csv. These did not fit: line ");
    succeed("printf 'd,5\\ne,6\\n' >> q.csv");
    assert_has(succeed("mazepress build book.yaml").err, "the question on line 6 is long");
}

TEST(answers_are_alike_by_value_and_in_any_case) {
    static const char *const GROUPS[] = {"1/2|0.5|,5|0,50|2/4|50%|50 %|½",
                                         "1 1/2|1½|3/2|1.5|150%",
                                         "1000|1,000|1 000|1'000",
                                         "1|1.0|100%|+1",
                                         "1234.5|1,234.5|1.234,5",
                                         "-2|−2|-4/2",
                                         "2",
                                         "2²",
                                         "22",
                                         "1/3",
                                         "0.33",
                                         "5 cm|5.0cm",
                                         "5 m",
                                         "Été|ÉTÉ|été",
                                         "1/0"};
    for (size_t i = 0; i < G_N_ELEMENTS(GROUPS); i++)
        for (size_t j = 0; j < G_N_ELEMENTS(GROUPS); j++) {
            g_auto(GStrv) ones = g_strsplit(GROUPS[i], "|", -1);
            g_auto(GStrv) others = g_strsplit(GROUPS[j], "|", -1);
            for (char **one = ones; *one; one++)
                for (char **other = others; *other; other++)
                    assert_that(answers_are_alike(*one, *other) == (i == j), "%s and %s", *one, *other);
        }
}

static const char *item_text(const cJSON *maze, const char *key, int index) {
    return cJSON_GetArrayItem(json_at(maze, key), index)->valuestring;
}

static double value_of(const char *label) {
    char *rest;
    double number = g_ascii_strtod(label, &rest);
    if (*rest == '/')
        return number / g_ascii_strtod(rest + 1, NULL);
    return *rest == '%' ? number / 100 : number;
}

TEST(no_box_has_a_wrong_exit_of_the_right_value) {
    /* Each question is its own answer, so that the test needs no list. */
    succeed("for n in 1 2 3 4 5; do printf '%%s\\n' $n/10 0.$n ${n}0%% $((2*n))/20; done | sed 's/.*/&,&/' > "
            "q.csv");
    build_config("lesson: questions\nquestions: q.csv\ncount: 9\nseed: 1\noutputs: json\n");
    for (int number = 1; number <= 9; number++) {
        const cJSON *maze = read_json(text("out/book/mazes/00%d.json", number));
        int index = 0;
        for (const cJSON *pair = json_at(maze, "passages")->child; pair; pair = pair->next) {
            const char *label = item_text(maze, "passage-labels", index++);
            for (const cJSON *cell = pair->child; cell; cell = cell->next) {
                const char *box = item_text(maze, "labels", cell->valueint);
                assert_true(strcmp(box, label) == 0 || fabs(value_of(box) - value_of(label)) > 0.01);
            }
        }
    }
}

TEST(the_proof_rejects_an_exit_that_could_pass_for_the_answer) {
    Material *material = material_new();
    material_add_question(material, g_strsplit("half,1/2", ",", -1), 1);
    material_add_question(material, g_strsplit("one,1", ",", -1), 2);
    g_autoptr(Grid) grid = grid_rectangle(2, 2);
    g_autofree char **exits = g_new0(char *, wall_of(4, 0));
    Maze maze = {{.kind = &KIND_QUESTIONS, .material = material},
                 grid,
                 grid->sides,
                 .finish.gate.cell = 3,
                 .solution = (uint32_t[]){0, 1, 3},
                 .solution_length = 3,
                 .labels = (char *[]){"half", "one", "none", ""},
                 .exit_labels = exits};
    exits[wall_of(0, EAST)] = "1/2";
    exits[wall_of(1, SOUTH)] = "1";
    exits[wall_of(0, SOUTH)] = "0.6";
    assert_null(KIND_QUESTIONS.prove(&maze));
    exits[wall_of(0, SOUTH)] = "50%";
    assert_non_null(KIND_QUESTIONS.prove(&maze));
    material_free(material);
}

TEST(with_two_answers_each_box_has_both_as_exits) {
    succeed(
        "for n in $(seq 20); do echo \"Is $n odd?,$((n %% 2))\"; done | sed 's/1$/yes/; s/0$/no/' > q.csv");
    succeed("mazepress maze --lesson questions --questions q.csv --seed 1 -o m.json -o m.pdf");
    const cJSON *maze = read_json("m.json");
    for (const cJSON *step = json_at(maze, "solution")->child; step->next; step = step->next) {
        bool is_odd = atoi(item_text(maze, "labels", step->valueint) + strlen("Is ")) % 2;
        int count = 0;
        for (const cJSON *exit = json_at(maze, "exits")->child; exit; exit = exit->next) {
            if (exit->child->valueint != step->valueint)
                continue;
            count++;
            const cJSON *to = exit->child->next;
            bool is_right = strcmp(to->next->valuestring, is_odd ? "yes" : "no") == 0;
            assert_true(is_right == (to->valueint == step->next->valueint));
        }
        assert_int_equal(count, 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(only_the_pupils_are_taken_from_a_list),
        IN_SCRATCH(a_pupil_is_not_lost_for_an_unusual_name),
        IN_SCRATCH(the_headings_decide_the_columns_of_questions),
        IN_SCRATCH(a_plain_list_is_not_doubted_for_its_first_row_or_its_small_numbers),
        IN_SCRATCH(a_sum_with_a_wrong_answer_is_told),
        IN_SCRATCH(a_likely_reading_of_a_roster_is_taken_with_a_warning),
        IN_SCRATCH(columns_past_the_limit_are_told_of_unless_they_are_empty),
        IN_SCRATCH(a_doubt_names_the_key_that_settles_it),
        IN_SCRATCH(a_hosts_file_gives_its_cells_and_roles),
        IN_SCRATCH(the_summary_tells_what_was_skipped_and_what_did_not_fit),
        IN_SCRATCH(answers_are_alike_by_value_and_in_any_case),
        IN_SCRATCH(no_box_has_a_wrong_exit_of_the_right_value),
        IN_SCRATCH(the_proof_rejects_an_exit_that_could_pass_for_the_answer),
        IN_SCRATCH(with_two_answers_each_box_has_both_as_exits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
