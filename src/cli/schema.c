/* A JSON Schema of configs, with which an editor completes keys and marks mistakes. */
#include "cli/help.h"
#include "cli/reference.h"
#include "config/keys.h"

#include <cJSON.h>

static void add_parsed(cJSON *object, const char *name, const char *json) {
    cJSON_AddItemToObject(object, name, cJSON_Parse(json));
}

/* With their aliases. YAML reads a bare false or 12 as no string. */
static cJSON *one_of(Choices choices) {
    cJSON *schema = cJSON_CreateObject(), *names = cJSON_AddArrayToObject(schema, "enum");
    for (int i = 0; choices(i); i++) {
        g_auto(GStrv) aliases = g_strsplit(choices(i), "|", -1);
        for (char **alias = aliases; *alias; alias++) {
            cJSON *literal = cJSON_ParseWithOpts(*alias, NULL, true);
            cJSON_AddItemToArray(names, literal ? literal : cJSON_CreateString(*alias));
        }
    }
    return schema;
}

static void allow_some_of(cJSON *schema, Choices choices) {
    cJSON *forms = cJSON_AddArrayToObject(schema, "anyOf"), *list = cJSON_Parse("{\"type\": \"array\"}");
    cJSON_AddItemToObject(list, "items", one_of(choices));
    cJSON_AddItemToArray(forms, one_of(choices));
    cJSON_AddItemToArray(forms, list);
    cJSON_AddItemToArray(forms, cJSON_Parse("{\"type\": \"string\", \"pattern\": \",\"}"));
}

static cJSON *schema_of(const Field *key) {
    cJSON *schema = key->type == &FIELD_CHOICE ? one_of(key->choices) : cJSON_CreateObject();
    g_autofree char *meaning = describe_key(key);
    cJSON_AddStringToObject(schema, "description", meaning);
    if (key->type == &FIELD_CYCLE || key->type == &FIELD_CHOICE_SET) {
        allow_some_of(schema, key->choices);
    } else if (key->type == &FIELD_SWITCH) {
        add_parsed(schema, "enum", "[true, false, \"yes\", \"no\", \"on\", \"off\"]");
    } else if (key->type == &FIELD_WHOLE) {
        cJSON_AddStringToObject(schema, "type", "integer");
        cJSON_AddNumberToObject(schema, "minimum", key->least);
        cJSON_AddNumberToObject(schema, "maximum", key->most);
    } else if (!key->type->takes_collections) {
        add_parsed(schema, "type", "[\"string\", \"number\", \"boolean\"]");
    }
    return schema;
}

static cJSON *map_of_keys(cJSON *schema, Topic end) {
    cJSON_AddStringToObject(schema, "type", "object");
    cJSON_AddFalseToObject(schema, "additionalProperties");
    cJSON *properties = cJSON_AddObjectToObject(schema, "properties");
    for (const Field *key = KEYS; key->name; key++)
        if (key->tags < end)
            cJSON_AddItemToObject(properties, key->name, schema_of(key));
    return properties;
}

void print_schema(void) {
    cJSON *schema = cJSON_Parse(
        "{\"$schema\": \"http://json-schema.org/draft-07/schema#\", \"title\": \"Mazepress config\"}");
    cJSON *mazes = cJSON_GetObjectItem(map_of_keys(schema, TOPIC_COUNT), "mazes");
    cJSON_AddStringToObject(mazes, "type", "array");
    map_of_keys(cJSON_AddObjectToObject(mazes, "items"), TOPIC_BOOK);
    char *text = cJSON_Print(schema);
    puts(text);
    cJSON_free(text);
    cJSON_Delete(schema);
}
