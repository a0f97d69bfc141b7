#include "image/jpeg.h"

#include <string.h>

#include "base/exif.h"

enum {
    MARKER_BASELINE = 0xc0,
    MARKER_PROGRESSIVE = 0xc2, /* the last kind of frame that PDF allows */
    MARKER_SCAN = 0xda,
    MARKER_EXIF = 0xe1,
    MARKER_PROFILE = 0xe2,
    MARKER_PADDING = 0xff,
};

typedef struct {
    int marker;
    const uint8_t *data;
    size_t size;
} Segment;

/* Moves `at` past the next segment. False if there is no whole one. */
static bool next_segment(const uint8_t **at, const uint8_t *end, Segment *segment) {
    const uint8_t *head = *at;
    while (end - head >= 4 && (head[0] != 0xff || head[1] == MARKER_PADDING || head[1] == 0))
        head++;
    if (end - head < 4)
        return false;
    ptrdiff_t length = MAX(2, (int)big_endian_number(head + 2, 2)); /* counts its own two bytes */
    if (length > end - head - 2)
        return false;
    *segment = (Segment){head[1], head + 4, (size_t)length - 2};
    *at = head + 2 + length;
    return true;
}

static bool begins_with(Segment segment, const char *text) {
    return segment.size > strlen(text) && memcmp(segment.data, text, strlen(text)) == 0;
}

/* Whether a reader that ignored the segment would show the picture turned, or in other colours. */
static bool changes_the_look(Segment segment) {
    enum { EXIF_LABEL = 6 };
    if (segment.marker == MARKER_EXIF && segment.size > EXIF_LABEL && begins_with(segment, "Exif"))
        return exif_orientation(segment.data + EXIF_LABEL, segment.size - EXIF_LABEL) != EXIF_UPRIGHT;
    if (segment.marker == MARKER_PROFILE && begins_with(segment, "ICC_PROFILE"))
        return !memmem(segment.data, segment.size, "sRGB IEC61966", strlen("sRGB IEC61966"));
    return false;
}

/* 0 unless it describes a frame that PDF allows, of 8 bits a sample. */
static int channels_of_frame(Segment segment) {
    bool is_frame = segment.marker >= MARKER_BASELINE && segment.marker <= MARKER_PROGRESSIVE;
    return is_frame && segment.size >= 6 && segment.data[0] == 8 ? segment.data[5] : 0;
}

JpegFacts jpeg_facts(GBytes *file) {
    size_t size = 0;
    const uint8_t *data = g_bytes_get_data(file, &size);
    if (size < 3 || memcmp(data, "\xff\xd8\xff", 3) != 0)
        return (JpegFacts){0};

    JpegFacts facts = {.is_jpeg = true};
    bool needs_converting = false;
    const uint8_t *at = data + 2;
    const uint8_t *end = data + size;
    Segment segment = {0};
    while (segment.marker != MARKER_SCAN) {
        if (!next_segment(&at, end, &segment))
            return facts;
        if (changes_the_look(segment))
            needs_converting = true;
        if (facts.channels == 0)
            facts.channels = channels_of_frame(segment);
    }
    facts.is_whole = memmem(at, (size_t)(end - at), "\xff\xd9", 2) != NULL;
    facts.is_plain = !needs_converting && (facts.channels == 1 || facts.channels == 3);
    return facts;
}
