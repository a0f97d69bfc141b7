#pragma once

/* An outline is drawn in a square of 100, with whole numbers. M, L and C are as in SVG; O is an oval, by its
 * centre and radii; Y continues with the mirror image; Z adds the figure to the shape, and X cuts it out. */
typedef struct {
    const char *name, *outline;
} Artwork;

/* Ends with a NULL name. */
extern const Artwork ARTWORK[];
