#include "book/stars.h"

#include "puzzle/puzzle.h"

/* By the level first, since not every kind of puzzle has a score. */
static int64_t hardness(const Puzzle *puzzle) {
    return (int64_t)level_stars(maze_level(puzzle->maze)) << 32 | puzzle->maze->score;
}

static int compare_puzzles(const void *a, const void *b) {
    int64_t first = hardness(*(const Puzzle *const *)a);
    int64_t second = hardness(*(const Puzzle *const *)b);
    return (first > second) - (first < second);
}

static bool is_harder_than_last(const GPtrArray *sorted, guint index) {
    return index > 0 && hardness(sorted->pdata[index]) > hardness(sorted->pdata[index - 1]);
}

void grade_within_book(Puzzle *puzzles, guint count) {
    g_autoptr(GPtrArray) graded = g_ptr_array_new();
    for (guint i = 0; i < count; i++)
        if (maze_level(puzzles[i].maze))
            g_ptr_array_add(graded, &puzzles[i]);
    g_ptr_array_sort(graded, compare_puzzles);
    guint top_rank = 0;
    for (guint i = 0; i < graded->len; i++)
        top_rank += is_harder_than_last(graded, i);
    for (guint i = 0, rank = 0; i < graded->len && top_rank > 0; i++) {
        Puzzle *puzzle = graded->pdata[i];
        rank += is_harder_than_last(graded, i);
        puzzle->level_in_book = MIN(LEVEL_EXPERT, LEVEL_BEGINNER + LEVEL_EXPERT * rank / top_rank);
    }
}
