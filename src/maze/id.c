#include "maze/id.h"

#include "maze/level.h"

enum { SYMBOL_BITS = 5, CHECK_SYMBOLS = 3 };
/* The orders of the codes that every ID has. An order is about the bits that a usual value has. */
enum { REVISION_ORDER = 1, ALGORITHM_ORDER = 4, SIZE_ORDER = 5, SKIP_ORDER = 0 };

/* Crockford's base 32: no I, L or O to be taken for a digit. */
static const char ALPHABET[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

typedef struct {
    size_t offset;
    int order;
    int least, most;
} Option;

/* An ID lists the options that differ from the default, by their place here. Add to the end only. */
#define OPTION(member, order, least, most)                                                                   \
    { offsetof(Recipe, member), order, least, most }
static const Option OPTIONS[] = {
    OPTION(level, 2, 0, LEVEL_EXPERT),
    OPTION(target, 11, 0, MOST_TARGET),
    OPTION(window, 4, 0, MOST_TARGET),
    OPTION(grid, 2, 0, GRID_KIND_COUNT - 1),
    OPTION(shape, 3, 0, INT32_MAX),
    OPTION(braid, 5, 0, 100),
    OPTION(weave, 5, 0, 100),
    OPTION(picture, 3, 0, INT32_MAX),
    OPTION(input, INPUT_BITS, 0, (1 << INPUT_BITS) - 1),
    OPTION(ends, 2, 0, ENDS_COUNT - 1),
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
    OPTION(lesson, 2, 0, INT32_MAX),
    OPTION(step, 3, -MOST_TARGET, MOST_TARGET),
    OPTION(from, 5, -MOST_CELLS, MOST_CELLS),
    OPTION(operations, 2, 0, INT32_MAX),
    OPTION(least, 1, 0, MOST_TARGET),
    OPTION(most, 4, 0, MOST_TARGET),
    OPTION(material_hash, INPUT_BITS, 0, (1 << INPUT_BITS) - 1),
    OPTION(puzzle, 2, 0, INT32_MAX),
    OPTION(floors, 2, 0, MOST_FLOORS),
    OPTION(track, 1, 0, TRACK_OF_STROKES),
    OPTION(forks, 1, 0, MOST_FORKS),
    OPTION(terms, 4, 0, MOST_TARGET),
    OPTION(number, 4, 0, MOST_TARGET),
    OPTION(denominator, 2, 0, MOST_TARGET),
    OPTION(topic_level, 2, 0, LEVEL_EXPERT),
    OPTION(currency, 2, 0, INT32_MAX),
};

/* Bits packed into symbols, the highest first. */
typedef struct {
    uint8_t symbols[ID_SIZE];
    size_t at, end; /* in bits */
} Bits;

static int place_in_symbol(const Bits *bits) {
    return SYMBOL_BITS - 1 - (int)(bits->at % SYMBOL_BITS);
}

static void put_bits(Bits *bits, uint64_t value, int count) {
    for (int bit = count - 1; bit >= 0; bit--) {
        bits->symbols[bits->at / SYMBOL_BITS] |= (value >> bit & 1) << place_in_symbol(bits);
        bits->at++;
    }
}

/* Past the end it reads ones, which end any code. */
static int64_t take_bits(Bits *bits, int count) {
    int64_t value = 0;
    for (int i = 0; i < count; i++) {
        int bit =
            bits->at < bits->end ? bits->symbols[bits->at / SYMBOL_BITS] >> place_in_symbol(bits) & 1 : 1;
        value = value << 1 | bit;
        bits->at++;
    }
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
    while (!take_bits(bits, 1)) {
        length++;
        if (length > 31)
            return -1;
    }
    int64_t value = (INT64_C(1) << length | take_bits(bits, length)) - (INT64_C(1) << order);
    return value > INT32_MAX ? -1 : (int)value;
}

/* An option that may be negative counts 0, -1, 1, -2, 2 and so on. */
static void put_option(Bits *bits, const Option *option, int value) {
    if (option->least < 0)
        value = value < 0 ? -2 * value - 1 : 2 * value;
    put_number(bits, value, option->order);
}

static bool take_option(Bits *bits, const Option *option, Recipe *recipe) {
    int value = take_number(bits, option->order);
    if (value < 0)
        return false;
    if (option->least < 0)
        value = value % 2 ? -(value / 2) - 1 : value / 2;
    *(int *)((char *)recipe + option->offset) = value;
    return value >= option->least && value <= option->most;
}

static int option_value(const Recipe *recipe, const Option *option) {
    return *(const int *)((const char *)recipe + option->offset);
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

Id id_of(const Recipe *recipe) {
    Bits bits = {0};
    put_number(&bits, recipe->revision, REVISION_ORDER);
    put_bits(&bits, (uint64_t)recipe->seed, SEED_BITS);
    put_number(&bits, recipe->algorithm, ALGORITHM_ORDER);
    put_number(&bits, recipe->columns, SIZE_ORDER);
    put_number(&bits, recipe->rows, SIZE_ORDER);
    int skipped = 0;
    for (const Option *option = OPTIONS; option < OPTIONS + G_N_ELEMENTS(OPTIONS); option++) {
        if (option_value(recipe, option) == option_value(&DEFAULT_RECIPE, option)) {
            skipped++;
            continue;
        }
        put_number(&bits, skipped, SKIP_ORDER);
        put_option(&bits, option, option_value(recipe, option));
        skipped = 0;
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
    if (bits.at >= bits.end)
        return true;
    size_t left = bits.end - bits.at;
    return left < SYMBOL_BITS && take_bits(&bits, (int)left) == 0;
}

static bool is_known_shape(int number) {
    for (int i = 0; FIRST_BUILT_IN_SHAPE + i <= number; i++)
        if (!shape_choices(i))
            return false;
    return true;
}

static bool take_recipe(Bits *bits, Recipe *recipe) {
    *recipe = DEFAULT_RECIPE;
    recipe->revision = take_number(bits, REVISION_ORDER);
    if (recipe->revision < 0 || recipe->revision >= REVISION_COUNT)
        return false;
    recipe->seed = (int)take_bits(bits, SEED_BITS);
    recipe->algorithm = take_number(bits, ALGORITHM_ORDER);
    recipe->columns = take_number(bits, SIZE_ORDER);
    recipe->rows = take_number(bits, SIZE_ORDER);
    for (size_t option = 0; !only_padding_left(*bits); option++) {
        int skipped = take_number(bits, SKIP_ORDER);
        if (skipped < 0)
            return false;
        option += (size_t)skipped;
        if (option >= G_N_ELEMENTS(OPTIONS) || !take_option(bits, &OPTIONS[option], recipe))
            return false;
    }
    bool has_algorithm = recipe->algorithm >= 0 && recipe->algorithm < ALGORITHM_COUNT;
    bool has_size = recipe->columns > 0 && recipe->rows > 0;
    return bits->at <= bits->end && has_algorithm && has_size && is_known_shape(recipe->shape) &&
           is_known_shape(recipe->picture);
}

/* -1 for a character that no ID has. */
static int symbol_of(char typed) {
    char letter = g_ascii_toupper(typed);
    if (letter == 'O')
        return 0;
    if (letter == 'I' || letter == 'L')
        return 1;
    const char *found = strchr(ALPHABET, letter);
    return found ? (int)(found - ALPHABET) : -1;
}

const char *id_parse(const char *text, Recipe *recipe) {
    Bits bits = {0};
    size_t count = 0;
    for (; *text; text++) {
        if (*text == '-' || *text == ' ')
            continue;
        if (symbol_of(*text) < 0)
            return "it has a character that IDs do not use";
        if (count == ID_SIZE - 1)
            return "it is too long";
        bits.symbols[count++] = (uint8_t)symbol_of(*text);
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
    return take_recipe(&bits, recipe) ? NULL : ID_IS_TOO_NEW;
}
