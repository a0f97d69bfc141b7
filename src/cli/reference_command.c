#include "cli/reference_command.h"

#include "cli/commands.h"
#include "cli/completion.h"
#include "cli/manual.h"
#include "cli/names.h"
#include "cli/schema.h"

static void (*const PRINTERS[])(void) = {
    [REFERENCE_MAN] = print_man_page,       [REFERENCE_MARKDOWN] = print_key_tables,
    [REFERENCE_SCHEMA] = print_schema,      [REFERENCE_BASH] = print_bash_completion,
    [REFERENCE_ZSH] = print_zsh_completion, [REFERENCE_FISH] = print_fish_completion,
};

void command_reference(const Arguments *arguments, Report *report) {
    int index = choose(reference_choices, "reference", arguments->operands->pdata[0], report);
    if (index >= 0)
        PRINTERS[index]();
}
