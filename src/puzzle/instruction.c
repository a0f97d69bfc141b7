#include "puzzle/instruction.h"

#include "puzzle/kind.h"

char *instruction_of(const Words *words, const Maze *maze, const char *own, const Values *values) {
    if (!own && !maze_has_ends(maze))
        return NULL;
    const PuzzleKind *kind = maze->recipe.kind;
    g_autofree char *usual = g_strdup_printf("{%s-rule}", kind->label);
    Instruction instruction = {usual, *values};
    if (kind->instruct)
        kind->instruct(maze, &instruction);

    g_autofree char *text = instruction.text;
    if (text)
        instruction.values.text[VALUE_TEXT] = text;
    return words_fill(words, own ? own : instruction.pattern, &instruction.values);
}
