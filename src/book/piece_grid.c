#include "book/piece_grid.h"

#include "book/compose.h"
#include "book/page_maze.h"

#define USUAL_ANSWER_CELL (2 * MM)
#define LEAST_ANSWER_CELL (1.5 * MM)     /* where fewer to a page would be hardly any larger */
#define LEAST_ASKED_ANSWER_CELL (1 * MM) /* where the user has said how many go on a page */
#define WORTHWHILE_GAIN 1.25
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
    return as_answer && legibility < 1 ? 0 : fmin(metrics.corridor, legibility * USUAL_ANSWER_CELL);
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

/* A scene's maze was sized for pieces that follow the page, and the others would be strips. */
static bool suits_scenes(const Book *book, const PagePlan *plan) {
    bool has_scene = plan->kind == PAGE_PUZZLES && book->puzzles[plan->first].scene;
    return !has_scene || page_slot_count(plan) != 2 || is_lengthwise(book, plan);
}

static int pieces_in(int grid) {
    return GRIDS[grid].columns * GRIDS[grid].rows;
}

/* The last few answers get the smallest grid that holds them, so that they fill their page. */
static int answer_slots_needed(const Book *book, guint first, guint end, int most_pieces) {
    int grid = 0;
    while (pieces_in(grid) < most_pieces) {
        PagePlan plan = fill_page(book, PAGE_ANSWERS, first, end, grid);
        guint next = first + plan.count;
        while (next < end && !page_shows(&plan, &book->puzzles[next]))
            next++;
        if (next == end)
            break;
        grid++;
    }
    return pieces_in(grid);
}

/* Two to a page are often no larger than four, and only leave half of it white. */
static bool gains_by_fewer(GridChooser *chooser, const PagePlan *plan, double cell) {
    int fewer = PIECE_GRID_COUNT - 1;
    while (pieces_in(fewer) >= page_slot_count(plan))
        fewer--;
    for (int grid = fewer; grid >= 0 && pieces_in(grid) == pieces_in(fewer); grid--) {
        PagePlan thinner = fill_page(chooser->book, plan->kind, plan->first, plan->first + plan->count, grid);
        if (smallest_cell(chooser->book, plan, maze_room(chooser, &thinner, grid)) >= WORTHWHILE_GAIN * cell)
            return true;
    }
    return false;
}

static bool is_large_enough(GridChooser *chooser, const PagePlan *plan, double cell) {
    if (plan->kind != PAGE_ANSWERS || cell >= USUAL_ANSWER_CELL)
        return true;
    if (chooser->book->spec.has_answers_per_page)
        return cell >= LEAST_ASKED_ANSWER_CELL;
    return cell >= LEAST_ANSWER_CELL && !gains_by_fewer(chooser, plan, cell);
}

PagePlan choose_grid(GridChooser *chooser, PageKind kind, guint first, guint end, int most_pieces) {
    const Book *book = chooser->book;
    if (kind == PAGE_ANSWERS)
        most_pieces = answer_slots_needed(book, first, end, most_pieces);
    PagePlan best = fill_page(book, kind, first, end, 0);
    double best_merit = -1;
    for (int grid = PIECE_GRID_COUNT - 1; grid > 0; grid--) {
        int pieces = pieces_in(grid);
        if (pieces > most_pieces || pieces < page_slot_count(&best))
            continue;
        PagePlan plan = fill_page(book, kind, first, end, grid);
        double cell = smallest_cell(book, &plan, maze_room(chooser, &plan, grid));
        double merit = is_lengthwise(book, &plan) ? cell * LENGTHWISE_BONUS : cell;
        if (merit > best_merit && suits_scenes(book, &plan) && is_large_enough(chooser, &plan, cell)) {
            best = plan;
            best_merit = merit;
        }
    }
    best.is_thinned = page_slot_count(&best) < most_pieces;
    return best;
}
