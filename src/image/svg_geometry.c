#include "image/svg_geometry.h"

#include <string.h>

#define SEPARATORS " ,\t\r\n"
#define FARTHEST 1e7 /* a point beyond this would overflow Cairo's fixed point */

int svg_read_numbers(const char **text, double *numbers, int most) {
    for (int count = 0; count < most; count++) {
        *text += strspn(*text, SEPARATORS);
        char *end = NULL;
        double number = g_ascii_strtod(*text, &end);
        if (end == *text || !isfinite(number))
            return count;
        numbers[count] = number;
        *text = end;
    }
    return most;
}

double svg_number_in(const char *text, double fallback) {
    double number = fallback;
    if (text)
        svg_read_numbers(&text, &number, 1);
    return number;
}

static bool apply_one_transform(const char *name, const double *numbers, int count, cairo_matrix_t *matrix) {
    if (g_str_has_prefix(name, "matrix(") && count == 6) {
        cairo_matrix_t step = {numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]};
        cairo_matrix_multiply(matrix, &step, matrix);
    } else if (g_str_has_prefix(name, "translate(") && count == 2) {
        cairo_matrix_translate(matrix, numbers[0], numbers[1]);
    } else if (g_str_has_prefix(name, "rotate(") && count == 3) {
        cairo_matrix_translate(matrix, numbers[1], numbers[2]);
        cairo_matrix_rotate(matrix, numbers[0] * PI / 180);
        cairo_matrix_translate(matrix, -numbers[1], -numbers[2]);
    } else {
        return false;
    }
    return true;
}

bool svg_apply_transform(const char *text, cairo_matrix_t *matrix) {
    while (text && strchr(text, '(')) {
        const char *name = text + strspn(text, SEPARATORS ")");
        text = strchr(text, '(') + 1;
        double numbers[6];
        int count = svg_read_numbers(&text, numbers, 6);
        if (!apply_one_transform(name, numbers, count, matrix))
            return false;
    }
    return true;
}

bool svg_apply_fit(const SvgElement *element, Box content, Box frame, cairo_matrix_t *matrix) {
    if (box_width(content) <= 0 || box_height(content) <= 0)
        return false;
    double across = box_width(frame) / box_width(content);
    double down = box_height(frame) / box_height(content);
    const char *rule = svg_attribute(element, "preserveAspectRatio");
    bool has_same_shape = fabs(across - down) <= across * 1e-4;
    if (!rule || g_str_equal(rule, "xMidYMid") || g_str_equal(rule, "xMidYMid meet")) {
        across = fmin(across, down);
        down = across;
    } else if (!g_str_equal(rule, "none") && !has_same_shape) {
        return false;
    }
    cairo_matrix_translate(matrix, box_center(frame).x, box_center(frame).y);
    cairo_matrix_scale(matrix, across, down);
    cairo_matrix_translate(matrix, -box_center(content).x, -box_center(content).y);
    return true;
}

Box svg_box(const SvgElement *element) {
    double left = svg_number(element, "x", 0);
    double top = svg_number(element, "y", 0);
    return (Box){left, top, left + svg_number(element, "width", 0), top + svg_number(element, "height", 0)};
}

typedef struct {
    Path *path;
    const cairo_matrix_t *matrix;
    Point start, at; /* before the matrix */
    /* A move is written only when something follows it: Cairo ends each closed outline with one. */
    bool has_begun;
    bool went_too_far;
} Pen;

static Point placed(Pen *pen, Point point) {
    cairo_matrix_transform_point(pen->matrix, &point.x, &point.y);
    if (!(fabs(point.x) < FARTHEST && fabs(point.y) < FARTHEST))
        pen->went_too_far = true;
    return point;
}

static void pen_move(Pen *pen, Point to) {
    pen->start = to;
    pen->at = to;
    pen->has_begun = false;
}

static void pen_begin(Pen *pen) {
    if (!pen->has_begun)
        path_move(pen->path, placed(pen, pen->start));
    pen->has_begun = true;
}

static void pen_line(Pen *pen, Point to) {
    pen_begin(pen);
    path_line(pen->path, placed(pen, to));
    pen->at = to;
}

static void pen_curve(Pen *pen, Point first_control, Point second_control, Point to) {
    pen_begin(pen);
    path_curve(pen->path, placed(pen, first_control), placed(pen, second_control), placed(pen, to));
    pen->at = to;
}

static void pen_close(Pen *pen) {
    pen_begin(pen);
    path_close(pen->path);
    pen_move(pen, pen->start);
}

static bool follow_command(Pen *pen, char command, const double *numbers, int count) {
    Point first = {numbers[0], numbers[1]};
    Point second = {numbers[2], numbers[3]};
    if (command == 'M' && count == 2)
        pen_move(pen, first);
    else if (command == 'L' && count == 2)
        pen_line(pen, first);
    else if (command == 'H' && count == 1)
        pen_line(pen, (Point){numbers[0], pen->at.y});
    else if (command == 'V' && count == 1)
        pen_line(pen, (Point){pen->at.x, numbers[0]});
    else if (command == 'Q' && count == 4)
        pen_curve(pen, point_between(pen->at, first, 2.0 / 3), point_between(second, first, 2.0 / 3), second);
    else if (command == 'C' && count == 6)
        pen_curve(pen, first, second, (Point){numbers[4], numbers[5]});
    else if (command == 'Z' && count == 0)
        pen_close(pen);
    else
        return false;
    return true;
}

/* Absolute commands, each with its own letter. */
static bool draw_commands(Pen *pen, const char *text) {
    text += strspn(text, SEPARATORS);
    while (*text) {
        char command = *text++;
        double numbers[6] = {0};
        int count = svg_read_numbers(&text, numbers, 6);
        if (!follow_command(pen, command, numbers, count))
            return false;
        text += strspn(text, SEPARATORS);
    }
    return true;
}

static void draw_box(Pen *pen, Box box) {
    pen_move(pen, (Point){box.left, box.top});
    pen_line(pen, (Point){box.right, box.top});
    pen_line(pen, (Point){box.right, box.bottom});
    pen_line(pen, (Point){box.left, box.bottom});
    pen_close(pen);
}

static void draw_ellipse(Pen *pen, const SvgElement *element) {
    const double handle = 4 * (G_SQRT2 - 1) / 3; /* makes a cubic hug a quarter of a circle */
    Point center = {svg_number(element, "cx", 0), svg_number(element, "cy", 0)};
    double radius = svg_number(element, "r", 0);
    double across = svg_number(element, "rx", radius);
    double down = svg_number(element, "ry", radius);
    Point spokes[] = {{across, 0}, {0, down}, {-across, 0}, {0, -down}, {across, 0}};
    pen_move(pen, point_add(center, spokes[0]));
    for (int i = 0; i < 4; i++) {
        Point to = point_add(center, spokes[i + 1]);
        pen_curve(pen, point_step(pen->at, spokes[i + 1], handle), point_step(to, spokes[i], handle), to);
    }
    pen_close(pen);
}

bool svg_append_outline(const SvgElement *element, const cairo_matrix_t *matrix, Path *path) {
    Pen pen = {path, matrix};
    const char *commands = svg_attribute(element, "d");
    bool has_round_corners = svg_attribute(element, "rx") || svg_attribute(element, "ry");
    if (svg_element_is(element, "rect") && !has_round_corners)
        draw_box(&pen, svg_box(element));
    else if (svg_element_is(element, "circle") || svg_element_is(element, "ellipse"))
        draw_ellipse(&pen, element);
    else if (!svg_element_is(element, "path") || !commands || !draw_commands(&pen, commands))
        return false;
    return !pen.went_too_far;
}
