/* The keys that adjust an algorithm. */
#pragma once

typedef enum { SCAN_ROWS, SCAN_COLUMNS, SCAN_RANDOM } HuntScan;
typedef enum { ELLER_IN_ORDER, ELLER_SHUFFLED } EllerOrder;

/* Chances are in percent. */
typedef struct {
    int hunt_scan;      /* a HuntScan */
    int hunt_rate;      /* the chance of a hunt while the walk could still go on */
    int eller_order;    /* an EllerOrder */
    int eller_join;     /* the chance that a cell opens toward the next in its row */
    int eller_descend;  /* the chance that it opens toward the next row */
    int newest, oldest; /* the chances that growing-tree picks such a cell, and not a random one */
} CarveOptions;

#define DEFAULT_CARVE_OPTIONS ((CarveOptions){.eller_join = 50, .eller_descend = 50, .newest = 50})
