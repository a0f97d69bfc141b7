#include "cli/watch.h"

#include "cli/terminal.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

enum { FRAME_MS = 30, MOST_FRAMES = 700, LINGER_MS = 1500, CONTROL_C = 3, ESCAPE = 27 };

#define ENTER_SCREEN "\033[?1049h\033[?25l\033[2J"
#define LEAVE_SCREEN "\033[0m\033[?25h\033[?1049l"
#define TO_TOP_LEFT "\033[H"

bool watch_check(MazepressProject *project, Report *report) {
    struct winsize window = {0};
    if (!isatty(STDOUT_FILENO) || ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0) {
        diagnostic_hint(
            report_error(report, (Place){0}, "--watch needs a terminal, and the output is a pipe or a file"),
            "-o maze.gif saves the same animation");
        return false;
    }
    if (!mazepress_check_format(project, "txt", report) || !mazepress_check_format(project, "gif", report))
        return false;
    MazepressSummary summary = mazepress_summary(project);
    int columns = window.ws_col ? window.ws_col : 80;
    int rows = window.ws_row ? window.ws_row : 24;
    int lines = rows - 1; /* the last one says how to quit */
    int most_columns = (columns - summary.first_maze.text_more_columns) / summary.first_maze.text_per_column;
    int most_rows = (lines - summary.first_maze.text_more_rows) / summary.first_maze.text_per_row;
    if (summary.first_maze.columns <= most_columns && summary.first_maze.rows <= most_rows)
        return true;
    diagnostic_hint(report_error(report, (Place){0}, "a maze of %dx%d is larger than this terminal",
                                 summary.first_maze.columns, summary.first_maze.rows),
                    "--size %dx%d is the most that fits", MAX(1, most_columns), MAX(1, most_rows));
    return false;
}

typedef struct {
    bool has_keyboard;
    bool has_quit;
} Viewer;

/* Waits, unless the viewer quits first. */
static void pause_for(Viewer *viewer, int milliseconds) {
    fflush(stdout);
    struct pollfd keyboard = {viewer->has_keyboard ? STDIN_FILENO : -1, POLLIN};
    char typed[16];
    ssize_t count = poll(&keyboard, 1, milliseconds) > 0 ? read(STDIN_FILENO, typed, sizeof typed) : -1;
    bool is_escape_alone = count == 1 && typed[0] == ESCAPE; /* an arrow key begins with one too */
    viewer->has_quit = count == 0 || is_escape_alone || terminal_was_interrupted(NULL);
    for (ssize_t i = 0; i < count; i++)
        if (typed[i] == CONTROL_C || g_ascii_tolower(typed[i]) == 'q')
            viewer->has_quit = true;
}

static bool show_frame(void *context, const MazepressFrame *frame) {
    static const char *const BACKGROUNDS[] = {[MAZEPRESS_CELL_UNTOUCHED] = "100",
                                              [MAZEPRESS_CELL_WAITING] = "44",
                                              [MAZEPRESS_CELL_TRAIL] = "45",
                                              [MAZEPRESS_CELL_SCANNED] = "43",
                                              [MAZEPRESS_CELL_CURRENT] = "41"};
    Viewer *viewer = context;
    g_autoptr(GString) screen = g_string_new(TO_TOP_LEFT);
    size_t done = 0;
    for (size_t cell = 0; cell < frame->cell_count; cell++) {
        if (frame->states[cell] == MAZEPRESS_CELL_CARVED)
            continue;
        size_t at = frame->text_offsets[cell];
        g_string_append_len(screen, frame->text + done, (gssize)(at - done));
        g_string_append_printf(screen, "\033[%sm  \033[0m", BACKGROUNDS[frame->states[cell]]);
        done = at + 2;
    }
    printf("%s%sq quits", screen->str, frame->text + done);
    pause_for(viewer, FRAME_MS);
    return !viewer->has_quit;
}

void watch(MazepressProject *project, Report *report) {
    MazepressBytes finished;
    if (!mazepress_export_maze(project, 0, "txt", mazepress_summary(project).first_maze.has_ends, &finished,
                               report))
        return;
    terminal_catch_interruption();
    struct termios before;
    Viewer viewer = {.has_keyboard = tcgetattr(STDIN_FILENO, &before) == 0};
    if (viewer.has_keyboard) {
        struct termios raw = before;
        raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG);
        raw.c_cc[VMIN] = 1;
        tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    }
    fputs(ENTER_SCREEN, stdout);
    bool played = mazepress_play_carving(project, 0, MOST_FRAMES, show_frame, &viewer, report);
    bool watched_to_the_end = played && !viewer.has_quit;
    if (watched_to_the_end) {
        fputs(TO_TOP_LEFT, stdout);
        fwrite(finished.data, 1, finished.size, stdout);
        pause_for(&viewer, LINGER_MS);
    }
    fputs(LEAVE_SCREEN, stdout);
    if (viewer.has_keyboard)
        tcsetattr(STDIN_FILENO, TCSAFLUSH, &before);
    if (watched_to_the_end)
        fwrite(finished.data, 1, finished.size, stdout);
    free(finished.data);
}
