/* Random mixtures of all the keys. In the environment, ROUNDS gives a longer search, and KEY tries one key.
 */
#include "config/keys.h"
#include "support/graph.h"

/* Values to draw from, between bars. None is the key's default. A key with choices needs no row. */
static const char *const VALUES[][2] = {
    {"size", "9|12x8|15x21|5"},
    {"difficulty", "beginner|easy|60|beginner..easy|preschool"},
    {"forks", "1"},
    {"id", "ID"},
    {"count", "3|4|24"},
    {"seed", "5|6"},
    {"reroll", "1|1,1"},
    {"keep", "{1: GEXEKBHQX2Q107XD}"},
    {"section", "Part One"},
    {"heading", "Puzzle {number}"},
    {"day", "Monday|Monday,Friday"},
    {"page-before", "blank|art.svg"},
    {"shape", "heart|circle|art.svg|inside red-apple"},
    {"shape-text", "O"},
    {"picture", "heart"},
    {"braid", "60"},
    {"weave", "70"},
    {"floors", "3"},
    {"start", "2,2"},
    {"finish", "3,4"},
    {"hunt-rate", "40"},
    {"eller-join", "20"},
    {"eller-descend", "80"},
    {"growing-mix", "oldest"},
    {"start-image", "mouse|art.svg"},
    {"finish-image", "cheese"},
    {"theme", "ocean"},
    {"photo", "art.svg|bee"},
    {"wall-width", "0.7mm|2mm"},
    {"least-corridor", "9mm|20mm"},
    {"cell-size", "5mm|14mm"},
    {"width", "70mm|150mm"},
    {"wall-color", "navy"},
    {"solution-color", "green"},
    {"step", "4"},
    {"from", "30"},
    {"to", "40"},
    {"number", "18"},
    {"text", "k|Well done"},
    {"words", "one,two,three,four,five"},
    {"decoys", "cat,dog,hen"},
    {"questions", "multiply|money"},
    {"range", "3..14"},
    {"instruction", "Have a go."},
    {"kerf", "0.2mm"},
    {"thickness", "1.5mm"},
    {"ball", "4mm"},
    {"sheet", "500x500mm"},
    {"frame", "true"},
    {"backing", "6mm"},
    {"hanger", "true"},
    {"name", "Ada Example"},
    {"title-size", "3mm"},
    {"mark-size", "11mm"},
    {"stroke-width", "0.1mm"},
    {"bit", "3mm"},
    {"groove-width", "8mm"},
    {"tabs", "2"},
    {"wall-height", "7mm"},
    {"base-height", "1mm"},
    {"cut-color", "orange"},
    {"score-color", "gray"},
    {"engrave-color", "cyan"},
    {"title-color", "magenta"},
    {"mazes", "[{count: 1}, {count: 2}]"},
    {"rows", "rows.csv"},
    {"avoid", "ID|1"},
    {"same-mazes-as", "approved.json"},
    {"title", "A Title|No. {number}"},
    {"subtitle", "And More"},
    {"author", "An Author"},
    {"labels", "{maze: Puzzle, start: Go, kit-parts: Bits, maze-rule: Go.}"},
    {"font", "Noto Sans Mono"},
    {"template", "kids|minimal|worksheet|large-print"},
    {"page", "a4|6x9in|a4,a5"},
    {"per-page", "2|4"},
    {"answers-per-page", "1"},
    {"front-matter", "title,copyright,contents|none"},
    {"back-matter", "certificate"},
    {"isbn", "978-0-306-40615-7"},
    {"year", "2001"},
    {"printer", "screen|kdp|lulu"},
    {"paper-stock", "cream"},
    {"margin", "1.1in"},
    {"gutter", "1.3in"},
    {"blurb", "Words for the back."},
    {"cover-color", "maroon"},
    {"cover-accent", "#7fe0c0"},
    {"cover-picture", "art.svg|bee"},
    {"volume", "2"},
    {"ages", "4-8"},
    {"cover-art", "art.svg"},
    {"back-art", "art.svg"},
    {"spine-width", "0.5in"},
    {"cover-size", "19x12.5in"},
    {"color-profile", "press.icc"},
    {"roster", "class.csv"},
    {"roster-encoding", "windows-1252"},
    {"roster-columns", "last,first"},
    {"roster-header", "2"},
    {"roster-footer", "1"},
    {"question-columns", "answer,question"},
    {"question-header", "1"},
    {"pupil", "Two"},
    {"outputs", "pdf|svg,dxf|png|txt|json|pdf,preview|gif|bits|pages|cut-pdf|stl"},
    {"dpi", "40"},
};

/* Keys that only set a limit or tell how to read the others, and so may rightly change nothing. */
#define GUARDS                                                                                               \
    "least-corridor|edition|avoid|sheet|cutter|roster-encoding|roster-columns|"                              \
    "question-columns|question-header|paper-stock|black-ink|formal|binding|stars"

/* Values that another key makes the default, and then rightly change nothing: the flag, and that other. */
static bool is_already_so(const char *flag, const char *others) {
    static const char *const PAIRS[][2] = {
        {"--answers \"separate", "--roster"},
        {"--answers \"separate", "worksheet"},
        {"--answers-per-page \"1", "large-print"},
        {"--background", "--pupil"}, /* a reprint takes all the keys of its class set */
        {"--dpi", "--pupil"},
        {"--order", "--pupil"},
        {"--dividers", "--roster"},
        {"--dividers", "worksheet"},
        {"--solution-color", "--answers \"none"}, /* without pages, a single maze may still show one */
        {"--same-mazes-as", "--id"},
        {"--same-mazes-as", "--keep"},
        {"--reroll", "--keep"},     /* the same maze may be both */
        {"--single-sided", "--id"}, /* the one maze has a blank back already */
        {"--single-sided", "--per-page"},
        {"--duplex", "--roster"},
        {"--duplex", "worksheet"},
        {"--front-matter \"none", "--roster"},
        {"--front-matter \"none", "worksheet"},
        {"--markers \"labels", "--roster"},
        {"--markers \"labels", "worksheet"},
        {"--markers \"labels", "large-print"},
        {"--ends \"corners", "--shape-text"},
        {"--ends \"center", "--grid \"circle"},
        {"--ends \"farthest", "--laser \"kit"},
        {"--template \"worksheet", "--roster"},
        {"--operation \"score", "--laser \"lines"},
        {"--operation \"score", "--laser \"passages"},
        {"--operation \"score", "dxf"},
        {"--laser \"passages", "--bit"},
        {"--relief \"walls", "stl"},
        {"--relief \"grooves", "--groove-width"},
        {"--relief \"grooves", "--bit"},
        {"--operation \"cut", "--laser \"outlines"},
        {"--orientation \"portrait", ""},
        {"--style \"tube", "--weave"},
        {"--style \"photo", "--photo"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(PAIRS); i++)
        if (strstr(flag, PAIRS[i][0]) && strstr(others, PAIRS[i][1]))
            return true;
    return false;
}

/* Between bars, and without the key's default. */
static const char *values_to_try(const Field *key) {
    for (size_t i = 0; i < G_N_ELEMENTS(VALUES); i++)
        if (strcmp(VALUES[i][0], key->name) == 0)
            return VALUES[i][1];
    if (key->type == &FIELD_SWITCH)
        return strcmp(key->fallback, "true") == 0 ? "false" : "true";

    const char *values = NULL;
    for (int i = 0; key->choices && key->choices(i); i++) {
        const char *name = choice_name(key->choices, i);
        if (strcmp(name, key->fallback) != 0)
            values = values ? text("%s|%s", values, name) : name;
    }
    assert_that(values, "%s has no values to try", key->name);
    return values;
}

static const char *draw_value(const Field *key, GRand *random, const char *id) {
    g_auto(GStrv) all = g_strsplit(values_to_try(key), "|", -1);
    const char *value = all[g_rand_int_range(random, 0, (int)g_strv_length(all))];
    return text(" --%s \"%s\"", key->name, strcmp(value, "ID") == 0 ? id : value);
}

static Run build_mixture(const char *flags, const char *folder) {
    Run run = shell("rm -rf %s; mazepress build book.yaml --out %s %s", folder, folder, flags);
    assert_that(run.status == 0 || (run.status == 2 && strstr(run.err, "error: ") && !exists(folder)),
                "%s gave status %d:\n%s", flags, run.status, run.err);
    return run;
}

static void assert_proved(const char *flags) {
    if (!exists("with/mazes/001.json"))
        return;
    const cJSON *maze = read_json("with/mazes/001.json");
    g_auto(Graph) graph = graph_of_json(maze);
    if (json_at(maze, "lesson") || json_at(maze, "puzzle"))
        return;
    assert_that(graph_pieces(&graph) == 1 && (graph_loops(&graph) == 0 || strstr(flags, "--braid")), "%s",
                flags);
    if (json_at(maze, "solution"))
        assert_solved(maze);
}

/* Those that switch others on come up more often, and a key's own topic most of all. */
static double chance_of(const Field *key, const Field *tried) {
    if (strcmp(tried->name, "paper-stock") == 0 && spelled_as(key->name, "printer|count"))
        return 1; /* only a vendor has papers */
    if (spelled_as(key->name, "laser|lesson|roster|algorithm|cover") && key->tags == tried->tags)
        return 0.8;
    if (spelled_as(key->name, "outputs|size|grid|template"))
        return 0.35;
    return key->tags == tried->tags ? 0.15 : 0.025;
}

static int from_environment(const char *name, int usual) {
    return g_getenv(name) ? (int)g_ascii_strtoll(g_getenv(name), NULL, 10) : usual;
}

enum { MOST_TRIES = 60 };
typedef enum { REFUSED, WARNED, UNTESTABLE, CHANGED, IGNORED, WARNED_WRONGLY, OUTCOME_COUNT } Outcome;

static bool files_are_alike(void) {
    return shell("diff -rq with without").status == 0;
}

/* Each key has its own stream, so that a new key leaves the others' mixtures as they were. */
static GRand *random_for(const Field *key, const Field *tried, int mixture) {
    const guint32 seeds[] = {g_str_hash(key->name), g_str_hash(tried->name), (guint32)mixture};
    return g_rand_new_with_seed_array(seeds, G_N_ELEMENTS(seeds));
}

/* Builds one mixture with the key that is being tried, and without it. */
static Outcome try_key(const Field *tried, int mixture) {
    const char *id = "HX4GEZKNT8RNA";
    const char *flag = NULL;
    const char *others = "";
    for (const Field *key = KEYS; key->name; key++) {
        g_autoptr(GRand) random = random_for(key, tried, mixture);
        if (key == tried)
            flag = draw_value(key, random, id);
        else if (g_rand_double(random) < chance_of(key, tried))
            others = text("%s%s", others, draw_value(key, random, id));
    }

    Run with = build_mixture(text("%s%s", flag, others), "with");
    if (with.status)
        return REFUSED;
    assert_proved(text("%s%s", flag, others));
    if (strstr(with.err, text("warning: %s has no effect", tried->name))) {
        /* Another key may be refused without this one, and then there is nothing to compare. */
        if (build_mixture(others, "without").status != 0 || files_are_alike())
            return WARNED;
        print_error("mixture %d:%s had an effect among%s\n%s", mixture, flag, others, with.err);
        return WARNED_WRONGLY;
    }
    if (strstr(with.err, text("warning: %s draws no cuts", tried->name)) ||
        strstr(with.err, text("warning: %s is not shown", tried->name)))
        return WARNED;
    if (spelled_as(tried->name, GUARDS) || is_already_so(flag, others))
        return UNTESTABLE;
    if (build_mixture(others, "without").status != 0 || !files_are_alike())
        return CHANGED;
    print_error("mixture %d:%s changed nothing among%s\n", mixture, flag, others);
    return IGNORED;
}

/* A refusal says nothing about the key, so other mixtures are drawn until one builds. */
static void try_until_built(const Field *key, int round, int *outcomes) {
    Outcome outcome = REFUSED;
    for (int try = 0; outcome == REFUSED; try++) {
        assert_that(try < MOST_TRIES, "every mixture with %s was refused", key->name);
        outcome = try_key(key, round * MOST_TRIES + try);
        outcomes[outcome]++;
    }
}

TEST(any_mixture_is_proved_or_refused_and_just_the_idle_keys_are_warned_of) {
    write_file("book.yaml", "seed: 1\ncount: 2\ndpi: 30\noutputs: [pdf, svg, png, json]\n");
    write_file("class.csv", "First name,Last name\nPupil,One\nPupil,Two\n");
    write_file("rows.csv", "#,seed\n1,11\n2,12\n");
    write_file("approved.json", "{\"format\": 1, \"seed\": 1, \"mazes\": [{\"id\": \"GEXEKBHQX2Q107XD\"}]}");
    write_file("art.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='80' height='100'><ellipse cx='40' "
                          "cy='50' rx='38' ry='48' fill='teal'/></svg>");
    int rounds = from_environment("ROUNDS", SANITIZED ? 1 : 2);
    int count = 0;
    int outcomes[OUTCOME_COUNT] = {0};
    for (const Field *key = KEYS; key->name; key++) {
        if (g_getenv("KEY") && strcmp(g_getenv("KEY"), key->name) != 0)
            continue;
        for (int round = 0; round < rounds; round++) {
            try_until_built(key, round, outcomes);
            count++;
        }
    }
    print_message("%d refused, %d warned of, %d changed the files, %d may change nothing\n",
                  outcomes[REFUSED], outcomes[WARNED], outcomes[CHANGED], outcomes[UNTESTABLE]);
    assert_int_equal(outcomes[IGNORED], 0);
    assert_int_equal(outcomes[WARNED_WRONGLY], 0);
    assert_true(outcomes[REFUSED] < 2 * count);
    assert_true(outcomes[CHANGED] > count / 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(any_mixture_is_proved_or_refused_and_just_the_idle_keys_are_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
