/* Scripts with which shells complete commands, flags and their values. */
#include "cli/commands.h"
#include "cli/list_command.h"
#include "cli/reference.h"
#include "config/keys.h"
#include "config/values.h"
#include "image/pictures.h"

#include <stdio.h>

static Choices operand_choices(const Command *command) {
    return command->run == command_init        ? sample_choices
           : command->run == command_list      ? listing_choices
           : command->run == command_reference ? reference_choices
                                               : NULL;
}

/* The built-in names that a key takes beside its files or numbers. */
static Choices value_choices(const Field *flag) {
    static const struct {
        const char *keys;
        Choices choices;
    } NAMED[] = {{"shape|picture", shape_choices}, {"start-image|finish-image", image_choices},
                 {"template", template_choices},   {"printer", printer_choices},
                 {"page", page_choices},           {"difficulty", level_choices}};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMED); i++)
        if (spelled_as(flag->name, NAMED[i].keys))
            return NAMED[i].choices;
    return flag->choices;
}

static void print_words(const char *before, Choices choices, const char *after) {
    fputs(before, stdout);
    for (int i = 0; choices(i); i++)
        printf("%s%s", i ? " " : "", choice_name(choices, i));
    fputs(after, stdout);
}

/* Calls `print` for each flag that a command with these Options takes. */
static void each_flag(unsigned allowed, void (*print)(const Field *flag, const char *command),
                      const char *command) {
    for (const Field *option = OPTIONS; option->name; option++)
        if (option->tags & allowed)
            print(option, command);
    for (const Field *key = KEYS; allowed & OPTION_KEYS && key->name; key++)
        print(key, command);
}

static void print_bash_values(const Field *flag, const char *command G_GNUC_UNUSED) {
    if (flag->type == &FIELD_SWITCH)
        return;
    printf("    *:--%s) ", flag->name);
    if (value_choices(flag))
        print_words("words='", value_choices(flag), "' ");
    puts(";;");
}

static void print_bash_flag(const Field *flag, const char *command G_GNUC_UNUSED) {
    printf(" --%s", flag->name);
}

void print_bash_completion(void) {
    puts("_mazepress() {\n"
         "  local typed=${COMP_WORDS[COMP_CWORD]} command=${COMP_WORDS[1]} words=\n"
         "  [ \"$COMP_CWORD\" = 1 ] && command=\n"
         "  case $command:${COMP_WORDS[COMP_CWORD-1]} in");
    print_words("    :*) words='", command_choices, " --help --version' ;;\n");
    each_flag(~0U, print_bash_values, NULL);
    for (const Command *command = COMMANDS; command->name; command++) {
        printf("    %s:*) ", command->name);
        if (operand_choices(command))
            print_words("words='", operand_choices(command), "'; ");
        fputs("[[ $typed == -* ]] && words='--help", stdout);
        each_flag(command->options, print_bash_flag, NULL);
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

static void print_fish_flag(const Field *flag, const char *command) {
    g_autofree char *meaning = g_shell_quote(flag->help ? flag->help : "");
    printf("complete -c mazepress -n '__fish_seen_subcommand_from %s' -l %s -d %s", command, flag->name,
           meaning);
    if (value_choices(flag))
        print_words(" -a '", value_choices(flag), "'");
    puts(flag->type == &FIELD_SWITCH ? "" : flag->choices ? " -x" : " -r");
}

void print_fish_completion(void) {
    for (const Command *command = COMMANDS; command->name; command++) {
        g_autofree char *summary = g_shell_quote(command->summary);
        printf("complete -c mazepress -n __fish_use_subcommand -f -a %s -d %s\n", command->name, summary);
        each_flag(command->options, print_fish_flag, command->name);
        if (!operand_choices(command))
            continue;
        printf("complete -c mazepress -n '__fish_seen_subcommand_from %s' -f", command->name);
        print_words(" -a '", operand_choices(command), "'\n");
    }
}
