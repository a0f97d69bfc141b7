#include "export/view_drawing.h"

#include "base/cancel.h"
#include "book/describe.h"
#include "puzzle/instruction.h"

Drawing *view_drawing_placed(const MazeView *view, Transform *placement) {
    const Batch *batch = view->publication->batch;
    const Puzzle *puzzle = view_puzzle(view);
    Values values = {0};
    Id id = id_of(&puzzle->maze->recipe);
    describe_book(batch->book, batch->words, batch->count, &values);
    describe_puzzle(batch->words, puzzle, &id, &values);
    g_autofree char *instruction = NULL;
    if (puzzle->maze->recipe.kind->instruct)
        instruction = instruction_of(batch->words, puzzle->maze, puzzle->instruction, &values);
    Look look = puzzle->look;
    look.solved = view->solved;
    g_autoptr(Drawing) drawing = figure_alone(puzzle->maze, &look, instruction, placement);
    return cancelled() ? NULL : g_steal_pointer(&drawing);
}

Drawing *view_drawing(const MazeView *view) {
    Transform unwanted;
    return view_drawing_placed(view, &unwanted);
}
