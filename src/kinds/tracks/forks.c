#include "kinds/tracks/forks.h"

uint32_t count_forks(const Maze *maze) {
    uint32_t forks = 0;
    for (uint32_t step = 0; step < maze->solution_length; step++) {
        unsigned on_the_way = (step > 0) + (step + 1 < maze->solution_length);
        forks += side_count(maze->open[maze->solution[step]]) - on_the_way;
    }
    return forks;
}
