#include "cli/commands.h"
#include "cli/reference.h"

static const struct {
    const char *name;
    void (*print)(void);
} REFERENCES[] = {{"man", print_man_page},
                  {"markdown", print_key_tables},
                  {"schema", print_schema},
                  {"bash", print_bash_completion},
                  {"zsh", print_zsh_completion},
                  {"fish", print_fish_completion},
                  {NULL}};

const char *reference_choices(int index) {
    return REFERENCES[index].name;
}

void command_reference(const Arguments *arguments, Report *report) {
    g_autoptr(Document) what = document_of_flag("mazepress", arguments->operands->pdata[0]);
    int index = choice_read(reference_choices, "reference", what->root, report);
    if (index >= 0)
        REFERENCES[index].print();
}
