#include "cli/completion.h"

#include "cli/commands.h"
#include "cli/names.h"

#include <stdio.h>

static const Choices OPERANDS[COMMAND_COUNT] = {
    [COMMAND_INIT] = sample_choices, [COMMAND_LIST] = list_choices, [COMMAND_REFERENCE] = reference_choices};

/* An option or a key. */
typedef struct {
    const char *name, *help;
    const char *words; /* that its value may be, with spaces between; or empty */
    bool is_switch;
    bool takes_only_its_words;
} Flag;

typedef void (*FlagPrinter)(const Flag *flag, const char *command);

static void append_word(GString *words, const char *word) {
    g_string_append_printf(words, "%s%s", words->len ? " " : "", word);
}

/* `choices` may be NULL. */
static char *words_of(Choices choices) {
    GString *words = g_string_new(NULL);
    for (int i = 0; choices && choices(i); i++)
        append_word(words, choice_name(choices, i));
    return g_string_free(words, FALSE);
}

static char *words_of_key(const char *key) {
    GString *words = g_string_new(NULL);
    MazepressItem item;
    for (size_t i = 0; mazepress_key_choice(key, i, &item); i++)
        append_word(words, item.name);
    return g_string_free(words, FALSE);
}

/* Calls `print` for each flag that a command with these Options takes. */
static void each_flag(unsigned allowed, FlagPrinter print, const char *command) {
    for (const Field *option = OPTIONS; option->name; option++) {
        g_autofree char *words = words_of(option->choices);
        if (option->tags & allowed)
            print(&(Flag){option->name, "", words, option->type == &FIELD_SWITCH, option->choices != NULL},
                  command);
    }
    MazepressKey key;
    for (size_t i = 0; allowed & OPTION_KEYS && mazepress_key(i, &key); i++) {
        g_autofree char *words = words_of_key(key.name);
        bool has_choices = key.kind == MAZEPRESS_VALUE_CHOICE || key.kind == MAZEPRESS_VALUE_CHOICES;
        print(&(Flag){key.name, key.help, words, key.kind == MAZEPRESS_VALUE_SWITCH, has_choices}, command);
    }
}

static void print_bash_values(const Flag *flag, const char *command G_GNUC_UNUSED) {
    if (flag->is_switch)
        return;
    printf("    *:--%s) ", flag->name);
    if (*flag->words)
        printf("words='%s' ", flag->words);
    puts(";;");
}

static void print_bash_flag(const Flag *flag, const char *command G_GNUC_UNUSED) {
    printf(" --%s", flag->name);
}

void print_bash_completion(void) {
    puts("_mazepress() {\n"
         "  local typed=${COMP_WORDS[COMP_CWORD]} command=${COMP_WORDS[1]} words=\n"
         "  [ \"$COMP_CWORD\" = 1 ] && command=\n"
         "  case $command:${COMP_WORDS[COMP_CWORD-1]} in");
    g_autofree char *commands = words_of(command_choices);
    printf("    :*) words='%s --help --version' ;;\n", commands);
    each_flag(~0U, print_bash_values, NULL);
    for (int i = 0; i < COMMAND_COUNT; i++) {
        g_autofree char *operands = words_of(OPERANDS[i]);
        printf("    %s:*) ", COMMANDS[i].name);
        if (*operands)
            printf("words='%s'; ", operands);
        fputs("[[ $typed == -* ]] && words='--help", stdout);
        each_flag(COMMANDS[i].options, print_bash_flag, NULL);
        puts("' ;;");
    }
    puts("  esac\n"
         "  COMPREPLY=($(compgen -W \"$words\" -- \"$typed\"))\n"
         "}\n"
         "complete -o default -F _mazepress mazepress");
}

void print_zsh_completion(void) {
    puts("#compdef mazepress\nautoload -U +X bashcompinit && bashcompinit");
    print_bash_completion();
    puts("# The first Tab loads this file, and must be answered too.\n"
         "[[ -z ${compstate[context]} ]] || _bash_complete -o default -F _mazepress");
}

static void print_fish_flag(const Flag *flag, const char *command) {
    g_autofree char *meaning = g_shell_quote(flag->help);
    printf("complete -c mazepress -n '__fish_seen_subcommand_from %s' -l %s -d %s", command, flag->name,
           meaning);
    if (*flag->words)
        printf(" -a '%s'", flag->words);
    if (!flag->is_switch)
        fputs(flag->takes_only_its_words ? " -x" : " -r", stdout);
    putchar('\n');
}

void print_fish_completion(void) {
    for (int i = 0; i < COMMAND_COUNT; i++) {
        const Command *command = &COMMANDS[i];
        g_autofree char *summary = g_shell_quote(command->summary);
        printf("complete -c mazepress -n __fish_use_subcommand -f -a %s -d %s\n", command->name, summary);
        each_flag(command->options, print_fish_flag, command->name);
        g_autofree char *operands = words_of(OPERANDS[i]);
        if (*operands)
            printf("complete -c mazepress -n '__fish_seen_subcommand_from %s' -f -a '%s'\n", command->name,
                   operands);
    }
}
