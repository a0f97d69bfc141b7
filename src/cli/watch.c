#include "cli/watch.h"

#include "batch/formats.h"
#include "cli/terminal.h"
#include "maze/growth.h"
#include "output/text.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

enum { FRAME_MS = 30, MOST_FRAMES = 700, LINGER_MS = 1500, CONTROL_C = 3, ESCAPE = 27 };

#define ENTER_SCREEN "\033[?1049h\033[?25l\033[2J"
#define LEAVE_SCREEN "\033[0m\033[?25h\033[?1049l"

void watch_check(const Recipe *recipe, Report *report) {
    struct winsize window = {0};
    if (!isatty(STDOUT_FILENO) || ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0) {
        diagnostic_hint(
            report_error(report, (Place){0}, "--watch needs a terminal, and the output is a pipe or a file"),
            "-o maze.gif saves the same animation");
        return;
    }
    if (!format_suits(OUTPUT_TXT, recipe, report) || !format_suits(OUTPUT_GIF, recipe, report))
        return;
    bool blocks = recipe->grid == GRID_BLOCK;
    int columns = window.ws_col ? window.ws_col : 80, rows = window.ws_row ? window.ws_row : 24;
    int most_columns = blocks ? columns / 2 - 2 : (columns - 1) / 3,
        most_rows = blocks ? rows - 3 : (rows - 2) / 2;
    if (recipe->columns > most_columns || recipe->rows > most_rows)
        diagnostic_hint(report_error(report, (Place){0}, "a maze of %dx%d is larger than this terminal",
                                     recipe->columns, recipe->rows),
                        "--size %dx%d is the most that fits", MAX(1, most_columns), MAX(1, most_rows));
}

typedef struct {
    Crew crew;
    bool has_keyboard;
} Viewer;

/* False if the viewer has had enough. */
static bool pause_for(const Viewer *viewer, int milliseconds) {
    fflush(stdout);
    struct pollfd keyboard = {viewer->has_keyboard ? STDIN_FILENO : -1, POLLIN};
    char keys[16];
    ssize_t count = poll(&keyboard, 1, milliseconds) > 0 ? read(STDIN_FILENO, keys, sizeof keys) : -1;
    bool quits = count == 0 || (count == 1 && keys[0] == ESCAPE); /* an arrow key begins with one too */
    for (ssize_t i = 0; i < count; i++)
        quits |= keys[i] == CONTROL_C || g_ascii_tolower(keys[i]) == 'q';
    return !quits && !*viewer->crew.interrupted;
}

static bool show_frame(void *viewer, const Maze *maze, const uint8_t *states) {
    static const char *const BACKGROUNDS[] = {
        [GROWTH_UNTOUCHED] = "100", [GROWTH_CARVED] = "49",  [GROWTH_WAITING] = "44",
        [GROWTH_TRAIL] = "45",      [GROWTH_SCANNED] = "43", [GROWTH_CURRENT] = "41"};
    g_autoptr(GString) text = text_draw(maze, false), frame = g_string_new("\033[H");
    size_t done = 0;
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
        size_t at = text_offset(maze, cell);
        if (states[cell] == GROWTH_CARVED)
            continue;
        g_string_append_len(frame, text->str + done, (gssize)(at - done));
        g_string_append_printf(frame, "\033[%sm  \033[0m", BACKGROUNDS[states[cell]]);
        done = at + 2;
    }
    printf("%s%sq quits", frame->str, text->str + done);
    return pause_for(viewer, FRAME_MS);
}

void watch(const Maze *maze) {
    struct termios before;
    Viewer viewer = {terminal_crew(1, true), tcgetattr(STDIN_FILENO, &before) == 0};
    if (viewer.has_keyboard) {
        struct termios raw = before;
        raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG);
        raw.c_cc[VMIN] = 1;
        tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    }
    fputs(ENTER_SCREEN, stdout);
    g_autoptr(GString) solved = text_draw(maze, true);
    bool watched_to_the_end = growth_play(maze, MOST_FRAMES, show_frame, &viewer);
    if (watched_to_the_end) {
        printf("\033[H%s", solved->str);
        pause_for(&viewer, LINGER_MS);
    }
    fputs(LEAVE_SCREEN, stdout);
    if (viewer.has_keyboard)
        tcsetattr(STDIN_FILENO, TCSAFLUSH, &before);
    if (watched_to_the_end)
        fputs(solved->str, stdout);
}
