/* Seeded mixtures of kinds, grids, shapes and levels, made through the public interface. Each must be proved,
 * or else refused with a reason, and every fifth must be rebuilt by its ID. `./run mixtures [COUNT [FIRST]]`
 * gives a longer search. */
#include <mazepress.h>

#include "config/keys.h"
#include "grid/shape.h"
#include "support/graph.h"

enum { USUAL_COUNT = 300, REBUILT_ONE_IN = 5, MOST_OVERRIDES = 32 };

#define LEVELS "preschool|beginner|easy|medium|hard|expert"
#define SMALL_LEVELS "preschool|beginner|easy|35|70"
#define TOPICS                                                                                               \
    "add|subtract|multiply|divide|fractions|decimals|percents|negatives|order-of-operations|powers|"         \
    "equations|rounding|time|money|add,subtract|multiply,divide|fractions,percents,time"

static int mixture_count = USUAL_COUNT;
static int first_mixture;

typedef struct {
    GRand *random;
    GStringChunk *texts;
    MazepressOverride overrides[MOST_OVERRIDES];
    size_t count;
} Mixture;

static void mixture_clear(Mixture *mixture) {
    g_rand_free(mixture->random);
    g_string_chunk_free(mixture->texts);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Mixture, mixture_clear)

static int number_in(Mixture *mixture, int least, int most) {
    return g_rand_int_range(mixture->random, least, most + 1);
}

static bool by_chance(Mixture *mixture, int percent) {
    return number_in(mixture, 1, 100) <= percent;
}

static const char *set(Mixture *mixture, const char *key, const char *value) {
    assert_true(mixture->count < MOST_OVERRIDES);
    const char *kept = g_string_chunk_insert(mixture->texts, value);
    mixture->overrides[mixture->count++] = (MazepressOverride){key, kept};
    return kept;
}

/* The values stand between bars. */
static const char *set_one_of(Mixture *mixture, const char *key, const char *values) {
    g_auto(GStrv) all = g_strsplit(values, "|", -1);
    return set(mixture, key, all[number_in(mixture, 0, (int)g_strv_length(all) - 1)]);
}

static void set_number(Mixture *mixture, const char *key, int least, int most) {
    g_autofree char *value = g_strdup_printf("%d", number_in(mixture, least, most));
    set(mixture, key, value);
}

static int count_of(Choices choices) {
    int count = 0;
    while (choices(count))
        count++;
    return count;
}

static const char *set_among(Mixture *mixture, const char *key, Choices choices) {
    return set(mixture, key, choice_name(choices, number_in(mixture, 0, count_of(choices) - 1)));
}

static Choices choices_of(const char *name) {
    const Field *key = KEYS;
    while (strcmp(key->name, name) != 0)
        key++;
    return key->choices;
}

/* From the table of keys, so that a new kind, grid or algorithm is tried by itself. */
static const char *set_choice(Mixture *mixture, const char *key) {
    return set_among(mixture, key, choices_of(key));
}

static void set_size(Mixture *mixture, int least, int most) {
    int columns = number_in(mixture, least, most);
    int rows = number_in(mixture, least, most);
    g_autofree char *size =
        by_chance(mixture, 50) ? g_strdup_printf("%d", columns) : g_strdup_printf("%dx%d", columns, rows);
    set(mixture, "size", size);
}

static void draw_walls(Mixture *mixture) {
    if (by_chance(mixture, 50))
        set(mixture, "puzzle", "maze");
    else
        set_choice(mixture, "puzzle");
    if (by_chance(mixture, 60))
        set_choice(mixture, "grid");
    if (by_chance(mixture, 50))
        set_choice(mixture, "algorithm");
    if (by_chance(mixture, 30))
        set_choice(mixture, "ends");
    if (by_chance(mixture, 12))
        set_among(mixture, "shape", shape_choices);
    else if (by_chance(mixture, 1))
        set_among(mixture, "picture", shape_choices);
    else if (by_chance(mixture, 1))
        set_one_of(mixture, "shape-text", "O|b|8|Hi");
    if (by_chance(mixture, 12))
        set_number(mixture, "braid", 1, 100);
    if (by_chance(mixture, 12))
        set_number(mixture, "weave", 1, 100);
    if (by_chance(mixture, 20))
        set_number(mixture, "floors", 2, 4);
    if (by_chance(mixture, 20))
        set_choice(mixture, "pillars");
    if (by_chance(mixture, 25))
        set_one_of(mixture, "difficulty", by_chance(mixture, 5) ? LEVELS : SMALL_LEVELS);
    else
        set_size(mixture, 2, 14);
}

static void draw_lesson(Mixture *mixture) {
    const char *lesson =
        by_chance(mixture, 25) ? set(mixture, "lesson", "questions") : set_choice(mixture, "lesson");
    if (spelled_as(lesson, "questions"))
        set_one_of(mixture, "questions", TOPICS);
    if (spelled_as(lesson, "letter"))
        set_one_of(mixture, "text", "b|Bb|sh|Q|ж|7");
    if (spelled_as(lesson, "message"))
        set_one_of(mixture, "text", "Hi|Well done!|aaaa|Привет");
    if (spelled_as(lesson, "words|sorting"))
        set_one_of(mixture, "words", "one,two,three,four,five|a,b,c|red,tan,blue,grey,pink,gold,teal,lime");
    if (spelled_as(lesson, "sorting") || (spelled_as(lesson, "words") && by_chance(mixture, 50)))
        set_one_of(mixture, "decoys", "cat,dog,hen|ox,yak,elk,emu,ram,cod");
    if (spelled_as(lesson, "multiples|counting|questions") && by_chance(mixture, 40))
        set_number(mixture, "step", spelled_as(lesson, "counting") ? -12 : 2, 12);
    if (spelled_as(lesson, "counting") && by_chance(mixture, 40))
        set_number(mixture, "from", -20, 200);
    if (spelled_as(lesson, "factors") && by_chance(mixture, 50))
        set_number(mixture, "number", 4, 400);
    if (spelled_as(lesson, "equal-values") && by_chance(mixture, 50))
        set_one_of(mixture, "number", "1|2|7|100|1/3|5/4|0.2|35%");
    if (spelled_as(lesson, "odd|even|primes|questions") && by_chance(mixture, 20))
        set_one_of(mixture, "range", "1..5|2..12|10..99|90..130");
    if (by_chance(mixture, 15))
        set_choice(mixture, "grid");
    if (by_chance(mixture, 20))
        set_one_of(mixture, "language", "de|es|fr|pt|ru|vi|zh-cn");
    if (by_chance(mixture, 50)) /* a message's levels are a maze's, and so large */
        set_one_of(mixture, "difficulty", spelled_as(lesson, "message|none") ? SMALL_LEVELS : LEVELS);
    if (by_chance(mixture, 40))
        set_size(mixture, 2, 8);
}

static Mixture mixture_new(int number) {
    Mixture mixture = {g_rand_new_with_seed((guint32)number), g_string_chunk_new(256)};
    set_number(&mixture, "seed", 0, 1000000);
    set_one_of(&mixture, "edition", "1|2|2");
    if (by_chance(&mixture, 35))
        draw_lesson(&mixture);
    else
        draw_walls(&mixture);
    if (by_chance(&mixture, 8))
        set(&mixture, "quick-key", "true");
    return mixture;
}

static const char *value_in(const Mixture *mixture, const char *key) {
    for (size_t i = 0; i < mixture->count; i++)
        if (strcmp(mixture->overrides[i].key, key) == 0)
            return mixture->overrides[i].value;
    return NULL;
}

typedef struct {
    cJSON *json; /* NULL if it was refused */
    MazepressMaze maze;
    MazepressReport *report;
} Result;

static void result_clear(Result *result) {
    cJSON_Delete(result->json);
    mazepress_report_free(result->report);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Result, result_clear)

/* The library gives out no puzzle that has failed its kind's proof: that is a MAZEPRESS_FAILURE. */
static Result make(const MazepressOverride *overrides, size_t count) {
    static const char CONFIG[] = "{outputs: json, markers: arrows}"; /* which loads no font or picture */
    MazepressHost host = mazepress_system_host();
    MazepressOptions options = {&host, "book.yaml", CONFIG, overrides, count};
    Result result = {.report = mazepress_report_new()};
    MazepressProject *project = mazepress_open(&options, result.report);
    MazepressBytes bytes = {0};
    if (project && mazepress_export_maze(project, 0, "json", true, &bytes, result.report)) {
        result.json = cJSON_ParseWithLength((const char *)bytes.data, bytes.size);
        assert_true(result.json && mazepress_maze(project, 0, &result.maze));
    }
    free(bytes.data);
    mazepress_close(project);
    return result;
}

static const char *fault_of_refusal(const MazepressReport *report) {
    bool has_reason = false;
    MazepressDiagnostic told;
    for (size_t i = 0; mazepress_diagnostic(report, i, &told); i++) {
        if (told.severity == MAZEPRESS_FAILURE)
            return "a failure";
        if (told.severity == MAZEPRESS_ERROR && (told.key || told.file || told.hint))
            has_reason = true;
    }
    return has_reason ? NULL : "refused without a key to blame or a hint";
}

static const char *fault_of_walls(const Mixture *mixture, const cJSON *maze) {
    if (json_at(maze, "lesson") || json_at(maze, "puzzle"))
        return NULL;
    g_auto(Graph) graph = graph_of_json(maze);
    if (graph_pieces(&graph) != 1)
        return "in pieces";
    if (graph_loops(&graph) > 0 && !value_in(mixture, "braid"))
        return "has a loop";
    if (json_at(maze, "solution"))
        assert_solved(maze);
    return NULL;
}

/* An ID has only a hash of the user's own words, and holds nothing that shapes no maze. */
static Result rebuild(const Mixture *mixture, const char *id) {
    MazepressOverride overrides[MOST_OVERRIDES] = {{"id", id}};
    size_t count = 1;
    for (size_t i = 0; i < mixture->count; i++)
        if (spelled_as(mixture->overrides[i].key, "text|words|decoys|shape-text|language|quick-key"))
            overrides[count++] = mixture->overrides[i];
    return make(overrides, count);
}

static bool are_alike(const cJSON *one, const cJSON *other) {
    g_autofree char *first = cJSON_PrintUnformatted(one);
    g_autofree char *second = cJSON_PrintUnformatted(other);
    return strcmp(first, second) == 0;
}

static void tell_fault(int number, const Mixture *mixture, const char *fault, const Result *result) {
    g_autoptr(GString) flags = g_string_new(NULL);
    for (size_t i = 0; i < mixture->count; i++)
        g_string_append_printf(flags, " --%s='%s'", mixture->overrides[i].key, mixture->overrides[i].value);
    g_autofree char *told = mazepress_report_text(result->report);
    print_error("mixture %d: %s: mazepress maze%s\n%s", number, fault, flags->str, told);
}

typedef enum { PROVED, REFUSED, FAULTY, OUTCOME_COUNT } Outcome;

static Outcome try_mixture(int number, const Mixture *mixture) {
    g_auto(Result) made = make(mixture->overrides, mixture->count);
    const char *fault = made.json ? fault_of_walls(mixture, made.json) : fault_of_refusal(made.report);
    if (fault) {
        tell_fault(number, mixture, fault, &made);
        return FAULTY;
    }
    if (!made.json)
        return REFUSED;
    if (number % REBUILT_ONE_IN != 0)
        return PROVED;
    g_auto(Result) again = rebuild(mixture, made.maze.id);
    if (again.json && are_alike(made.json, again.json))
        return PROVED;
    tell_fault(number, mixture, "its ID does not rebuild it", &again);
    return FAULTY;
}

static void note_values(const Mixture *mixture, GHashTable *proved) {
    for (size_t i = 0; i < mixture->count; i++)
        if (strcmp(mixture->overrides[i].key, "seed") != 0)
            g_hash_table_add(proved,
                             g_strconcat(mixture->overrides[i].key, " ", mixture->overrides[i].value, NULL));
}

static void assert_proved(GHashTable *proved, const char *key, const char *value) {
    g_autofree char *name = g_strconcat(key, " ", value, NULL);
    assert_that(g_hash_table_contains(proved, name), "no mixture with %s was proved", name);
}

static void assert_all_proved(GHashTable *proved, const char *key, Choices choices) {
    for (int i = 0; choices(i); i++)
        assert_proved(proved, key, choice_name(choices, i));
}

TEST(each_mixture_is_proved_or_refused_with_a_reason) {
    enum { COUNT_THAT_HAS_ALL = 20000 };
    g_autoptr(GHashTable) proved = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    int outcomes[OUTCOME_COUNT] = {0};
    for (int number = first_mixture; number < first_mixture + mixture_count; number++) {
        g_auto(Mixture) mixture = mixture_new(number);
        Outcome outcome = try_mixture(number, &mixture);
        outcomes[outcome]++;
        if (outcome == PROVED)
            note_values(&mixture, proved);
    }
    print_message("%d mixtures: %d proved, %d refused with a reason, %d faulty\n", mixture_count,
                  outcomes[PROVED], outcomes[REFUSED], outcomes[FAULTY]);
    assert_int_equal(outcomes[FAULTY], 0);
    assert_true(outcomes[PROVED] >= mixture_count / 2);
    if (mixture_count < COUNT_THAT_HAS_ALL)
        return;
    static const char *const CHOSEN[] = {"puzzle", "lesson", "grid", "algorithm", "ends"};
    for (size_t i = 0; i < G_N_ELEMENTS(CHOSEN); i++)
        assert_all_proved(proved, CHOSEN[i], choices_of(CHOSEN[i]));
    g_auto(GStrv) topics = g_strsplit(TOPICS, "|", -1);
    for (char **topic = topics; *topic; topic++)
        assert_proved(proved, "questions", *topic);
    assert_all_proved(proved, "shape", shape_choices);
}

int main(int argc, char **argv) {
    if (argc > 1)
        mixture_count = (int)g_ascii_strtoll(argv[1], NULL, 10);
    if (argc > 2)
        first_mixture = (int)g_ascii_strtoll(argv[2], NULL, 10);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mixture_is_proved_or_refused_with_a_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
