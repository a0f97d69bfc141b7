#include "book/piece_grid.h"

#include "book/compose.h"
#include "book/page_maze.h"

#define LEAST_ANSWER_CELL (2 * MM)
#define LEAST_ANSWER_TYPE 7.0 /* of the labels in a maze */
/* Pieces that follow the page's longer side fill it better, which is worth slightly smaller cells. */
#define LENGTHWISE_BONUS 1.2

/* By rising number of pieces. */
static const struct {
    int columns, rows;
} GRIDS[PIECE_GRID_COUNT] = {{1, 1}, {1, 2}, {2, 1}, {2, 2}, {2, 3}, {3, 2}, {3, 3}};

/* Takes puzzles until the grid is full. */
static PagePlan fill_page(const Book *book, PageKind kind, guint first, guint end, int grid) {
    PagePlan plan = {.kind = kind, .first = first, .columns = GRIDS[grid].columns, .rows = GRIDS[grid].rows};
    int free_slots = page_slot_count(&plan);
    while (free_slots > 0 && first + plan.count < end) {
        if (page_shows(&plan, &book->puzzles[first + plan.count]))
            free_slots--;
        plan.count++;
    }
    return plan;
}

static Size maze_room(GridChooser *chooser, const PagePlan *plan, int grid) {
    Size *rooms = plan->kind == PAGE_ANSWERS ? chooser->answer_rooms : chooser->puzzle_rooms;
    if (rooms[grid].width == 0)
        rooms[grid] = compose_maze_room(chooser->book, plan);
    return rooms[grid];
}

/* The size of a maze's cells in this room. Labels that are hard to read count as small cells. */
static double cell_size_in(const Book *book, const Puzzle *puzzle, bool as_answer, Size room) {
    Look look = look_in_book(book, puzzle, as_answer);
    look.cell_size = 0;
    look.width = 0;
    Metrics metrics = figure_fit(puzzle->maze, &look, room);
    double legibility = figure_label_size(puzzle->maze, &look, &metrics) / LEAST_ANSWER_TYPE;
    return fmin(metrics.corridor, legibility * LEAST_ANSWER_CELL);
}

static double smallest_cell(const Book *book, const PagePlan *plan, Size room) {
    double smallest = INFINITY;
    for (guint i = plan->first; i < plan->first + plan->count; i++)
        if (page_shows(plan, &book->puzzles[i]))
            smallest =
                fmin(smallest, cell_size_in(book, &book->puzzles[i], plan->kind == PAGE_ANSWERS, room));
    return smallest;
}

static bool is_lengthwise(const Book *book, const PagePlan *plan) {
    bool is_page_tall = book->trim.height > book->trim.width;
    bool is_grid_tall = plan->rows > plan->columns;
    return is_grid_tall == is_page_tall;
}

PagePlan choose_grid(GridChooser *chooser, PageKind kind, guint first, guint end, int most_pieces) {
    const Book *book = chooser->book;
    double least_cell = kind == PAGE_ANSWERS ? LEAST_ANSWER_CELL : 0;
    PagePlan best = fill_page(book, kind, first, end, 0);
    double best_merit = -1;
    for (int grid = PIECE_GRID_COUNT - 1; grid > 0; grid--) {
        int pieces = GRIDS[grid].columns * GRIDS[grid].rows;
        if (pieces > most_pieces || pieces < page_slot_count(&best))
            continue;
        PagePlan plan = fill_page(book, kind, first, end, grid);
        double cell = smallest_cell(book, &plan, maze_room(chooser, &plan, grid));
        double merit = is_lengthwise(book, &plan) ? cell * LENGTHWISE_BONUS : cell;
        if (cell >= least_cell && merit > best_merit) {
            best = plan;
            best_merit = merit;
        }
    }
    return best;
}
