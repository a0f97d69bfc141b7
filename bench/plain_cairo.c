#include "plain_cairo.h"

#include "draw/paint.h"
#include "figure/figure.h"
#include "kinds/table.h"
#include "output/png.h"

#include <cairo-pdf.h>

#define LETTER ((Size){8.5 * INCH, 11 * INCH})
enum { DPI = 300 };

Pages *pages_new(int mazes) {
    Pages *pages = g_new0(Pages, 1);
    pages->drawings = g_ptr_array_new_with_free_func((GDestroyNotify)drawing_free);
    g_auto(Report) report = {0};
    g_autoptr(Grid) grid = grid_rectangle(30, 40);
    for (int i = 0; i < 2 * mazes; i++) {
        Recipe recipe = {.seed = i % mazes, .columns = 30, .rows = 40, .carve = DEFAULT_CARVE_OPTIONS};
        recipe_normalize(&recipe);
        g_autoptr(Maze) maze = puzzle_make(&recipe, grid, &report);
        Drawing *page = drawing_new(LETTER);
        figure_draw_in(page, maze, &(Look){.solved = i >= mazes},
                       box_grow(box_of_size(LETTER), -0.75 * INCH));
        g_ptr_array_add(pages->drawings, page);
    }
    return pages;
}

void pages_free(Pages *pages) {
    g_ptr_array_unref(pages->drawings);
    g_free(pages);
}

static cairo_status_t count_bytes(void *pages, const unsigned char *data G_GNUC_UNUSED, unsigned length) {
    ((Pages *)pages)->bytes += length;
    return CAIRO_STATUS_SUCCESS;
}

static void paint_whole(cairo_t *cairo, const Drawing *drawing, double scale) {
    g_auto(Painter) painter = painter_new(drawing, scale, SIZE_MAX / 2);
    painter_paint(&painter, cairo, (Box){0, 0, scale * LETTER.width, scale * LETTER.height});
}

/* As many short lines as a page of the book has, without their shaping or their layout. */
static void show_words(cairo_t *cairo, guint page) {
    static const char *const LINES[] = {"Maze", "Answer on page", "NJ97F4GZ4G", ""};
    cairo_set_source_rgb(cairo, 0, 0, 0);
    for (int i = 0; i < 4; i++) {
        g_autofree char *words = g_strdup_printf("%s %u", LINES[i], page);
        cairo_select_font_face(cairo, "Noto Serif",
                               i == 1 ? CAIRO_FONT_SLANT_ITALIC : CAIRO_FONT_SLANT_NORMAL,
                               i == 0 ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
        cairo_move_to(cairo, (1 + 2 * i) * INCH, 0.5 * INCH);
        cairo_show_text(cairo, words);
    }
}

void pdf_by_cairo(void *context) {
    Pages *pages = context;
    pages->bytes = 0;
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(count_bytes, pages, LETTER.width, LETTER.height);
    cairo_t *cairo = cairo_create(surface);
    for (guint i = 0; i < pages->drawings->len; i++) {
        paint_whole(cairo, pages->drawings->pdata[i], 1);
        show_words(cairo, i + 1);
        cairo_show_page(cairo);
    }
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
}

void png_by_cairo(void *context) {
    Pages *pages = context;
    pages->bytes = 0;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 17 * DPI / 2, 11 * DPI);
    cairo_t *cairo = cairo_create(surface);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_paint(cairo);
    paint_whole(cairo, pages->drawings->pdata[0], DPI / INCH);
    cairo_destroy(cairo);
    cairo_surface_write_to_png_stream(surface, count_bytes, pages);
    cairo_surface_destroy(surface);
}

void png_by_mazepress(void *context) {
    Pages *pages = context;
    g_auto(Report) report = {0};
    g_autoptr(GBytes) png = png_encode(pages->drawings->pdata[0], DPI, &report);
    pages->bytes = g_bytes_get_size(png);
}
