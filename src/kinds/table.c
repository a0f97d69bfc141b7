#include "kinds/table.h"

#include "kinds/rows.h"
#include "maze/id.h"

/* A recipe is of the first kind that claims it. */
const PuzzleKind *const KINDS[] = {
    &KIND_MULTIPLES,    &KIND_COUNTING,      &KIND_ALPHABET,
    &KIND_LETTER,       &KIND_WORDS,         &KIND_MESSAGE,
    &KIND_QUESTIONS,    &KIND_PRIMES,        &KIND_FACTORS,
    &KIND_ODD,          &KIND_EVEN,          &KIND_EQUAL_VALUES,
    &KIND_SORTING,      &KIND_OBSTACLES,     &KIND_COLLECT,
    &KIND_WHICH_WAY,    &KIND_KEYS,          &KIND_FLOORS,
    &KIND_JUMPS,        &KIND_LABYRINTH,     &KIND_TRACK,
    &KIND_LETTER_TRACK, &KIND_BLOCK_PICTURE, &KIND_PICTURE,
    &KIND_BLOCKS,       &KIND_PLAIN,         NULL,
};

const char *lesson_choices(int index) {
    if (index == 0)
        return "none";
    for (const PuzzleKind *const *kind = KINDS; *kind; kind++)
        if ((*kind)->lesson == index)
            return (*kind)->label;
    return NULL;
}

const PuzzleKind *kind_numbered(int puzzle) {
    return kind_of(&(Recipe){.puzzle = puzzle});
}

const char *puzzle_choices(int index) {
    const PuzzleKind *kind = kind_numbered(index);
    return kind ? kind->label : NULL;
}

/* A lesson takes no notice of `puzzle`, which may be a list that the whole book shares. */
static bool is_of_kind(const Recipe *recipe, const PuzzleKind *kind) {
    if (kind->lesson || recipe->lesson)
        return kind->lesson == recipe->lesson;
    return kind->puzzle == recipe->puzzle && (!kind->claims || kind->claims(recipe));
}

const PuzzleKind *kind_of(const Recipe *recipe) {
    for (const PuzzleKind *const *kind = KINDS; *kind; kind++)
        if (is_of_kind(recipe, *kind))
            return *kind;
    return NULL;
}

void recipe_normalize(Recipe *recipe) {
    const Recipe given = *recipe;
    const PuzzleKind *kind = kind_of(&given);
    *recipe = DEFAULT_RECIPE;
    recipe->kind = kind;
    recipe->lesson = kind->lesson;
    recipe->puzzle = kind->puzzle;
    recipe->revision = kind_revision(kind, given.revision);
    recipe->seed = given.seed;
    recipe->columns = given.columns;
    recipe->rows = given.rows;
    if (kind->read_material) {
        recipe->material = given.material;
        recipe->material_hash = given.material_hash;
    }
    kind->keep(recipe, &given);
    if (kind->is_revised && !kind->is_revised(recipe))
        recipe->revision = 0;
}

/* Only a normalized recipe is ever given an ID, and only such a one is safe to make. */
static const char *adopt(Recipe *recipe) {
    if (!kind_of(recipe) || (recipe->shape && recipe->picture))
        return ID_IS_TOO_NEW;
    Id given = id_of(recipe);
    recipe_normalize(recipe);
    return strcmp(id_of(recipe).text, given.text) == 0 ? NULL : ID_IS_TOO_NEW;
}

bool recipe_of_id(const char *text, Place place, Recipe *recipe, Report *report) {
    const char *fault = id_parse(text, recipe);
    if (!fault)
        fault = adopt(recipe);
    if (fault)
        diagnostic_hint(report_error(report, place, "\"%.60s\" is not a maze's ID: %s", text, fault),
                        "an ID is printed at the foot of each puzzle, and is in the manifest");
    return !fault;
}

static void check_is_one_kind(const Recipe *recipe, Report *report) {
    const PuzzleKind *kind = recipe->kind;
    for (const PuzzleKind *const *row = KINDS; *row; row++) {
        const PuzzleKind *other = *row;
        bool is_allowed = other == kind || other == kind->joins[0] || other == kind->joins[1];
        if (is_allowed || !other->claims || !other->claims(recipe))
            continue;
        diagnostic_hint(report_blame(report, kind_key(kind), "%s cannot also be %s", kind->description,
                                     other->description),
                        "choose one of %s and %s", kind->chosen_by, other->chosen_by);
        return;
    }
}

bool puzzle_check(const Recipe *recipe, Report *report) {
    guint before = report_count(report);
    recipe_check(recipe, report);
    check_is_one_kind(recipe, report);
    if (report_count(report) == before && recipe->kind->check)
        recipe->kind->check(recipe, report);
    return report_count(report) == before;
}

Maze *puzzle_make_alone(const Recipe *recipe, Report *report) {
    if (!puzzle_check(recipe, report))
        return NULL;
    g_autoptr(Grid) grid = recipe_grid(recipe, report);
    return grid ? puzzle_make(recipe, grid, report) : NULL;
}
