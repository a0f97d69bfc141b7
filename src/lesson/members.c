/* Lessons in which any label of one kind may be stepped on: multiples, and one letter. */
#include "lesson/makers.h"

#include <string.h>

enum { TIMES_TABLE = 12 };

char *number_label(int64_t number) {
    return g_strdup_printf("%s%" G_GINT64_FORMAT, number < 0 ? "−" : "", ABS(number));
}

/* Just beside a multiple, or halfway between two. */
static int64_t near_multiple(int64_t step, Random *random) {
    for (;;) {
        const int64_t misses[] = {1, -1, 2, -2, step / 2, 10};
        int64_t multiple = step * (1 + random_below(random, TIMES_TABLE));
        int64_t number = multiple + misses[random_below(random, G_N_ELEMENTS(misses))];
        if (number > 0 && number % step)
            return number;
    }
}

bool label_multiples(Maze *maze, Random *random) {
    uint32_t times[TIMES_TABLE];
    for (uint32_t i = 0; i < TIMES_TABLE; i++)
        times[i] = i + 1;
    for (uint32_t step = 0; step < maze->solution_length; step++) {
        if (step % TIMES_TABLE == 0) /* so that the whole table comes up before any of it is repeated */
            random_shuffle(random, times, TIMES_TABLE);
        maze->labels[maze->solution[step]] =
            number_label((int64_t)maze->recipe.step * times[step % TIMES_TABLE]);
    }
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        if (!maze->labels[cell])
            maze->labels[cell] = number_label(near_multiple(maze->recipe.step, random));
    return true;
}

/* Letters that early readers take for each other. */
static const char *const LOOK_ALIKES[] = {
    "bdpqgh", "mnuwhr", "aeocs",  "iljtf",   "vwyxkz", "EFLTHI", "OQCGDU", "MNWVAZ",
    "PRBDS",  "KXYVJ",  "69805",  "17423",   "ШЩЦИЙП", "БВЬЪЫР", "ЕЁЭЗСО", "ЖКХУЧ",
    "ЛДПМАН", "шщцийп", "бвьъыр", "еёэзсоа", "жкхуч",  "лдпмнт",
};

static gunichar look_alike(gunichar letter, Random *random) {
    for (size_t i = 0; i < G_N_ELEMENTS(LOOK_ALIKES); i++)
        if (g_utf8_strchr(LOOK_ALIKES[i], -1, letter))
            return g_utf8_get_char(g_utf8_offset_to_pointer(
                LOOK_ALIKES[i], random_below(random, (uint32_t)g_utf8_strlen(LOOK_ALIKES[i], -1))));
    return letter + random_below(random, 17) - 8; /* its neighbours in Unicode are of its own alphabet */
}

static char *letter_label(gunichar letter) {
    return g_ucs4_to_utf8(&letter, 1, NULL, NULL, NULL);
}

bool label_letter(Maze *maze, Random *random) {
    gunichar letter = (gunichar)maze->recipe.from;
    for (uint32_t step = 0; step < maze->solution_length; step++)
        maze->labels[maze->solution[step]] = letter_label(letter);
    for (uint32_t cell = 0, tries = 0; cell < maze->grid->cell_count; tries++) {
        gunichar other = maze->labels[cell] ? letter : look_alike(letter, random);
        if (g_unichar_tolower(other) != g_unichar_tolower(letter) && g_unichar_isalnum(other))
            maze->labels[cell] = letter_label(other);
        if (tries > 100 * maze->grid->cell_count)
            return false;
        cell += maze->labels[cell] != NULL;
    }
    return true;
}
