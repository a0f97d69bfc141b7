/* The engine's keys and lists, as the JSON that src/engine/types.ts describes. */
#include "bridge.h"

static const char *const KINDS[] = {
    [MAZEPRESS_VALUE_TEXT] = "text",       [MAZEPRESS_VALUE_SWITCH] = "switch",
    [MAZEPRESS_VALUE_WHOLE] = "whole",     [MAZEPRESS_VALUE_NUMBER] = "number",
    [MAZEPRESS_VALUE_LENGTH] = "length",   [MAZEPRESS_VALUE_LENGTH_OR_SWITCH] = "length-or-switch",
    [MAZEPRESS_VALUE_COLOR] = "color",     [MAZEPRESS_VALUE_CHOICE] = "choice",
    [MAZEPRESS_VALUE_CHOICES] = "choices", [MAZEPRESS_VALUE_LIST] = "list",
    [MAZEPRESS_VALUE_YAML] = "yaml"};

static void add_item(cJSON *items, MazepressItem item) {
    cJSON *json = json_append_object(items);
    json_add_text(json, "name", item.name);
    json_add_text(json, "spellings", item.spellings);
    json_add_text(json, "description", item.description);
    json_add_text(json, "file", item.file);
}

static void add_key(cJSON *keys, MazepressKey key) {
    cJSON *json = json_append_object(keys);
    json_add_text(json, "name", key.name);
    json_add_text(json, "topic", key.topic);
    json_add_text(json, "help", key.help);
    json_add_text(json, "kind", KINDS[key.kind]);
    json_add_text(json, "placeholder", key.placeholder);
    json_add_text(json, "defaultValue", key.default_value);
    cJSON_AddNumberToObject(json, "least", key.least);
    cJSON_AddNumberToObject(json, "most", key.most);
    cJSON_AddBoolToObject(json, "mayBeInEntry", key.may_be_in_entry);

    cJSON *choices = cJSON_AddArrayToObject(json, "choices");
    MazepressItem choice;
    for (size_t i = 0; mazepress_key_choice(key.name, i, &choice); i++)
        add_item(choices, choice);
}

char *EXPORTED(bridge_catalogue)(void) {
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "version", mazepress_version());

    cJSON *keys = cJSON_AddArrayToObject(json, "keys");
    MazepressKey key;
    for (size_t i = 0; mazepress_key(i, &key); i++)
        add_key(keys, key);

    cJSON *lists = cJSON_AddObjectToObject(json, "lists");
    MazepressItem list;
    for (size_t i = 0; mazepress_list(NULL, i, &list); i++) {
        cJSON *items = cJSON_AddArrayToObject(lists, list.name);
        MazepressItem item;
        for (size_t j = 0; mazepress_list(list.name, j, &item); j++)
            add_item(items, item);
    }
    return json_finish(json);
}
