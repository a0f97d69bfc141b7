#include "cli/schema.h"

#include "cli/key_help.h"

#include <cJSON.h>
#include <glib.h>
#include <stdio.h>

static void add_parsed(cJSON *object, const char *name, const char *json) {
    cJSON_AddItemToObject(object, name, cJSON_Parse(json));
}

/* The key's choices, with their aliases. YAML reads a bare false or 12 as no string. */
static cJSON *one_choice(const char *key) {
    cJSON *schema = cJSON_CreateObject();
    cJSON *names = cJSON_AddArrayToObject(schema, "enum");
    MazepressItem item;
    for (size_t i = 0; mazepress_key_choice(key, i, &item); i++) {
        g_auto(GStrv) aliases = g_strsplit(item.spellings, "|", -1);
        for (char **alias = aliases; *alias; alias++) {
            cJSON *literal = cJSON_ParseWithOpts(*alias, NULL, true);
            cJSON_AddItemToArray(names, literal ? literal : cJSON_CreateString(*alias));
        }
    }
    return schema;
}

static void allow_some_choices(cJSON *schema, const char *key) {
    cJSON *list = cJSON_Parse("{\"type\": \"array\"}");
    cJSON_AddItemToObject(list, "items", one_choice(key));
    cJSON *forms = cJSON_AddArrayToObject(schema, "anyOf");
    cJSON_AddItemToArray(forms, one_choice(key));
    cJSON_AddItemToArray(forms, list);
    cJSON_AddItemToArray(forms, cJSON_Parse("{\"type\": \"string\", \"pattern\": \",\"}"));
}

static cJSON *schema_of(const MazepressKey *key) {
    cJSON *schema = key->kind == MAZEPRESS_VALUE_CHOICE ? one_choice(key->name) : cJSON_CreateObject();
    g_autofree char *meaning = describe_key(key);
    cJSON_AddStringToObject(schema, "description", meaning);
    switch (key->kind) {
    case MAZEPRESS_VALUE_CHOICES:
        allow_some_choices(schema, key->name);
        break;
    case MAZEPRESS_VALUE_SWITCH:
        add_parsed(schema, "enum", "[true, false, \"yes\", \"no\", \"on\", \"off\"]");
        break;
    case MAZEPRESS_VALUE_WHOLE:
        cJSON_AddStringToObject(schema, "type", "integer");
        cJSON_AddNumberToObject(schema, "minimum", key->least);
        cJSON_AddNumberToObject(schema, "maximum", key->most);
        break;
    case MAZEPRESS_VALUE_LIST:
    case MAZEPRESS_VALUE_YAML:
        break;
    default:
        add_parsed(schema, "type",
                   g_str_equal(key->name, "page") ? "[\"string\", \"array\"]"
                                                  : "[\"string\", \"number\", \"boolean\"]");
    }
    return schema;
}

/* Gives the schema's properties. */
static cJSON *allow_keys(cJSON *schema, bool is_entry) {
    cJSON_AddStringToObject(schema, "type", "object");
    cJSON_AddFalseToObject(schema, "additionalProperties");
    cJSON *properties = cJSON_AddObjectToObject(schema, "properties");
    MazepressKey key;
    for (size_t i = 0; mazepress_key(i, &key); i++)
        if (!is_entry || key.may_be_in_entry)
            cJSON_AddItemToObject(properties, key.name, schema_of(&key));
    return properties;
}

void print_schema(void) {
    cJSON *schema = cJSON_Parse(
        "{\"$schema\": \"http://json-schema.org/draft-07/schema#\", \"title\": \"Mazepress config\"}");
    cJSON *mazes = cJSON_GetObjectItem(allow_keys(schema, false), "mazes");
    cJSON_AddStringToObject(mazes, "type", "array");
    allow_keys(cJSON_AddObjectToObject(mazes, "items"), true);
    char *text = cJSON_Print(schema);
    puts(text);
    cJSON_free(text);
    cJSON_Delete(schema);
}
