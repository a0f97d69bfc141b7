#include "book/instruction.h"

#include "lesson/lesson.h"

static char *list_of_words(const Material *material) {
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < material->items->len; i++)
        g_string_append_printf(list, "%s%s", i ? ", " : "", material_item(material, i));
    return g_string_free(list, FALSE);
}

char *instruction_of(const Words *words, const Puzzle *puzzle, const Values *outer) {
    const Maze *maze = puzzle->maze;
    const Recipe *recipe = &maze->recipe;
    Values values = *outer;
    g_autofree char *list = recipe->lesson == LESSON_WORDS ? list_of_words(recipe->material) : NULL;
    if (recipe_has_no_walls(recipe)) {
        values.text[VALUE_FROM] = maze->labels[maze->start.gate.cell];
        values.text[VALUE_TO] = maze->labels[maze->finish.gate.cell];
        values.text[VALUE_TEXT] = list;
        values_set_number(&values, VALUE_STEP, abs(recipe->step));
    }
    bool counts_down = recipe->lesson == LESSON_COUNTING && recipe->step < 0;
    g_autofree char *usual = g_strdup_printf(
        "{%s%s-rule}", recipe->lesson ? lesson_choices(recipe->lesson) : "maze", counts_down ? "-down" : "");
    return puzzle->instruction || maze_has_ends(maze)
               ? words_fill(words, puzzle->instruction ? puzzle->instruction : usual, &values)
               : NULL;
}
