/* Writes a small book's PDF to standard output.
 *
 *     cc embed.c $(pkg-config --cflags --libs mazepress) -o embed
 *     ./embed > book.pdf
 */
#include <mazepress.h>
#include <stdio.h>
#include <stdlib.h>

static const char CONFIG[] = "edition: 2\n"
                             "title: Six Small Mazes\n"
                             "count: 6\n"
                             "difficulty: beginner..easy\n"
                             "outputs: pdf\n";

int main(void) {
    MazepressHost host = mazepress_system_host();
    MazepressOverride overrides[] = {{"page", "a5"}, {"seed", "7"}};
    MazepressOptions options = {
        .host = &host,
        .name = "embedded.yaml",
        .text = CONFIG,
        .overrides = overrides,
        .override_count = sizeof overrides / sizeof *overrides,
    };

    MazepressReport *report = mazepress_report_new();
    MazepressProject *project = mazepress_open(&options, report);
    MazepressBytes pdf = {0};
    bool made = project && mazepress_export(project, "book.pdf", &pdf, report);
    bool written = made && fwrite(pdf.data, 1, pdf.size, stdout) == pdf.size && fflush(stdout) == 0;

    /* There may be warnings even when all went well. */
    char *messages = mazepress_report_text(report);
    fputs(messages, stderr);

    free(messages);
    free(pdf.data);
    mazepress_close(project);
    mazepress_report_free(report);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
