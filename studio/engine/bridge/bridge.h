/* The bridge gives the studio what JavaScript cannot take from mazepress.h directly: it turns structs into
 * JSON, and makes a Host and sinks of functions that the Worker supplies. */
#ifndef BRIDGE_H
#define BRIDGE_H

#include <cJSON.h>
#include <mazepress.h>

#define EXPORTED(name) __attribute__((export_name(#name))) name

extern const MazepressHost BROWSER_HOST;

/* As the Host's draw_picture. False, with nothing drawn, if the SVG needs more than plain paths. */
bool draw_svg_with_cairo(MazepressPicture picture, double width, double height, MazepressCanvas canvas);

/* Adds "cut" and "solid", if the maze has them. */
void add_pieces_of_maze(cJSON *json, const MazepressProject *project, size_t index,
                        const MazepressMaze *maze);
void add_sheets(cJSON *sheets, const MazepressProject *project);

/* Takes the JSON, and gives a text from malloc. */
char *json_finish(cJSON *json);
cJSON *json_append_object(cJSON *array);
/* Adds nothing if the text is NULL. */
void json_add_text(cJSON *object, const char *name, const char *text);

#endif
