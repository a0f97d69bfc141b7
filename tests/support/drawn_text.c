#include "support/drawn_text.h"

Graph graph_of_text(const char *drawn, int *gates, int *marked) {
    int width = (int)strcspn(drawn, "\n") + 1, columns = width / 3, rows = (int)strlen(drawn) / width / 2;
    assert_int_equal(strlen(drawn), width * (2 * rows + 1));
    Graph graph = graph_new(columns * rows);
    *gates = *marked = 0;
    for (int y = 0; y <= rows; y++)
        for (int x = 0; x <= columns; x++) {
            const char *corner = drawn + 2 * y * width + 3 * x;
            bool north = x < columns && corner[1] != '-', west = y < rows && corner[width] != '|';
            assert_int_equal(*corner, '+');
            *marked += x < columns && y < rows && corner[width + 2] == '*';
            *gates += (north && (y == 0 || y == rows)) + (west && (x == 0 || x == columns));
            if (north && y > 0 && y < rows)
                graph_join(&graph, y * columns + x, (y - 1) * columns + x);
            if (west && x > 0 && x < columns)
                graph_join(&graph, y * columns + x, y * columns + x - 1);
        }
    return graph;
}

Graph graph_of_bits(const char *bits) {
    int width = (int)strcspn(bits, "\n") + 1, length = (int)strlen(bits), open = 0;
    g_autofree int *number = g_new(int, length);
    for (int at = 0; at < length; at++)
        number[at] = bits[at] == '0' ? open++ : -1;
    Graph graph = graph_new(open);
    for (int at = 0; at < length; at++) {
        if (number[at] >= 0 && at > 0 && number[at - 1] >= 0)
            graph_join(&graph, number[at], number[at - 1]);
        if (number[at] >= 0 && at >= width && number[at - width] >= 0)
            graph_join(&graph, number[at], number[at - width]);
    }
    return graph;
}
