#include "base/json_text.h"

#include <cJSON.h>

void json_begin_item(GString *out) {
    if (out->str[out->len - 1] != '[')
        g_string_append(out, ", ");
}

void json_append_string(GString *out, const char *text) {
    cJSON *string = cJSON_CreateStringReference(text);
    char *quoted = cJSON_PrintUnformatted(string);
    if (!quoted)
        g_error("failed to allocate a string");
    g_string_append(out, quoted);
    cJSON_free(quoted);
    cJSON_Delete(string);
}
