/* Sets a template's part in a box. It knows nothing of mazes: the Scene draws what is shown. */
#pragma once

#include "book/element.h"
#include "book/words.h"
#include "draw/page.h"

typedef struct Scene {
    Page *page;
    Typesetter *typesetter;
    const Words *words;
    Values values;
    int stars; /* of 5 */
    int link_pages[LINK_TO_PUZZLE + 1];
    bool left_hand;
    double zoom;
    double least_line, least_type;
    /* How much of the room the thing would fill. */
    Size (*fit)(const struct Scene *scene, const Element *element, Size room);
    void (*show)(const struct Scene *scene, const Element *element, Box box);
} Scene;

/* Shrinks the type until the part fits. False, with nothing drawn, if it cannot be made to. */
bool layout_part(Scene *scene, const Element *part, Box box);
/* A style's font at the scene's zoom. */
Font layout_font(const Scene *scene, const Style *style);
