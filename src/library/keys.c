/* The table of keys, as data. */
#include "config/keys.h"
#include "config/themes.h"
#include "config/values.h"
#include "image/pictures.h"
#include "kinds/topics/choices.h"
#include "library/lists.h"

static MazepressValueKind kind_of(const FieldType *type) {
    static const struct {
        const FieldType *type;
        MazepressValueKind kind;
    } KINDS[] = {
        {&FIELD_SWITCH, MAZEPRESS_VALUE_SWITCH},
        {&FIELD_WHOLE, MAZEPRESS_VALUE_WHOLE},
        {&FIELD_NUMBER, MAZEPRESS_VALUE_NUMBER},
        {&FIELD_LENGTH, MAZEPRESS_VALUE_LENGTH},
        {&FIELD_ALLOWANCE, MAZEPRESS_VALUE_LENGTH_OR_SWITCH},
        {&FIELD_COLOR, MAZEPRESS_VALUE_COLOR},
        {&FIELD_CHOICE, MAZEPRESS_VALUE_CHOICE},
        {&FIELD_EDITION, MAZEPRESS_VALUE_CHOICE},
        {&FIELD_CYCLE, MAZEPRESS_VALUE_CHOICES},
        {&FIELD_CHOICE_SET, MAZEPRESS_VALUE_CHOICES},
        {&FIELD_PAGES, MAZEPRESS_VALUE_TEXT}, /* as it nearly always is */
        {&FIELD_LIST, MAZEPRESS_VALUE_LIST},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++)
        if (KINDS[i].type == type)
            return KINDS[i].kind;
    return type->takes_collections ? MAZEPRESS_VALUE_YAML : MAZEPRESS_VALUE_TEXT;
}

static MazepressKey public_key(const Field *field) {
    return (MazepressKey){.name = field->name,
                          .topic = topic_choices((int)field->tags),
                          .help = field->help,
                          .kind = kind_of(field->type),
                          .placeholder = field->type->shown_as,
                          .least = field->least,
                          .most = field->most,
                          .default_value = field->fallback,
                          .may_be_in_entry = key_may_be_in_entry(field)};
}

bool mazepress_key(size_t index, MazepressKey *key) {
    for (size_t i = 0; i <= index; i++)
        if (!KEYS[i].name)
            return false;
    *key = public_key(&KEYS[index]);
    return true;
}

bool mazepress_find_key(const char *name, MazepressKey *key) {
    const Field *field = field_find(KEYS, name);
    if (field)
        *key = public_key(field);
    return field != NULL;
}

const char *mazepress_guess_key(const char *name) {
    return keys_guess(name);
}

static Choices choices_of(const Field *field) {
    static const struct {
        const char *keys;
        Choices choices;
    } BUILT_IN_NAMES[] = {
        {"shape|picture", shape_choices}, {"start-image|finish-image|photo", image_choices},
        {"template", template_choices},   {"printer", printer_choices},
        {"page", page_choices},           {"difficulty", rising_level_choices},
        {"theme", theme_choices},         {"questions", question_choices},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(BUILT_IN_NAMES) && !field->choices; i++)
        if (spelled_as(field->name, BUILT_IN_NAMES[i].keys))
            return BUILT_IN_NAMES[i].choices;
    return field->choices;
}

bool mazepress_key_choice(const char *key, size_t index, MazepressItem *item) {
    const Field *field = field_find(KEYS, key);
    Choices choices = field ? choices_of(field) : NULL;
    return choices && item_of(choices, index, item);
}
