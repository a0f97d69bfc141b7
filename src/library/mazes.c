/* Making a project's mazes, and telling of them. */
#include "library/mazes.h"

#include "base/cancel.h"
#include "export/file_list.h"
#include "library/call.h"
#include "library/notes.h"
#include "maze/id.h"
#include "maze/stats.h"
#include "plan/recipes.h"
#include "puzzle/puzzle.h"
#include "puzzle/text_form.h"

G_STATIC_ASSERT(sizeof((MazepressMaze){0}.id) >= ID_SIZE);
G_STATIC_ASSERT((int)MAZEPRESS_MOST_EXITS == (int)MOST_SIDES);

bool project_make(Project *project, Report *report) {
    if (project->publication)
        return true;
    if (!project->batch) {
        report_error(report, (Place){0}, "this maze was opened to be streamed, and is never whole");
        return false;
    }
    if (!batch_make(project->batch, project->seed, report))
        return false;
    bool is_book = project->purpose == MAZEPRESS_FOR_BOOK;
    g_autoptr(Publication) publication = publication_new(project->batch, report);
    if (!publication || (is_book && !publication_plan_pages(publication, project->only, report)) ||
        cancelled())
        return false;
    if (is_book)
        project->files = output_files_list(publication);
    project->final_notes = notes_on_batch(project->batch);
    project->publication = g_steal_pointer(&publication);
    return true;
}

bool project_make_maze(Project *project, size_t index, Report *report) {
    if (!project_make(project, report))
        return false;
    if (index >= project->batch->count)
        report_error(report, (Place){0}, "there is no maze at index %zu; the last is at %u", index,
                     project->batch->count - 1);
    return index < project->batch->count;
}

bool mazepress_make(MazepressProject *project, MazepressReport *report) {
    Call call = call_begin(project);
    bool made = project_make(project, &call.report);
    if (made)
        report_merge_copy(&call.report, &project->publication->faults);
    call_end(&call, made, report);
    return made && !call.was_cancelled;
}

MazepressSummary mazepress_summary(const MazepressProject *project) {
    const Config *config = project->config;
    Recipe first = entry_recipe(project->plan->entries, 0);
    const GPtrArray *notes = project->final_notes ? project->final_notes : project->notes;
    MazepressSummary summary = {
        .seed = project->seed,
        .seed_origin = project->seed_origin,
        .edition = config->edition->number,
        .maze_count = project->batch ? project->batch->count : 1,
        .notes = (const char *const *)notes->pdata,
        .first_maze = {choice_name(grid_choices, first.grid), first.columns, first.rows,
                       first.ends != ENDS_NONE},
        .is_streamed = !project->batch,
        .pdf_pages = project->publication ? project->publication->pdf_pages : 0,
    };
    const TextForm *text = first.kind->text;
    if (text) {
        summary.first_maze.text_per_column = text->per_column;
        summary.first_maze.text_more_columns = text->frame_columns;
        summary.first_maze.text_per_row = text->per_row;
        summary.first_maze.text_more_rows = text->frame_rows;
    }
    if (config->book.booklet) {
        Size page = book_trim(&config->book);
        summary.booklet.sheet_width = 2 * page.width;
        summary.booklet.sheet_height = page.height;
        summary.booklet.flips_on_long_edge = config->book.flip == FLIP_LONG_EDGE;
    }
    if (project->only) {
        summary.reprint.pupil = project->only->label;
        summary.reprint.first_maze = first_puzzle_of(project->batch, project->only);
    }
    return summary;
}

static MazepressCut cut_of(const Job *job) {
    const CutFacts *facts = &job->facts;
    return (MazepressCut){.width = facts->size.width / MM,
                          .height = facts->size.height / MM,
                          .cut_length = facts->cut_length / MM,
                          .marked_length = facts->marked_length / MM,
                          .narrowest_wall = facts->wall / MM,
                          .narrowest_gap = facts->gap / MM,
                          .strokes = facts->strokes,
                          .pieces = facts->pieces,
                          .wall_layers = facts->layers,
                          .is_test_piece = job->spec.mode == LASER_TEST,
                          .bit = laser_is_routed(&job->spec) ? job->spec.bit / MM : 0,
                          .tabs = facts->tabs};
}

static MazepressSolid solid_of(const Solid *solid) {
    Box plate = lines_bounds(solid->relief->terraces[TERRACE_PLATE].edges);
    return (MazepressSolid){.width = box_width(plate) / MM,
                            .depth = box_height(plate) / MM,
                            .height = relief_height(solid->relief) / MM,
                            .volume = relief_volume(solid->relief) / (MM * MM * MM) / 1000,
                            .narrowest_wall = solid->narrowest.wall / MM,
                            .narrowest_gap = solid->narrowest.gap / MM,
                            .has_grooves = relief_floor(solid->relief) == TERRACE_MAZE};
}

static const Puzzle *made_puzzle(const Project *project, size_t index) {
    return project->publication && index < project->batch->count ? &project->batch->puzzles[index] : NULL;
}

bool mazepress_maze(const MazepressProject *project, size_t index, MazepressMaze *maze) {
    const Puzzle *puzzle = made_puzzle(project, index);
    if (!puzzle)
        return false;
    const Publication *publication = project->publication;
    const Recipe *recipe = &puzzle->maze->recipe;
    *maze =
        (MazepressMaze){.score = puzzle->maze->score / 10.0,
                        .level = puzzle->maze->score ? level_choices((int)maze_level(puzzle->maze)) : NULL,
                        .algorithm = recipe_algorithm_name(recipe),
                        .grid = choice_name(grid_choices, recipe->grid),
                        .columns = recipe->columns,
                        .rows = recipe->rows,
                        .entry = written_entry(project->config, puzzle->entry),
                        .page = publication->places[index].page,
                        .answer_page = publication->places[index].answer_page,
                        .pupil = puzzle->name,
                        .code = puzzle->maze->quick_key ? puzzle->maze->quick_key->code : NULL};
    g_strlcpy(maze->id, id_of(recipe).text, sizeof maze->id);
    if (publication->jobs[index])
        maze->cut = cut_of(publication->jobs[index]);
    maze->cut.sheet = (int)publication->first_sheets[index];
    if (publication->solids[index])
        maze->solid = solid_of(publication->solids[index]);
    return true;
}

bool mazepress_maze_stats(const MazepressProject *project, size_t index, MazepressStats *stats) {
    const Puzzle *puzzle = made_puzzle(project, index);
    if (!puzzle)
        return false;
    const Maze *maze = puzzle->maze;
    Stats counted = stats_of(maze);
    *stats = (MazepressStats){.cells = maze->grid->cell_count,
                              .passages = counted.passages,
                              .loops = maze->loops,
                              .junctions = counted.junctions,
                              .solution_length = maze_has_ends(maze) ? maze->solution_length : 0,
                              .corridor_length = counted.corridor_length,
                              .carving_ms = maze->carving_ms};
    memcpy(stats->cells_with_exits, counted.with_exits, sizeof stats->cells_with_exits);
    if (maze->recipe.kind->is_only_walls)
        stats_add_challenge(maze, 1, &stats->challenge);
    return true;
}
