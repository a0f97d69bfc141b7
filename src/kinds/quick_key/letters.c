#include "kinds/quick_key/letters.h"

#include "kinds/quick_key/places.h"
#include "puzzle/kind.h"
#include "puzzle/sizing.h"

enum { MOST_CELLS_WITH_CODE = 10000, SHORTEST_CODE = 2, FEWEST_DECOYS = 1 };

/* No vowels, so that a code is no word, and none of B, G, Q, S and Z, which pass for digits. */
static const char LETTERS[] = "CDFHJKLMNPRTVWX";
enum { LETTER_COUNT = sizeof LETTERS - 1 };
G_STATIC_ASSERT((int)LETTER_COUNT > (int)LONGEST_CODE);

/* What is rude even without its vowels, in the languages that we print. */
static const char *const RUDE[] = {"FC",  "FK",  "DK",  "DM",  "PD",  "TF",  "CNT", "KNT",
                                   "CNM", "DCK", "FML", "FDP", "HDP", "JRK", "MRD", "NTM",
                                   "PRK", "PRN", "PTN", "TMD", "VCL", "VKL", "WNK", "CRL"};

void quick_key_check(const Recipe *recipe, Report *report) {
    const char *reason = recipe->kind->why_no_quick_key;
    if (recipe->ends == ENDS_NONE)
        reason = "with ends: none it has no route";
    else if (recipe->braid)
        reason = "with braid it has more than one right route";
    else if (recipe_cells(recipe) > MOST_CELLS_WITH_CODE)
        reason = "it is over the limit of 10,000 cells for one";
    if (reason)
        diagnostic_hint(report_blame(report, "quick-key", "%s cannot have a quick key: %s",
                                     recipe->kind->description, reason),
                        "give it an entry of its own under mazes, with quick-key: false");
}

static bool is_rude(const char *code) {
    for (size_t i = 0; i < G_N_ELEMENTS(RUDE); i++)
        if (strstr(code, RUDE[i]))
            return true;
    return false;
}

static bool has_lettered_marks(const Maze *maze) {
    for (uint32_t i = 0; i < maze->mark_count; i++)
        if (maze->marks[i].label)
            return true;
    return false;
}

/* The letter on the first tile is the one that a letter hunt tells the pupil to look for. */
static bool is_puzzles_own(const Maze *maze, char letter) {
    for (uint32_t i = 0; i < maze->mark_count; i++)
        if (maze->marks[i].label == letter)
            return true;
    const char *first = maze->labels ? maze->labels[maze->solution[0]] : "";
    return g_ascii_toupper(first[0]) == letter && first[1] == '\0';
}

/* Gives the letters to use, in an order whose first `length` are a fit code. */
static GString *shuffled_letters(const Maze *maze, uint32_t length, Random *random) {
    GString *letters = g_string_new(LETTERS);
    for (gssize i = LETTER_COUNT - 1; i >= 0 && letters->len > length + 1; i--)
        if (is_puzzles_own(maze, letters->str[i]))
            g_string_erase(letters, i, 1);
    char code[LONGEST_CODE + 1];
    do {
        for (uint32_t i = 1; i < letters->len; i++) {
            uint32_t other = random_below(random, i + 1);
            char moved = letters->str[i];
            letters->str[i] = letters->str[other];
            letters->str[other] = moved;
        }
        g_strlcpy(code, letters->str, length + 1);
    } while (is_rude(code));
    return letters;
}

/* The decoy without a letter that lies farthest from a cell. */
static uint32_t farthest_decoy(const Maze *maze, const GArray *decoys, const QuickKey *key, uint32_t from) {
    uint32_t best = NO_CELL;
    int64_t farthest = -1;
    for (guint i = 0; i < decoys->len; i++) {
        uint32_t cell = g_array_index(decoys, uint32_t, i);
        int64_t distance = spot_distance_squared(grid_spot(maze->grid, from), grid_spot(maze->grid, cell));
        if (!key->letters[cell] && distance > farthest) {
            best = cell;
            farthest = distance;
        }
    }
    return best;
}

/* Every letter is used about as often, so that the code's do not stand out as rare. Their repeats go far from
 * them, where a wrong way will not pass one in place of the other. */
static void letter_decoys(const Maze *maze, const LetterPlaces *places, const GString *letters, QuickKey *key,
                          Random *random) {
    uint32_t length = places->code->len;
    uint32_t total = length + places->decoys->len;
    guint rounds = total / (guint)letters->len;
    for (guint round = 1; round < rounds; round++)
        for (uint32_t i = 0; i < length; i++) {
            uint32_t cell =
                farthest_decoy(maze, places->decoys, key, g_array_index(places->code, uint32_t, i));
            key->letters[cell] = letters->str[i];
        }
    random_shuffle(random, (uint32_t *)places->decoys->data, places->decoys->len);
    guint dealt = 0;
    for (guint i = 0; i < places->decoys->len; i++) {
        uint32_t cell = g_array_index(places->decoys, uint32_t, i);
        if (!key->letters[cell])
            key->letters[cell] = letters->str[length + dealt++ % (letters->len - length)];
    }
}

QuickKey *quick_key_make(const Maze *maze, Random *random) {
    g_auto(LetterPlaces) places = letter_places_choose(maze, random);
    if (places.code->len < SHORTEST_CODE || places.decoys->len < FEWEST_DECOYS)
        return NULL;
    QuickKey *key = g_malloc0(sizeof *key + maze->grid->cell_count);
    key->is_in_dots = maze->labels || has_lettered_marks(maze);
    g_autoptr(GString) letters = shuffled_letters(maze, places.code->len, random);
    for (guint i = 0; i < places.code->len; i++) {
        key->code[i] = letters->str[i];
        key->letters[g_array_index(places.code, uint32_t, i)] = letters->str[i];
    }
    letter_decoys(maze, &places, letters, key, random);
    return key;
}
