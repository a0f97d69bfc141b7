/* The mazes that the key `avoid` lists. */
#pragma once

#include "base/document.h"
#include "maze/maze.h"

typedef struct Avoided Avoided;
Avoided *avoided_new(void);
void avoided_free(Avoided *avoided);

/* Tells it of a shape that the run has, which may be NULL. A maze of any other shape cannot come up again. */
void avoided_know_shape(Avoided *avoided, const Shape *shape);
/* Whether an item of the list is a maze's number, which is the same as one under `reroll`. */
bool avoids_by_number(const Host *host, const Node *item);
/* Reads the IDs and manifests of a list, which may be NULL. */
void avoided_load(Avoided *avoided, const Host *host, const Node *list, Report *report);
bool avoided_has(const Avoided *avoided, const Maze *maze, uint64_t fingerprint);
