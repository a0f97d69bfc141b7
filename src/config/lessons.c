#include "config/lessons.h"

#include "lesson/makers.h"
#include "lists/table.h"
#include "lists/vocabulary.h"

enum { LONGEST_LABEL = 200 };

DEFINE_LOCAL_CHOICES(sum_choices, "add|addition|plus|+", "subtract|subtraction|minus|−",
                     "multiply|multiplication|times|x|×|*", "divide|division|/|÷|:", "mixed|all")

static Material *needs(Settings *entry, const char *what, Report *report) {
    const Node *lesson = entry->id ? entry->id : settings_given(entry, "lesson");
    Diagnostic *error = report_error(report, lesson ? lesson->place : (Place){0}, "lesson: %s needs %s",
                                     lesson_choices(entry->recipe.lesson), what);
    if (entry->id)
        diagnostic_hint(error, "an ID is too short to hold them: give the same as when the sheet was made");
    entry->faulty = true;
    return NULL;
}

/* "ABC", or "A, B, C, CH" where a letter has two characters. */
static Material *alphabet_of(const char *text) {
    Material *material = material_new();
    g_auto(GStrv) letters = g_strsplit_set(text, ", \n", -1);
    for (char **letter = letters; *letter; letter++)
        if (**letter && letters[1])
            material_add(material, material->items, *letter);
        else
            material_add_letters(material, *letter);
    return material;
}

static Material *alphabet_of_language(const Settings *entry, int language) {
    g_auto(Report) told_with_the_design = {0};
    g_autoptr(Words) words =
        words_load(choice_name(language_choices, language), entry->labels, &told_with_the_design);
    return alphabet_of(words_label(words, "alphabet-letters"));
}

static Material *words_of(Settings *entry, Report *report) {
    if (node_count(entry->words) < 2)
        return needs(entry, "words: two or more, with commas between", report);
    Material *material = material_new();
    for (guint i = 0; i < node_count(entry->words); i++)
        material_add(material, material->items, node_item(entry->words, i)->text);
    for (guint i = 0; i < node_count(entry->decoys); i++) {
        const Node *decoy = node_item(entry->decoys, i);
        material_add(material, material->decoys, decoy->text);
        if (g_ptr_array_find_with_equal_func(material->items, material->decoys->pdata[i], g_str_equal, NULL))
            report_error(report, decoy->place, "\"%.60s\" is one of the words, and cannot be a decoy too",
                         decoy->text);
    }
    return material;
}

/* In capitals, so that no letter shows where a word begins. */
static Material *message_of(Settings *entry, Report *report) {
    const Node *given = settings_given(entry, "text"),
               *pattern = given ? given : &(Node){.text = (char *)entry->text};
    g_autofree char *words =
        entry->text && *entry->text ? settings_fill_name(entry, pattern, report) : g_strdup("");
    if (!words)
        return NULL;
    g_autofree char *capitals = g_utf8_strup(words, -1);
    Material *material = material_new();
    material_add_letters(material, g_strstrip(capitals));
    if (message_letters(material))
        return material;
    material_free(material);
    return needs(entry, "text: the message to spell", report);
}

static void add_question(Material *material, const Table *table, const Row *row, Report *report) {
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    bool sound = row->count >= 2 && *row->cells[0] && *row->cells[1];
    for (guint i = 0; i < row->count; i++) {
        sound &= g_utf8_strlen(row->cells[i], -1) <= LONGEST_LABEL;
        if (*row->cells[i])
            g_ptr_array_add(cells, row->cells[i]);
    }
    g_ptr_array_add(cells, NULL);
    if (sound)
        material_add_question(material, g_strdupv((char **)cells->pdata));
    else
        diagnostic_hint(report_error(report, row_place(table, row),
                                     "this line needs a question and its answer, of %d characters at most",
                                     LONGEST_LABEL),
                        "the columns are the question, the answer, and then any wrong answers");
}

static Material *questions_of_file(const Host *host, Settings *entry, Report *report) {
    g_autoptr(Table) table = table_load(host, entry->questions, entry->roster_encoding, report);
    entry->faulty |= !table;
    if (!table)
        return NULL;
    g_auto(Vocabulary) vocabulary = vocabulary_load();
    Material *material = material_new();
    guint before = report_count(report);
    for (guint i = vocabulary_has(&vocabulary, "question", table_row(table, 0)->cells[0]);
         i < table->rows->len; i++)
        add_question(material, table, table_row(table, i), report);
    if (report_count(report) == before && material->questions->len < 3)
        report_error(report, entry->questions->place, "a lesson needs at least 3 questions");
    entry->faulty |= report_count(report) > before;
    return material;
}

static void read_operations(Settings *entry, Report *report) {
    const Node *list = entry->questions ? node_as_list(entry->questions) : NULL;
    entry->recipe.operations = node_count(list) ? 0 : 1 << SUM_ADD;
    for (guint i = 0; i < node_count(list); i++) {
        const Node *item = node_item(list, i);
        int operation = !expect_text(item, "questions", report) ? -1
                        : strcmp(item->text, "-") == 0          ? SUM_SUBTRACT
                                                       : choice_read(sum_choices, "operation", item, report);
        entry->recipe.operations |= operation == SUM_COUNT ? (1 << SUM_COUNT) - 1 : 1 << MAX(0, operation);
        entry->faulty |= operation < 0;
    }
    entry->recipe.least = entry->range.least;
    entry->recipe.most = entry->range.most;
    if (entry->recipe.operations & (1 << SUM_ADD | 1 << SUM_SUBTRACT) &&
        entry->range.most < 2 * entry->range.least)
        needs(entry,
              "a range whose top is at least twice its bottom, since a sum's total must be within it too",
              report);
}

static void read_letter(Settings *entry, Report *report) {
    g_autofree char *letter = g_utf8_normalize(entry->text ? entry->text : "", -1, G_NORMALIZE_NFC);
    if (g_utf8_strlen(letter, -1) == 1 && is_letter(letter))
        entry->recipe.from = (int)g_utf8_get_char(letter);
    else
        needs(entry, "text: one letter or digit", report);
}

static bool names_a_file(const Node *questions) {
    return questions && questions->text && strchr(questions->text, '.');
}

static Material *material_of(const Host *host, Settings *entry, Report *report) {
    switch (entry->recipe.lesson) {
    case LESSON_ALPHABET:
        return entry->text ? alphabet_of(entry->text) : alphabet_of_language(entry, entry->language);
    case LESSON_WORDS:
        return words_of(entry, report);
    case LESSON_MESSAGE:
        return message_of(entry, report);
    default:
        return names_a_file(entry->questions) ? questions_of_file(host, entry, report)
                                              : needs(entry, "questions: the same file again", report);
    }
}

static bool has_material(const Settings *entry) {
    int lesson = entry->recipe.lesson;
    bool own_questions = entry->id ? !entry->recipe.operations : names_a_file(entry->questions);
    return lesson == LESSON_ALPHABET || lesson == LESSON_WORDS || lesson == LESSON_MESSAGE ||
           (lesson == LESSON_QUESTIONS && own_questions);
}

Material *lesson_read(const Host *host, Settings *entry, Report *report) {
    Recipe *recipe = &entry->recipe;
    if (recipe->lesson == LESSON_LETTER)
        read_letter(entry, report);
    if (recipe->lesson == LESSON_QUESTIONS && !has_material(entry))
        read_operations(entry, report);
    if (!settings_is_set(entry, "step"))
        recipe->step = recipe->lesson == LESSON_MULTIPLES ? 2 : recipe->lesson == LESSON_COUNTING ? 1 : 0;
    Material *material = has_material(entry) ? material_of(host, entry, report) : NULL;
    recipe->material = material;
    recipe->material_hash = material ? recipe_input(material->hash) : 0;
    return material;
}

Material *lesson_read_again(const Host *host, Settings *entry, Report *report) {
    if (!has_material(entry))
        return NULL;
    Material *material = material_of(host, entry, report);
    for (int language = 0; entry->recipe.lesson == LESSON_ALPHABET && language_choices(language) &&
                           recipe_input(material->hash) != entry->recipe.material_hash;
         language++) {
        material_free(material);
        material = alphabet_of_language(entry, language);
    }
    if (material && recipe_input(material->hash) != entry->recipe.material_hash)
        needs(entry, "the very text, words or questions that this maze was made from", report);
    entry->recipe.material = material;
    return material;
}
