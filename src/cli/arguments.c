#include "cli/arguments.h"

#include "config/keys.h"
#include "config/values.h"

#define AT(member) offsetof(Arguments, member)

const Field OPTIONS[] = {
    {"out", &FIELD_TEXT, AT(out), .tags = OPTION_OUT},
    {"jobs", &FIELD_WHOLE, AT(jobs), 1, 1024, .tags = OPTION_JOBS},
    {"output", &FIELD_TEXT, .tags = OPTION_OUTPUT},
    {"format", &FIELD_CHOICE, AT(format), .choices = output_choices, .tags = OPTION_FORMAT},
    {"solution", &FIELD_SWITCH, AT(solution), .tags = OPTION_SOLUTION},
    {"stats", &FIELD_SWITCH, AT(stats), .tags = OPTION_STATS},
    {"watch", &FIELD_SWITCH, AT(watch), .tags = OPTION_WATCH},
    {0},
};

static void report_unknown(const char *word, const char *name, unsigned allowed, Report *report) {
    Guess guess = {.typed = name};
    for (const Field *option = OPTIONS; option->name; option++)
        if (option->tags & allowed)
            guess_offer(&guess, option->name);
    const char *meant = guess.best || !(allowed & OPTION_KEYS) ? guess.best : keys_guess(name);
    bool belongs_elsewhere = field_find(OPTIONS, name) || field_find(KEYS, name);
    Diagnostic *error = report_error(
        report, (Place){0}, belongs_elsewhere ? "this command does not take %.*s" : "unknown flag %.*s",
        (int)MIN(60, strcspn(word, "=")), word);
    if (meant)
        diagnostic_hint(error, "did you mean --%s?", meant);
    else
        diagnostic_hint(error, "--help after the command shows its flags");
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

static bool is_flag(const char *word) {
    return word[0] == '-' && (word[1] == '-' || g_ascii_isalpha(word[1]));
}

/* Gives how many of the following words it used up. */
static int read_flag(Arguments *arguments, char **words, unsigned allowed, GHashTable *seen, Report *report) {
    const char *word = words[0], *equals = strchr(word, '='),
               *next = words[1] && !is_flag(words[1]) ? words[1] : NULL;
    g_autofree char *name = word[1] == '-' ? g_strndup(word + 2, strcspn(word + 2, "="))
                                           : g_strdup(strcmp(word, "-o") == 0   ? "output"
                                                      : strcmp(word, "-j") == 0 ? "jobs"
                                                                                : word + 1);
    const Field *option = field_find(OPTIONS, name),
                *key = allowed & OPTION_KEYS && word[1] == '-' ? field_find(KEYS, name) : NULL;
    const Field *field = option && option->tags & allowed ? option : key;
    if (!field) {
        report_unknown(word, name, allowed, report);
        return !equals && next;
    }
    if (field->type == &FIELD_SWITCH && next && !spelled_as(next, "true|false|yes|no|on|off"))
        next = NULL;
    bool may_stand_alone = field->type == &FIELD_SWITCH || field->type == &FIELD_ALLOWANCE;
    const char *value = equals ? equals + 1 : next ? next : may_stand_alone ? "true" : NULL;
    if (!value)
        report_error(report, (Place){0}, "--%s needs a value", field->name);
    else if (!g_hash_table_add(seen, (void *)field) && !(field == option && option->tags == OPTION_OUTPUT))
        diagnostic_hint(report_error(report, (Place){0}, "--%s is given twice", field->name),
                        field->type->takes_collections ? "a list is written with commas"
                                                       : "it takes one value");
    else if (field == option)
        set_option(arguments, option, value, report);
    else
        g_array_append_val(arguments->flags, ((Flag){key, value}));
    return !equals && next;
}

Arguments arguments_parse(char **words, unsigned allowed, Report *report) {
    Arguments arguments = {mazepress_system_host(),
                           g_ptr_array_new(),
                           g_ptr_array_new(),
                           g_array_new(FALSE, FALSE, sizeof(Flag)),
                           .jobs = (int)g_get_num_processors(),
                           .format = -1};
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (bool flags_ended = false; *words; words++) {
        if (flags_ended || !is_flag(*words))
            g_ptr_array_add(arguments.operands, *words);
        else if (strcmp(*words, "--") == 0)
            flags_ended = true;
        else if (strcmp(*words, "--help") == 0 || strcmp(*words, "-h") == 0)
            arguments.help = true;
        else
            words += read_flag(&arguments, words, allowed, seen, report);
    }
    return arguments;
}

void arguments_clear(Arguments *arguments) {
    g_ptr_array_unref(arguments->operands);
    g_ptr_array_unref(arguments->outputs);
    g_array_unref(arguments->flags);
}

Config *arguments_config(const Arguments *arguments, Document *document, Report *report) {
    return config_new(&arguments->host, document, (const Flag *)arguments->flags->data, arguments->flags->len,
                      report);
}

const char *arguments_flag(const Arguments *arguments, const char *key) {
    for (guint i = 0; i < arguments->flags->len; i++)
        if (strcmp(g_array_index(arguments->flags, Flag, i).key->name, key) == 0)
            return g_array_index(arguments->flags, Flag, i).value;
    return NULL;
}
