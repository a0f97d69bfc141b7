#include "book/story.h"

#include "scene/scene.h"

enum { STORY_FORMS = 4 };

/* Its first letter may come after a mark such as "¿". */
static char *capitalized(const char *sentence) {
    const char *first = sentence;
    while (*first && !g_unichar_isalnum(g_utf8_get_char(first)))
        first = g_utf8_next_char(first);
    GString *text = g_string_new_len(sentence, first - sentence);
    if (*first) {
        g_string_append_unichar(text, g_unichar_totitle(g_utf8_get_char(first)));
        g_string_append(text, g_utf8_next_char(first));
    }
    return g_string_free(text, FALSE);
}

char *story_of(const Words *words, const Puzzle *puzzle, Values *values) {
    const Scene *scene = puzzle->scene;
    if (!scene || !maze_has_ends(puzzle->maze) || puzzle->look.start_image != scene->seeker->facing_left ||
        puzzle->look.finish_image != scene->goal->facing_left)
        return NULL;
    values->text[VALUE_WHO] = scene->seeker->name;
    values->text[VALUE_GOAL] = scene->goal->name;
    g_autofree char *form = g_strdup_printf("{story-%d}", scene->number % STORY_FORMS + 1);
    g_autofree char *sentence = words_fill(words, form, values);
    return sentence ? capitalized(sentence) : NULL;
}
