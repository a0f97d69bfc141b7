/* What is to be cut or printed in 3D, as the JSON that src/engine/types.ts describes. */
#include "bridge.h"

static void add_layers(cJSON *owner, const MazepressProject *project, MazepressCutSubject subject,
                       size_t which) {
    cJSON *layers = cJSON_AddArrayToObject(owner, "layers");
    MazepressLayer layer;
    for (size_t i = 0; mazepress_cut_layer(project, subject, which, i, &layer); i++) {
        cJSON *json = json_append_object(layers);
        json_add_text(json, "name", layer.name);
        cJSON_AddNumberToObject(json, "bit", layer.bit);
        cJSON_AddNumberToObject(json, "color", layer.color);
        cJSON_AddBoolToObject(json, "isFilled", layer.is_filled);
        cJSON_AddNumberToObject(json, "length", layer.length);
    }
}

static cJSON *add_cut(cJSON *maze, MazepressCut cut) {
    cJSON *json = cJSON_AddObjectToObject(maze, "cut");
    cJSON_AddNumberToObject(json, "width", cut.width);
    cJSON_AddNumberToObject(json, "height", cut.height);
    cJSON_AddNumberToObject(json, "cutLength", cut.cut_length);
    cJSON_AddNumberToObject(json, "markedLength", cut.marked_length);
    cJSON_AddNumberToObject(json, "narrowestWall", cut.narrowest_wall);
    cJSON_AddNumberToObject(json, "narrowestGap", cut.narrowest_gap);
    cJSON_AddNumberToObject(json, "pieces", cut.pieces);
    cJSON_AddNumberToObject(json, "wallLayers", cut.wall_layers);
    cJSON_AddNumberToObject(json, "bit", cut.bit);
    cJSON_AddNumberToObject(json, "tabs", cut.tabs);
    return json;
}

static void add_solid(cJSON *maze, MazepressSolid solid) {
    cJSON *json = cJSON_AddObjectToObject(maze, "solid");
    cJSON_AddNumberToObject(json, "width", solid.width);
    cJSON_AddNumberToObject(json, "depth", solid.depth);
    cJSON_AddNumberToObject(json, "height", solid.height);
    cJSON_AddNumberToObject(json, "volume", solid.volume);
    cJSON_AddNumberToObject(json, "narrowestWall", solid.narrowest_wall);
    cJSON_AddNumberToObject(json, "narrowestGap", solid.narrowest_gap);
}

void add_pieces_of_maze(cJSON *json, const MazepressProject *project, size_t index,
                        const MazepressMaze *maze) {
    if (maze->cut.strokes)
        add_layers(add_cut(json, maze->cut), project, MAZEPRESS_OF_MAZE, index);
    if (maze->solid.height > 0)
        add_solid(json, maze->solid);
}

void add_sheets(cJSON *sheets, const MazepressProject *project) {
    MazepressSheet sheet;
    for (size_t i = 0; mazepress_sheet(project, i, &sheet); i++) {
        cJSON *json = json_append_object(sheets);
        json_add_text(json, "stem", sheet.name);
        cJSON_AddNumberToObject(json, "width", sheet.width);
        cJSON_AddNumberToObject(json, "height", sheet.height);
        cJSON_AddNumberToObject(json, "used", sheet.used);
        cJSON_AddNumberToObject(json, "parts", sheet.parts);
        cJSON_AddBoolToObject(json, "isForLids", sheet.is_for_lids);
        add_layers(json, project, MAZEPRESS_OF_SHEET, i);
    }
}
