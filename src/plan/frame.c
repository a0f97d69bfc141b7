#include "plan/frame.h"

/* How many mazes stand along the page's shorter side. */
static int across_short_side(int per_page) {
    if (per_page < 4)
        return 1;
    return per_page < 9 ? 2 : 3;
}

Frame frame_of(const BookSpec *book) {
    Size page = book_trim(book);
    int per_page = book->per_page;
    double inch = page_zoom(page) * INCH;
    double width = page.width - 1.55 * inch;
    double height = page.height - 1.7 * inch;
    if (per_page == 6) { /* which may be set two across or three */
        double side = fmin(width, height) / 3 - 0.4 * inch;
        return (Frame){{side, side}, per_page};
    }

    int few = across_short_side(per_page);
    int many = per_page / few;
    bool upright = page.height >= page.width;
    double heading = (per_page == 1 ? 1.2 : 0.75) * inch;
    return (Frame){{width / (upright ? few : many), height / (upright ? many : few) - heading}, per_page};
}

int frame_proportion(Frame frame) {
    return (int)CLAMP(100 * frame.size.height / frame.size.width, 30, 300);
}

Size frame_within_markers(Frame frame) {
    Size size = frame.size;
    if (frame.per_page == 1)
        size.height -= 0.3 * INCH;
    else if (frame.per_page != 6)
        size.height -= 1.4 * INCH;
    size.height = fmax(size.height, INCH);
    return size;
}
