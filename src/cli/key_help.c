#include "cli/key_help.h"

#include <glib.h>
#include <stdio.h>

enum { LINE_WIDTH = 100, NAME_WIDTH = 28 };

/* ": a, b or c" */
static void append_choices(GString *text, const char *key) {
    MazepressItem item;
    for (size_t i = 0; mazepress_key_choice(key, i, &item); i++) {
        bool is_last = !mazepress_key_choice(key, i + 1, &(MazepressItem){0});
        if (i == 0)
            g_string_append(text, ": ");
        else
            g_string_append(text, is_last ? " or " : ", ");
        g_string_append(text, item.name);
    }
}

char *describe_key(const MazepressKey *key) {
    GString *text = g_string_new(key->help);
    if (key->kind == MAZEPRESS_VALUE_CHOICE || key->kind == MAZEPRESS_VALUE_CHOICES)
        append_choices(text, key->name);
    else if (key->kind == MAZEPRESS_VALUE_WHOLE)
        g_string_append_printf(text, ": %.0f to %.0f", key->least, key->most);
    if (key->default_value)
        g_string_append_printf(text, " (default: %s)", key->default_value);
    return g_string_free(text, FALSE);
}

bool opens_a_topic(size_t index) {
    MazepressKey key;
    MazepressKey before;
    if (index == 0)
        return true;
    return mazepress_key(index, &key) && mazepress_key(index - 1, &before) &&
           strcmp(key.topic, before.topic) != 0;
}

static void print_key(const MazepressKey *key) {
    g_autofree char *text = describe_key(key);
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    int column = printf("  %s %-*s", key->name, NAME_WIDTH - 4 - (int)strlen(key->name), key->placeholder);
    for (char **word = words; *word; word++) {
        if (column + 1 + (int)strlen(*word) > LINE_WIDTH) {
            column = NAME_WIDTH - 1;
            printf("\n%*s", column, "");
        }
        column += printf(" %s", *word);
    }
    putchar('\n');
}

void print_keys(void) {
    MazepressKey key;
    for (size_t i = 0; mazepress_key(i, &key); i++) {
        if (opens_a_topic(i)) {
            if (i > 0)
                putchar('\n');
            printf("%s%s\n", key.topic,
                   key.may_be_in_entry ? " (at the top level, or in an entry of mazes)" : "");
        }
        print_key(&key);
    }
}
