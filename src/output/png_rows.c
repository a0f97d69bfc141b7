#include "output/png_rows.h"

#include <string.h>
#include <zlib.h>

enum { STRETCH = 32, CHUNK_SIZE = 1 << 16, MEMORY_LEVEL = 8 };

struct PngRows {
    size_t size, padded_size;
    uint8_t inversion;
    uint8_t *row, *above; /* each is padded to whole stretches */
    uint8_t *filtered;    /* the filter's number, and then the row */
    z_stream stream;
    uint8_t *chunk;
};

static void *allocate(void *context G_GNUC_UNUSED, unsigned count, unsigned size) {
    return g_malloc_n(count, size);
}

static void release(void *context G_GNUC_UNUSED, void *memory) {
    g_free(memory);
}

PngRows *png_rows_new(size_t size, bool is_inverted) {
    size_t padded_size = (size + STRETCH - 1) / STRETCH * STRETCH;
    PngRows *rows = g_new(PngRows, 1);
    *rows = (PngRows){
        .size = size,
        .padded_size = padded_size,
        .inversion = is_inverted ? 0xff : 0,
        .row = g_malloc0(padded_size),
        .above = g_malloc0(padded_size),
        .filtered = g_malloc(1 + padded_size),
        .stream = {.zalloc = allocate, .zfree = release},
        .chunk = g_malloc(CHUNK_SIZE),
    };
    rows->stream.next_out = rows->chunk;
    rows->stream.avail_out = CHUNK_SIZE;
    /* Most rows of a maze repeat the row above, so their differences are runs of zeros. */
    rows->filtered[0] = PNG_FILTER_VALUE_UP;
    deflateInit2(&rows->stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS, MEMORY_LEVEL, Z_RLE);
    return rows;
}

void png_rows_free(PngRows *rows) {
    deflateEnd(&rows->stream);
    g_free(rows->chunk);
    g_free(rows->filtered);
    g_free(rows->above);
    g_free(rows->row);
    g_free(rows);
}

static void write_chunk(PngRows *rows, png_structp png) {
    png_write_chunk(png, (png_const_bytep) "IDAT", rows->chunk, CHUNK_SIZE - rows->stream.avail_out);
    rows->stream.next_out = rows->chunk;
    rows->stream.avail_out = CHUNK_SIZE;
}

static void compress_bytes(PngRows *rows, size_t count, int flush, png_structp png) {
    rows->stream.next_in = rows->filtered;
    rows->stream.avail_in = (unsigned)count;
    while (deflate(&rows->stream, flush) == Z_OK && rows->stream.avail_out == 0)
        write_chunk(rows, png);
}

/* Its fixed length lets the compiler do it in a few vector instructions. */
static void filter_stretch(const uint8_t *restrict row, uint8_t inversion, uint8_t *restrict above,
                           uint8_t *restrict filtered) {
    for (int i = 0; i < STRETCH; i++) {
        uint8_t value = row[i] ^ inversion;
        filtered[i] = (uint8_t)(value - above[i]);
        above[i] = value;
    }
}

void png_rows_add(PngRows *rows, const uint8_t *row, png_structp png) {
    memcpy(rows->row, row, rows->size);
    for (size_t first = 0; first < rows->padded_size; first += STRETCH)
        filter_stretch(rows->row + first, rows->inversion, rows->above + first, rows->filtered + 1 + first);
    compress_bytes(rows, 1 + rows->size, Z_NO_FLUSH, png);
}

void png_rows_finish(PngRows *rows, png_structp png) {
    compress_bytes(rows, 0, Z_FINISH, png);
    write_chunk(rows, png);
    png_write_chunk(png, (png_const_bytep) "IEND", NULL, 0);
}
