#include "fuzz.h"

#include "maze/id.h"

/* The bytes as an ID's characters, with the check characters that docs/ids.md describes. */
static char *with_checksum(const uint8_t *data, size_t size) {
    static const char ALPHABET[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    char *text = g_malloc0(size + 4);
    unsigned crc = 0x7fff;
    for (size_t i = 0; i < size; i++) {
        text[i] = ALPHABET[data[i] % 32];
        crc ^= data[i] % 32U << 10;
        for (int bit = 0; bit < 5; bit++)
            crc = (crc << 1 ^ (crc & 0x4000 ? 0x4599 : 0)) & 0x7fff;
    }
    for (size_t i = 0; i < 3; i++)
        text[size + i] = ALPHABET[crc >> (10 - 5 * i) & 31];
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Recipe recipe, again;
    g_autofree char *typed = g_strndup((const char *)data, size), *sound = with_checksum(data, size);
    id_parse(typed, &recipe);
    if (id_parse(sound, &recipe))
        return 0;
    g_assert_null(id_parse(id_of(&recipe).text, &again));
    g_assert_true(strcmp(id_of(&again).text, id_of(&recipe).text) == 0);
    g_autofree char *config = g_strdup_printf("{id: \"%s\", outputs: json}", sound);
    try_config(config, strlen(config));
    return 0;
}
