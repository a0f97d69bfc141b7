/* The mazes that the key `avoid` lists. */
#pragma once

#include "base/document.h"
#include "maze/maze.h"

typedef struct Avoided Avoided;
Avoided *avoided_new(void);
void avoided_free(Avoided *avoided);

/* Tells it of a shape that the run has, which may be NULL. A maze of any other shape cannot come up again. */
void avoided_know_shape(Avoided *avoided, const Shape *shape);
/* Reads a list of IDs and manifests, which may be NULL. */
void avoided_load(Avoided *avoided, const Host *host, const Node *list, Report *report);
bool avoided_has(const Avoided *avoided, const Maze *maze, uint64_t fingerprint);
