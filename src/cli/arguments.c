#include "cli/arguments.h"

#include "cli/names.h"

#define AT(member) offsetof(Arguments, member)

const Field OPTIONS[] = {
    {"out", &FIELD_TEXT, AT(out), .tags = OPTION_OUT},
    {"jobs", &FIELD_WHOLE, AT(jobs), 1, 1024, .tags = OPTION_JOBS},
    {"output", &FIELD_TEXT, .tags = OPTION_OUTPUT},
    {"format", &FIELD_CHOICE, AT(format), .choices = format_choices, .tags = OPTION_FORMAT},
    {"solution", &FIELD_SWITCH, AT(solution), .tags = OPTION_SOLUTION},
    {"stats", &FIELD_SWITCH, AT(stats), .tags = OPTION_STATS},
    {"watch", &FIELD_SWITCH, AT(watch), .tags = OPTION_WATCH},
    {0},
};

/* An option or a key. */
typedef struct {
    const char *name;    /* NULL if the command has no such flag */
    const Field *option; /* NULL for a key */
    MazepressValueKind kind;
} Flag;

static bool is_flag(const char *word) {
    return word[0] == '-' && (word[1] == '-' || g_ascii_isalpha(word[1]));
}

static char *name_in(const char *word) {
    if (g_str_has_prefix(word, "--"))
        return g_strndup(word + 2, strcspn(word + 2, "="));
    if (strcmp(word, "-o") == 0)
        return g_strdup("output");
    if (strcmp(word, "-j") == 0)
        return g_strdup("jobs");
    return g_strdup(word + 1);
}

static Flag find_flag(const char *word, const char *name, unsigned allowed) {
    const Field *option = field_find(OPTIONS, name);
    if (option && option->tags & allowed)
        return (Flag){option->name, option,
                      option->type == &FIELD_SWITCH ? MAZEPRESS_VALUE_SWITCH : MAZEPRESS_VALUE_TEXT};
    MazepressKey key;
    if (allowed & OPTION_KEYS && g_str_has_prefix(word, "--") && mazepress_find_key(name, &key))
        return (Flag){key.name, NULL, key.kind};
    return (Flag){0};
}

static void report_unknown(const char *word, const char *name, unsigned allowed, Report *report) {
    Guess guess = {.typed = name};
    for (const Field *option = OPTIONS; option->name; option++)
        if (option->tags & allowed)
            guess_offer(&guess, option->name);
    const char *meant = guess.best;
    if (!meant && allowed & OPTION_KEYS)
        meant = mazepress_guess_key(name);
    bool belongs_elsewhere = field_find(OPTIONS, name) || mazepress_find_key(name, &(MazepressKey){0});
    Diagnostic *error = report_error(
        report, (Place){0}, belongs_elsewhere ? "this command does not take %.*s" : "unknown flag %.*s",
        (int)MIN(60, strcspn(word, "=")), word);
    if (meant)
        diagnostic_hint(error, "did you mean --%s?", meant);
    else
        diagnostic_hint(error, "--help after the command shows its flags");
}

static void report_repeated(Flag flag, Report *report) {
    bool takes_a_list = flag.kind == MAZEPRESS_VALUE_CHOICES || flag.kind == MAZEPRESS_VALUE_LIST ||
                        flag.kind == MAZEPRESS_VALUE_YAML;
    diagnostic_hint(report_error(report, (Place){0}, "--%s is given twice", flag.name),
                    takes_a_list ? "a list is written with commas" : "it takes one value");
}

static void set_option(Arguments *arguments, const Field *option, const char *value, Report *report) {
    g_autofree char *flag = g_strconcat("--", option->name, NULL);
    g_autoptr(Document) document = document_of_flag(flag, value);
    if (!*value)
        report_error(report, (Place){0}, "%s needs a value", flag);
    else if (option->tags == OPTION_OUTPUT)
        g_ptr_array_add(arguments->outputs, (void *)value);
    else if (option->type == &FIELD_TEXT) /* a path, which need not be UTF-8 */
        *(const char **)((char *)arguments + option->offset) = value;
    else
        field_read(option, document->root, arguments, report);
}

static void set_flag(Arguments *arguments, Flag flag, const char *value, GHashTable *seen, Report *report) {
    bool may_repeat = flag.option && flag.option->tags == OPTION_OUTPUT;
    if (!value && (flag.kind == MAZEPRESS_VALUE_SWITCH || flag.kind == MAZEPRESS_VALUE_LENGTH_OR_SWITCH))
        value = "true";
    if (!value)
        report_error(report, (Place){0}, "--%s needs a value", flag.name);
    else if (!g_hash_table_add(seen, (void *)flag.name) && !may_repeat)
        report_repeated(flag, report);
    else if (flag.option)
        set_option(arguments, flag.option, value, report);
    else
        g_array_append_vals(arguments->overrides, &(MazepressOverride){flag.name, value}, 1);
}

static bool is_value_for(Flag flag, const char *word) {
    if (!word || is_flag(word))
        return false;
    return flag.kind != MAZEPRESS_VALUE_SWITCH || spelled_as(word, "true|false|yes|no|on|off");
}

/* Gives whether it used up the next word too. */
static bool read_flag(Arguments *arguments, char **words, unsigned allowed, GHashTable *seen,
                      Report *report) {
    g_autofree char *name = name_in(words[0]);
    Flag flag = find_flag(words[0], name, allowed);
    const char *equals = strchr(words[0], '=');
    bool uses_next = !equals && is_value_for(flag, words[1]);
    const char *value = uses_next ? words[1] : NULL;
    if (equals)
        value = equals + 1;
    if (flag.name)
        set_flag(arguments, flag, value, seen, report);
    else
        report_unknown(words[0], name, allowed, report);
    return uses_next;
}

Arguments arguments_parse(char **words, unsigned allowed, Report *report) {
    Arguments arguments = {.operands = g_ptr_array_new(),
                           .outputs = g_ptr_array_new(),
                           .overrides = g_array_new(FALSE, FALSE, sizeof(MazepressOverride)),
                           .jobs = (int)g_get_num_processors(),
                           .format = -1};
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (bool flags_ended = false; *words; words++) {
        if (flags_ended || !is_flag(*words))
            g_ptr_array_add(arguments.operands, *words);
        else if (strcmp(*words, "--") == 0)
            flags_ended = true;
        else if (strcmp(*words, "--help") == 0 || strcmp(*words, "-h") == 0)
            arguments.help = true;
        else if (read_flag(&arguments, words, allowed, seen, report))
            words++;
    }
    return arguments;
}

void arguments_clear(Arguments *arguments) {
    g_ptr_array_unref(arguments->operands);
    g_ptr_array_unref(arguments->outputs);
    g_array_unref(arguments->overrides);
}

MazepressProject *arguments_open(const Arguments *arguments, MazepressOptions options, Report *report) {
    options.overrides = (const MazepressOverride *)arguments->overrides->data;
    options.override_count = arguments->overrides->len;
    return mazepress_open(&options, report);
}

const char *arguments_value(const Arguments *arguments, const char *key) {
    for (guint i = 0; i < arguments->overrides->len; i++)
        if (strcmp(arguments_override(arguments, i)->key, key) == 0)
            return arguments_override(arguments, i)->value;
    return NULL;
}
