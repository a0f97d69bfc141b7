#include "kinds/lessons/look_alikes.h"

/* Letters that early readers take for each other. */
static const char *const LOOK_ALIKES[] = {
    "bdpqgh", "mnuwhr", "aeocs",  "iljtf",   "vwyxkz", "EFLTHI", "OQCGDU", "MNWVAZ",
    "PRBDS",  "KXYVJ",  "69805",  "17423",   "ШЩЦИЙП", "БВЬЪЫР", "ЕЁЭЗСО", "ЖКХУЧ",
    "ЛДПМАН", "шщцийп", "бвьъыр", "еёэзсоа", "жкхуч",  "лдпмнт",
};

gunichar look_alike(gunichar letter, Random *random) {
    for (size_t i = 0; i < G_N_ELEMENTS(LOOK_ALIKES); i++) {
        const char *group = LOOK_ALIKES[i];
        if (!g_utf8_strchr(group, -1, letter))
            continue;
        uint32_t index = random_below(random, (uint32_t)g_utf8_strlen(group, -1));
        return g_utf8_get_char(g_utf8_offset_to_pointer(group, index));
    }
    return letter + random_below(random, 17) - 8; /* its neighbours in Unicode are of its own alphabet */
}
