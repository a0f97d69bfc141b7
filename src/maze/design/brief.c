#include "maze/design/brief.h"

enum { SCORE, CELLS, ROUTE, DECOYS, TEMPTING, COLUMN_COUNT };

/* Designs that work well, from a beginner's up. Others lie on straight lines between them. A child's score
 * comes from a long route, and an adult's from the wrong turns. */
// clang-format off
static const int64_t MODELS[][COLUMN_COUNT] = {
    /*  score    cells  route decoys tempting */
    {       0,       0,     0,     0,  0},
    {     450,     105,    40,     7, 20},
    {     900,     205,    72,    13, 35},
    {    1800,     310,    98,    20, 80},
    {    3600,     600,   190,    32, 100},
    {    7200,    1220,   340,    44, 100},
    {   14400,    2600,   620,    70, 100},
    {   45000,   12000,  2400,   200, 100},
    {  180000,  100000, 14000,   700, 100},
    { 2000000, 4000000, 300000,  6000, 100},
};
// clang-format on

enum { MOST_CHILDS_SCORE = 1199 }; /* the top of `easy` */
enum { SPARE_ROOM = 120, MOST_ROOM_TO_FILL = 160 };

/* The value in one column of the model that has `value` in another. */
static int64_t model(int wanted, int given, int64_t value) {
    size_t row = 1;
    while (row + 1 < G_N_ELEMENTS(MODELS) && MODELS[row][given] < value)
        row++;
    const int64_t *low = MODELS[row - 1];
    const int64_t *high = MODELS[row];
    return low[wanted] + (high[wanted] - low[wanted]) * (value - low[given]) / (high[given] - low[given]);
}

/* Loops make a maze easier, and so do a shape's narrow limbs, which more cells make up for. */
int64_t designed_cells(const Recipe *recipe, int score) {
    int64_t percent = (recipe->shape ? 107 : 100) + recipe->braid * recipe->braid / 160;
    return model(CELLS, SCORE, score) * percent / 100;
}

Brief brief_for(const Recipe *recipe, const Grid *grid) {
    int64_t cells = grid->cell_count;
    Range aim = recipe_is_tuned(recipe) ? recipe_aim(recipe) : (Range){0, INT32_MAX};
    int64_t natural = model(SCORE, CELLS, cells);
    int score = (int)MAX(1, CLAMP(natural, aim.least, aim.most));
    /* In percent: over 100 where the grid is larger than the score needs. */
    int64_t room = 100 * cells / MAX(1, designed_cells(recipe, score));
    Brief brief = {
        .aim = aim,
        .score = score,
        .route = (uint32_t)MIN(model(ROUTE, SCORE, score), cells * 45 / 100),
        .tempting = (int)model(TEMPTING, SCORE, score),
        .fills_page = room <= MOST_ROOM_TO_FILL,
    };
    if (score <= MOST_CHILDS_SCORE && brief.fills_page) {
        brief.decoys = brief.route / 3 + 1;
        brief.deepest = (uint32_t)(4 + score / 200);
        brief.effort = (uint32_t)score / 10;
        return brief;
    }
    /* Every decoy adds to the score, so a roomy grid has few. A loop needs a broad one to stay within. */
    int64_t decoys = model(DECOYS, SCORE, score) * SPARE_ROOM / MAX(SPARE_ROOM, room);
    brief.decoys = (uint32_t)MAX(1, decoys * (400 - recipe->braid) / 400);
    /* The fuller the grid, the more of it a solver enters for each point of the score. */
    int64_t points = score / 10;
    brief.effort = (uint32_t)MIN(points * 7 / 10 + points * points / cells, cells * 85 / 100);
    brief.holds_back = room > SPARE_ROOM;
    return brief;
}
