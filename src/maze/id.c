#include "maze/id.h"

#include "maze/level.h"

#include <string.h>

enum { REVISION = 0, SYMBOL_BITS = 5, CHECK_SYMBOLS = 3, ALGORITHM_BITS = 4, SIZE_ORDER = 5 };

/* Crockford's base 32: no I, L or O to be taken for a digit. */
static const char ALPHABET[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/* An ID lists the options that differ from the default, by their place here. Add to the end only. */
#define OPTION(member, order, least, most)                                                                   \
    { offsetof(Recipe, member), order, least, most }
static const struct {
    size_t offset;
    int order; /* of the value's code: about the bits that a usual value has */
    int least, most;
} OPTIONS[] = {
    OPTION(level, 2, 0, LEVEL_EXPERT),
    OPTION(target, 11, 0, MOST_TARGET),
    OPTION(window, 4, 0, MOST_TARGET),
    OPTION(grid, 2, 0, GRID_KIND_COUNT - 1),
    OPTION(shape, 3, 0, INT32_MAX),
    OPTION(braid, 5, 0, 100),
    OPTION(weave, 5, 0, 100),
    OPTION(picture, 3, 0, INT32_MAX),
    OPTION(input, INPUT_BITS, 0, (1 << INPUT_BITS) - 1),
    OPTION(ends, 2, 0, ENDS_NONE),
    OPTION(start.column, 4, 0, MOST_CELLS),
    OPTION(start.row, 4, 0, MOST_CELLS),
    OPTION(finish.column, 4, 0, MOST_CELLS),
    OPTION(finish.row, 4, 0, MOST_CELLS),
    OPTION(carve.hunt_scan, 1, 0, SCAN_RANDOM),
    OPTION(carve.hunt_rate, 5, 0, 100),
    OPTION(carve.eller_order, 0, 0, ELLER_SHUFFLED),
    OPTION(carve.eller_join, 5, 0, 100),
    OPTION(carve.eller_descend, 5, 1, 100),
    OPTION(carve.newest, 5, 0, 100),
    OPTION(carve.oldest, 5, 0, 100),
    OPTION(pillars, 0, 0, PILLARS_OPEN),
    OPTION(lesson, 2, 0, LESSON_QUESTIONS),
    OPTION(step, 3, -MOST_TARGET, MOST_TARGET),
    OPTION(from, 5, -MOST_CELLS, MOST_CELLS),
    OPTION(operations, 2, 0, 15),
    OPTION(least, 1, 0, MOST_TARGET),
    OPTION(most, 4, 0, MOST_TARGET),
    OPTION(material_hash, INPUT_BITS, 0, (1 << INPUT_BITS) - 1),
};

typedef struct {
    uint8_t symbols[ID_SIZE];
    size_t at, end; /* in bits */
} Bits;

static void put_bits(Bits *bits, uint64_t value, int count) {
    for (; count-- > 0; bits->at++)
        bits->symbols[bits->at / SYMBOL_BITS] |= (value >> count & 1)
                                                 << (SYMBOL_BITS - 1 - bits->at % SYMBOL_BITS);
}

/* Past the end it reads ones, which end any code. */
static int64_t take_bits(Bits *bits, int count) {
    int64_t value = 0;
    for (; count-- > 0; bits->at++)
        value = value << 1 |
                (bits->at >= bits->end ||
                 bits->symbols[bits->at / SYMBOL_BITS] >> (SYMBOL_BITS - 1 - bits->at % SYMBOL_BITS) & 1);
    return value;
}

/* Exponential-Golomb: small numbers are short, and any number fits. */
static void put_number(Bits *bits, int value, int order) {
    uint64_t shifted = (uint64_t)value + (UINT64_C(1) << order);
    int length = 64 - __builtin_clzll(shifted);
    put_bits(bits, shifted, 2 * length - 1 - order);
}

/* -1 if it is too large for an int. */
static int take_number(Bits *bits, int order) {
    int length = order;
    while (!take_bits(bits, 1))
        if (++length > 31)
            return -1;
    int64_t value = (INT64_C(1) << length | take_bits(bits, length)) - (INT64_C(1) << order);
    return value > INT32_MAX ? -1 : (int)value;
}

/* CRC-15, which notices every slip within three neighbouring characters. */
static unsigned checksum(const uint8_t *symbols, size_t count) {
    unsigned crc = 0x7fff;
    for (size_t i = 0; i < count; i++) {
        crc ^= (unsigned)symbols[i] << 10;
        for (int bit = 0; bit < SYMBOL_BITS; bit++)
            crc = (crc << 1 ^ (crc & 0x4000 ? 0x4599 : 0)) & 0x7fff;
    }
    return crc;
}

static int option_value(const Recipe *recipe, size_t option) {
    return *(const int *)((const char *)recipe + OPTIONS[option].offset);
}

Id id_of(const Recipe *recipe) {
    Bits bits = {0};
    put_number(&bits, REVISION, 1);
    put_bits(&bits, (uint64_t)recipe->seed, SEED_BITS);
    put_number(&bits, recipe->algorithm, ALGORITHM_BITS);
    put_number(&bits, recipe->columns, SIZE_ORDER);
    put_number(&bits, recipe->rows, SIZE_ORDER);
    for (size_t option = 0, next = 0; option < G_N_ELEMENTS(OPTIONS); option++)
        if (option_value(recipe, option) != option_value(&DEFAULT_RECIPE, option)) {
            put_number(&bits, (int)(option - next), 0);
            int value = option_value(recipe, option);
            if (OPTIONS[option].least < 0) /* the sign is its lowest bit */
                value = 2 * abs(value) - (value < 0);
            put_number(&bits, value, OPTIONS[option].order);
            next = option + 1;
        }
    size_t count = (bits.at + SYMBOL_BITS - 1) / SYMBOL_BITS;
    bits.at = count * SYMBOL_BITS;
    put_bits(&bits, checksum(bits.symbols, count), CHECK_SYMBOLS * SYMBOL_BITS);
    Id id = {0};
    for (size_t i = 0; i < count + CHECK_SYMBOLS; i++)
        id.text[i] = ALPHABET[bits.symbols[i]];
    return id;
}

/* Every code has a one in it, so zeros to the end are padding. */
static bool only_padding_left(Bits bits) {
    return bits.at >= bits.end ||
           (bits.end - bits.at < SYMBOL_BITS && take_bits(&bits, (int)(bits.end - bits.at)) == 0);
}

static bool take_recipe(Bits *bits, Recipe *recipe) {
    *recipe = DEFAULT_RECIPE;
    if (take_number(bits, 1) != REVISION)
        return false;
    recipe->seed = (int)take_bits(bits, SEED_BITS);
    recipe->algorithm = take_number(bits, ALGORITHM_BITS);
    recipe->columns = take_number(bits, SIZE_ORDER);
    recipe->rows = take_number(bits, SIZE_ORDER);
    for (size_t option = 0; !only_padding_left(*bits); option++) {
        int skipped = take_number(bits, 0);
        if (skipped < 0 || (option += (size_t)skipped) >= G_N_ELEMENTS(OPTIONS))
            return false;
        int value = take_number(bits, OPTIONS[option].order);
        if (OPTIONS[option].least < 0 && value >= 0)
            value = value % 2 ? -(value / 2) - 1 : value / 2;
        if (value < OPTIONS[option].least || value > OPTIONS[option].most)
            return false;
        *(int *)((char *)recipe + OPTIONS[option].offset) = value;
    }
    for (int i = 0; FIRST_BUILT_IN_SHAPE + i <= MAX(recipe->shape, recipe->picture); i++)
        if (!shape_choices(i))
            return false;
    return bits->at <= bits->end && recipe->algorithm >= 0 && recipe->algorithm < ALGORITHM_COUNT &&
           recipe->columns > 0 && recipe->rows > 0;
}

/* Only such a recipe is ever given an ID, and only such a one is safe to make. */
static bool is_normal(const Recipe *recipe) {
    Recipe normal = *recipe;
    recipe_normalize(&normal);
    bool has_letter =
        recipe->lesson != LESSON_LETTER || (recipe->from > 0 && g_unichar_isalnum((gunichar)recipe->from));
    return has_letter && !(recipe->shape && recipe->picture) &&
           strcmp(id_of(&normal).text, id_of(recipe).text) == 0;
}

const char *id_parse(const char *text, Recipe *recipe) {
    Bits bits = {0};
    size_t count = 0;
    for (; *text; text++) {
        char letter = g_ascii_toupper(*text);
        if (letter == '-' || letter == ' ')
            continue;
        const char *found = strchr(ALPHABET, letter == 'O'                    ? '0'
                                             : letter == 'I' || letter == 'L' ? '1'
                                                                              : letter);
        if (!found)
            return "it has a character that IDs do not use";
        if (count == ID_SIZE - 1)
            return "it is too long";
        bits.symbols[count++] = (uint8_t)(found - ALPHABET);
    }
    if (count <= CHECK_SYMBOLS + SEED_BITS / SYMBOL_BITS)
        return "it is too short";
    size_t payload = count - CHECK_SYMBOLS;
    bits.at = payload * SYMBOL_BITS;
    bits.end = count * SYMBOL_BITS;
    if (take_bits(&bits, CHECK_SYMBOLS * SYMBOL_BITS) != checksum(bits.symbols, payload))
        return "a character is wrong, missing or out of place";
    bits.at = 0;
    bits.end = payload * SYMBOL_BITS;
    return take_recipe(&bits, recipe) && is_normal(recipe) ? NULL
                                                           : "it comes from a later release of Mazepress";
}

bool id_read(const char *text, Place place, Recipe *recipe, Report *report) {
    const char *fault = id_parse(text, recipe);
    if (fault)
        diagnostic_hint(report_error(report, place, "\"%.60s\" is not a maze's ID: %s", text, fault),
                        "an ID is printed at the foot of each puzzle, and is in the manifest");
    return !fault;
}
