#include "figure/pen.h"

void pen_flush(Pen *pen) {
    if (pen->straight_pending)
        path_line(pen->path, pen->at);
    pen->straight_pending = false;
}

void pen_begin(Pen *pen, Point at, Point heading) {
    pen_flush(pen);
    path_move(pen->path, at);
    pen->at = at;
    pen->heading = heading;
}

static bool runs_along(Point chord, Point heading) {
    return fabs(point_cross(chord, heading)) < 5e-4 && point_dot(chord, heading) > 0;
}

void pen_pass(Pen *pen, Point through, Point heading) {
    Point chord = point_minus(through, pen->at);
    if (point_dot(chord, chord) < 1e-12)
        return;
    if (runs_along(chord, heading) && runs_along(chord, pen->heading)) {
        pen->straight_pending = true;
    } else {
        pen_flush(pen);
        path_bend(pen->path, pen->heading, through, heading);
    }
    pen->at = through;
    pen->heading = heading;
}

void pen_turn(Pen *pen, Point heading) {
    if (!runs_along(heading, pen->heading))
        pen_flush(pen);
    pen->heading = heading;
}

void pen_line(Pen *pen, Point to) {
    Point heading = point_toward(pen->at, to);
    if (point_dot(heading, heading) == 0)
        return;
    pen_turn(pen, heading);
    pen_pass(pen, to, heading);
}
