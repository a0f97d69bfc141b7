/* libmazepress: a YAML config in; mazes, pages and files out, as bytes. docs/library.md is the introduction.
 *
 * - Texts are UTF-8. One that is given out belongs to the project or the report that it came from, unless its
 *   type is not const. Such a text, like the `data` of bytes and of pixels, is the caller's to free().
 * - Indexes count from 0. Numbers that a reader would see, of pages, lines and entries, count from 1.
 * - A function that takes a report adds its warnings and errors to it, and gives false or NULL if it fails.
 *   The project stays usable, even after the Host has cancelled a call. The report may be NULL.
 * - One thread at a time may use a project. Projects share nothing.
 *
 * What is stable:
 * - A program written against this header compiles and works with every later release. Functions, members and
 *   the values of enums are only added, and at the end, so start each struct as zeros and name its members.
 * - A compiled program works with every library of the same soname.
 * - A config with its seed, and an ID, give the same maze; the names of keys and of files stay.
 * - The wording of messages, a page's exact look, a file's bytes and the stages of progress may change. */
#ifndef MAZEPRESS_H
#define MAZEPRESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

const char *mazepress_version(void);

/* ---- The Host ---- */

/* `data` comes from malloc, and whoever receives it frees it. */
typedef struct {
    unsigned char *data;
    size_t size;
} MazepressBytes;

/* The bytes of a user's picture: an SVG, or a PNG or JPEG. An SVG's inch is 96 units. */
typedef struct {
    const unsigned char *data;
    size_t size;
    bool is_svg;
    /* Set for a shape in edition 1, whose maze must stay as it was released: an inch is 90 units, and colour
     * profiles and a PNG's orientation are ignored. */
    bool as_in_edition_1;
} MazepressPicture;

/* Rows from the top, with no gaps. A pixel is sRGB, as 0xAARRGGBB with the alpha multiplied in. */
typedef struct {
    uint32_t *pixels;
    int columns, rows;
} MazepressCanvas;

/* A whole row of an upright picture, from the left, or a whole column, from the top. */
typedef struct {
    const uint32_t *pixels; /* as a canvas has them */
    int index;
    bool is_column;
} MazepressLine;

typedef struct {
    void (*take)(void *context, MazepressLine line);
    void *context;
} MazepressLineSink;

/* All that the library asks of the world. A member may be NULL or 0: what needs it is then refused. */
typedef struct {
    void *context; /* is given to each function */

    /* Gives 0, or an errno such as ENOENT or EISDIR; EFBIG for a file of more than `limit` bytes. */
    int (*read_file)(void *context, const char *path, size_t limit, MazepressBytes *bytes);

    /* The installed fonts: those that this machine's fontconfig knows, and those in a folder. */
    bool uses_system_fonts;
    const char *font_folder;
    /* Is asked once for a family that is not installed, or, with a NULL `family`, for a character that no
     * font has. Gives the font file numbered `index`, from 0, or false when it has no more. */
    bool (*supply_font)(void *context, const char *family, uint32_t character, int index,
                        MazepressBytes *font);

    /* Gives a file of the picture library, or false: "index.txt", or a picture such as "turtle.svg". */
    bool (*supply_picture)(void *context, const char *file, MazepressBytes *bytes);

    /* Each of these three gives NULL, or else says what is wrong in a text from malloc. None may read another
     * file or a URL. This gives the upright size: in pixels, or for an SVG in its own units. */
    char *(*measure_picture)(void *context, MazepressPicture picture, double *width, double *height);
    /* Draws it upright and stretched to this size, at the top left of a clear canvas. The size is the
     * canvas's own, or for an SVG up to a pixel less. */
    char *(*draw_picture)(void *context, MazepressPicture picture, double width, double height,
                          MazepressCanvas canvas);
    /* Rewrites an SVG with plain paths, as usvg or Cairo's SVG surface does. If it gives no bytes, or is
     * NULL, the SVG is placed as pixels. */
    char *(*simplify_svg)(void *context, MazepressPicture picture, MazepressBytes *simple);

    /* With more than one thread, the functions here are called from any of them. */
    int threads;
    void (*progress)(void *context, const char *stage, size_t done, size_t total);
    /* Is asked many times a second while work goes on. Once it says so, the call in hand fails. */
    bool (*is_cancelled)(void *context);

    /* Turns `count` colours of sRGB, three bytes each, into CMYK, four bytes each with 255 for full ink, by a
     * press's ICC profile. Gives NULL, or else says what is wrong in a text from malloc. */
    char *(*separate_colors)(void *context, const unsigned char *profile, size_t profile_size,
                             const unsigned char *rgb, unsigned char *cmyk, size_t count);

    /* Gives the names in a folder, in any order, each ended by a NUL. The result is as read_file's. */
    int (*list_folder)(void *context, const char *path, size_t limit, MazepressBytes *names);

    /* Gives the pixels that draw_picture would at a PNG's or JPEG's own size: all its rows or all its
     * columns, in order from either end. The result is as draw_picture's. Without it, a large picture is held
     * whole. */
    char *(*scan_picture)(void *context, MazepressPicture picture, MazepressLineSink sink);
} MazepressHost;

/* This machine's files, fonts, picture library and decoders, on one thread. Change your copy as you like. */
MazepressHost mazepress_system_host(void);

/* ---- Diagnostics ---- */

typedef struct MazepressReport MazepressReport;

typedef enum {
    MAZEPRESS_WARNING,
    MAZEPRESS_ERROR,  /* in the config, a file that it names, or the call's arguments */
    MAZEPRESS_FAILURE /* anything else, such as a cancelled call */
} MazepressSeverity;

/* What is not known is NULL or 0. */
typedef struct {
    MazepressSeverity severity;
    const char *message, *hint;
    const char *file;         /* "--KEY" stands for an override */
    int line, column, length; /* in characters */
    const char *excerpt;      /* the beginning of that line */
    const char *key;          /* the setting at fault */
    int entry;                /* of `mazes` */
    const char *found_on;     /* such as "page" or "cover", or a pupil's name */
    int page, more_pages;
} MazepressDiagnostic;

MazepressReport *mazepress_report_new(void);
void mazepress_report_free(MazepressReport *report);
/* False past the last, like every function here that fills in an item by its index. */
bool mazepress_diagnostic(const MazepressReport *report, size_t index, MazepressDiagnostic *diagnostic);
/* As the command line prints it. */
char *mazepress_report_text(const MazepressReport *report);

/* ---- Projects ---- */

typedef struct MazepressProject MazepressProject;

/* Wins over the config, as a flag does. */
typedef struct {
    const char *key, *value;
} MazepressOverride;

typedef enum {
    MAZEPRESS_FOR_BOOK,      /* all that `mazepress build` makes */
    MAZEPRESS_FOR_MAZE,      /* one maze, in `formats` */
    MAZEPRESS_FOR_STREAM,    /* the same, but a maze that can be streamed is, and may then be of any height */
    MAZEPRESS_FOR_COMPARISON /* the algorithms' measures, and their poster in `formats` */
} MazepressPurpose;

/* Any member may be NULL or 0. The Host is copied, and nothing else need outlive mazepress_open. */
typedef struct {
    const MazepressHost *host;
    const char *name; /* stands for the config in messages, and its paths are relative to this */
    const char *text; /* without it, the Host reads `name`; without both, there are only the overrides */
    const MazepressOverride *overrides;
    size_t override_count;
    MazepressPurpose purpose;
    const char *const *formats; /* such as "svg", then NULL; in place of `outputs`, unless it is for a book */
} MazepressOptions;

/* Reads the config and the files that it names, and checks all that can be without making a maze. */
MazepressProject *mazepress_open(const MazepressOptions *options, MazepressReport *report);
void mazepress_close(MazepressProject *project);

/* A random one that is short enough to type. */
uint64_t mazepress_new_seed(void);
/* Gives the seed to use if the config has none, in place of a new one. Too late once the mazes are made. */
void mazepress_suggest_seed(MazepressProject *project, uint64_t seed);

/* Makes the mazes and plans the pages, once. Whatever takes a report does so itself if need be; other
 * functions find no pages, mazes or files before. It succeeds whenever there are pages to show, even with an
 * error that will stop their export, such as too few of them for the printer. */
bool mazepress_make(MazepressProject *project, MazepressReport *report);

typedef enum { MAZEPRESS_SEED_GIVEN, MAZEPRESS_SEED_SUGGESTED, MAZEPRESS_SEED_NEW } MazepressSeedOrigin;

typedef struct {
    uint64_t seed;
    MazepressSeedOrigin seed_origin;
    int edition;
    size_t maze_count;
    const char *const *notes; /* sentences about what was read, such as a class list; then NULL */
    struct {
        const char *grid;
        int columns, rows; /* a difficulty may yet change them */
        bool has_ends;
        /* As "txt" it has this many characters across for each column, and some more; likewise lines. Or 0.
         */
        int text_per_column, text_more_columns, text_per_row, text_more_rows;
    } first_maze;
    bool is_streamed; /* so that mazepress_stream is all that it can do */
    struct {
        double sheet_width, sheet_height; /* in points; 0 if the book is not folded */
        bool flips_on_long_edge;
    } booklet;
    struct {
        const char *pupil; /* NULL unless the key `pupil` makes that pupil's sheets the only file */
        size_t first_maze;
    } reprint;
    int pdf_pages; /* of the first book's PDF, once the mazes are made; a booklet has two pages on each */
} MazepressSummary;

MazepressSummary mazepress_summary(const MazepressProject *project);

/* ---- Mazes ---- */

/* Lengths are in millimetres, as finished. */
typedef struct {
    double width, height, cut_length, marked_length, narrowest_wall, narrowest_gap;
    int strokes; /* 0 if the maze has no cut file */
    int pieces, wall_layers;
    bool is_test_piece; /* which does not show the maze */
    int sheet;          /* the number of the first sheet that has a part of it, or 0 */
    double bit; /* 0 unless it is routed. The gap is then a groove, and the wall the land between two. */
    int tabs;
} MazepressCut;

/* A piece for a 3D printer, as it lies on the bed. Lengths are in millimetres. */
typedef struct {
    double width, depth, height; /* all 0 if the maze has no such piece */
    double volume;               /* in cubic centimetres */
    double narrowest_wall, narrowest_gap;
    bool has_grooves;
} MazepressSolid;

typedef struct {
    char id[160];
    double score;      /* 0, and the level NULL, if the score does not suit such a maze */
    const char *level; /* such as "easy" */
    const char *algorithm, *grid;
    int columns, rows;
    int entry;             /* of `mazes`, or 0 */
    int page, answer_page; /* of their PDFs, or 0 */
    const char *pupil;     /* or NULL */
    const char *code;      /* that its route spells, with the key quick-key; or NULL */
    MazepressCut cut;
    MazepressSolid solid;
} MazepressMaze;

bool mazepress_maze(const MazepressProject *project, size_t index, MazepressMaze *maze);

enum { MAZEPRESS_MOST_EXITS = 8 };

/* How good a puzzle a maze is, as docs/difficulty.md defines. Shares are from 0 to 1, of the cells. */
typedef struct {
    double reach;                                   /* the share near the solution */
    double forks;                                   /* deep wrong turns, over the square root of the cells */
    double explored, pencil, both_ends, look_ahead; /* the share that each of four solvers enters */
} MazepressChallenge;

typedef struct {
    uint32_t cells, passages, loops, junctions;
    uint32_t cells_with_exits[MAZEPRESS_MOST_EXITS + 1]; /* by their number; dead ends have 1 */
    uint32_t solution_length;                            /* in cells; 0 without ends */
    double corridor_length; /* the mean number of passages from one junction or dead end to the next */
    double carving_ms;
    MazepressChallenge challenge; /* all 0 without ends, past 4 million cells, or if more than walls decide */
} MazepressStats;

bool mazepress_maze_stats(const MazepressProject *project, size_t index, MazepressStats *stats);

/* ---- Pages ---- */

/* A booklet's pages are in reading order here, one by one. There are none unless `outputs` has pdf, pages
 * or preview. Of several page sizes, these are the first's. */
typedef enum { MAZEPRESS_BOOK, MAZEPRESS_ANSWERS, MAZEPRESS_COVER } MazepressVolume;

/* In points, from the top left. */
typedef struct {
    double left, top, right, bottom;
} MazepressBox;

typedef struct {
    double width, height; /* in points, with the bleed */
    MazepressBox trim, within_margins;
    bool is_left_hand;
    size_t first_maze, maze_count; /* that it shows; with order: day, only while their numbers run on */
    bool shows_answers;
} MazepressPage;

/* Rows from the top, without gaps. A pixel is four bytes: red, green, blue and 255. */
typedef struct {
    unsigned char *data;
    int width, height;
} MazepressPixels;

size_t mazepress_page_count(const MazepressProject *project, MazepressVolume volume);
/* These three lay out the one page, and fail if it breaks the printer's rules. */
bool mazepress_page(MazepressProject *project, MazepressVolume volume, size_t index, MazepressPage *page,
                    MazepressReport *report);
bool mazepress_page_svg(MazepressProject *project, MazepressVolume volume, size_t index, MazepressBytes *svg,
                        MazepressReport *report);
bool mazepress_page_pixels(MazepressProject *project, MazepressVolume volume, size_t index, double dpi,
                           MazepressPixels *pixels, MazepressReport *report);

/* A page to show while a long book is made: it makes only the mazes on it, and keeps none. It may differ from
 * the true page where that depends on other mazes: in page numbers, the contents, how answers share pages,
 * and a maze that the whole book would replace as a repeat or move within a ramp. */
bool mazepress_draft_page(MazepressProject *project, MazepressVolume volume, size_t index,
                          MazepressPage *page, MazepressBytes *svg, MazepressReport *report);

/* ---- What is to be cut. A maze's own measurements are its MazepressCut. ---- */

/* Material with parts nested on it: those of kits, and flat pieces that have the key `sheet`. */
typedef struct {
    char name[32];        /* of its files, without the extension: "cut/sheet-01" or "kit/sheet-01" */
    double width, height; /* in millimetres */
    double used;          /* the share of it that lies within the parts' outlines, from 0 to 1 */
    int parts;
    bool is_for_lids; /* and so of a clear material */
} MazepressSheet;

bool mazepress_sheet(const MazepressProject *project, size_t index, MazepressSheet *sheet);

/* What `which` is the index of. A maze has all of its parts. A solid is a maze's piece for a 3D printer: it
 * has no layers, and is always shown as finished. */
typedef enum { MAZEPRESS_OF_MAZE, MAZEPRESS_OF_SHEET, MAZEPRESS_OF_SOLID } MazepressCutSubject;

/* One operation, or one pen. */
typedef struct {
    const char *name; /* "engrave", "title", "score", "solution" or "cut" */
    unsigned bit;     /* for mazepress_cut_preview */
    uint32_t color;   /* as 0xRRGGBB */
    bool is_filled;
    int strokes;
    double length; /* of its lines, or round its areas, in millimetres */
} MazepressLayer;

/* The layers that have anything on them, in the order of work. Only a maze has a solution. */
bool mazepress_cut_layer(const MazepressProject *project, MazepressCutSubject subject, size_t which,
                         size_t index, MazepressLayer *layer);

enum { MAZEPRESS_AS_FINISHED = 0 };

/* An SVG for a screen, and not for a cutter. `layers` is MAZEPRESS_AS_FINISHED for the look of the thing
 * itself, or else the bits of the layers to show, each in its colour and with lines wide enough to see. */
bool mazepress_cut_preview(MazepressProject *project, MazepressCutSubject subject, size_t which,
                           unsigned layers, MazepressBytes *svg, MazepressReport *report);

/* ---- Files ---- */

/* Such as "book.pdf", "mazes/001.svg" or "manifest.json". NULL past the last. */
const char *mazepress_file_name(const MazepressProject *project, size_t index);
bool mazepress_export(MazepressProject *project, const char *name, MazepressBytes *bytes,
                      MazepressReport *report);

/* Is lent a file, on any of the Host's threads. Gives NULL, or a message that ends the export. */
typedef const char *(*MazepressFileSink)(void *context, const char *name, const unsigned char *data,
                                         size_t size);
/* The manifest comes last. If the call fails, discard what the sink was given. Without a sink, it only
 * reports all that an export would. */
bool mazepress_export_all(MazepressProject *project, bool with_manifest, MazepressFileSink sink,
                          void *context, MazepressReport *report);

/* One maze alone. "pdf", "dxf", "cut-pdf" and "stl" must be among the project's outputs or formats; others
 * need not be. */
bool mazepress_export_maze(MazepressProject *project, size_t index, const char *format, bool solved,
                           MazepressBytes *bytes, MazepressReport *report);
/* The same in several formats at once, on the Host's threads. `formats` ends with NULL, and `bytes` has room
 * for each. If one fails, none is given. */
bool mazepress_export_maze_formats(MazepressProject *project, size_t index, const char *const *formats,
                                   bool solved, MazepressBytes *bytes, MazepressReport *report);
/* What a program needs, beside the maze's "json", to let someone solve it on a screen: its picture, and where
 * each side of each cell lies. It is JSON, which docs/library.md describes. For up to 100,000 cells. */
bool mazepress_export_board(MazepressProject *project, size_t index, MazepressBytes *bytes,
                            MazepressReport *report);
/* Whether the format can show every maze of the project. It makes none of them. */
bool mazepress_check_format(MazepressProject *project, const char *format, MazepressReport *report);

/* ---- Carving, streaming and comparing ---- */

typedef enum {
    MAZEPRESS_CELL_UNTOUCHED,
    MAZEPRESS_CELL_CARVED,
    MAZEPRESS_CELL_WAITING, /* on a stack or a frontier */
    MAZEPRESS_CELL_TRAIL,   /* on a walk that is not yet carved */
    MAZEPRESS_CELL_SCANNED, /* in line with the cell that a hunt has just found */
    MAZEPRESS_CELL_CURRENT
} MazepressCellState;

/* Cells and their sides are numbered as in the maze's JSON. */
typedef struct {
    size_t cell_count;
    const uint8_t *states;      /* a MazepressCellState for each cell */
    const uint8_t *open_sides;  /* a bit for each */
    const char *text;           /* the maze so far as "txt", or NULL if that format cannot show it */
    const size_t *text_offsets; /* of each cell's two characters */
} MazepressFrame;

/* Each of these sinks gives false to stop, which is no failure. */
typedef bool (*MazepressFrameSink)(void *context, const MazepressFrame *frame);
typedef bool (*MazepressTextSink)(void *context, const char *text, size_t size);

/* Carves again any maze that "gif" can show, with as many steps to a frame as keeps to `most_frames`. */
bool mazepress_play_carving(MazepressProject *project, size_t index, uint32_t most_frames,
                            MazepressFrameSink sink, void *context, MazepressReport *report);
/* Gives a streamed maze as "txt", a row at a time, in memory that depends on its width alone. */
bool mazepress_stream(MazepressProject *project, MazepressTextSink sink, void *context,
                      MazepressReport *report);

/* Means over `count` mazes, solved from corner to corner. Shares are in percent of the cells. */
typedef struct {
    const char *algorithm;
    double carving_ms, dead_ends, junctions, corridor_length, solution, score;
    bool is_uniform;
    MazepressChallenge challenge;
} MazepressMeasures;

/* Gives a row for each algorithm, and then one whose algorithm is NULL. */
const MazepressMeasures *mazepress_compare(MazepressProject *project, MazepressReport *report);
/* As "pdf", "svg" or "png". */
bool mazepress_export_comparison(MazepressProject *project, const char *format, MazepressBytes *bytes,
                                 MazepressReport *report);

/* ---- Class lists and lists of questions, as they are understood ---- */

typedef struct MazepressTable MazepressTable;

/* Any member may be NULL, but for one of `name` and `text`. */
typedef struct {
    const MazepressHost *host;
    const char *name; /* stands for the table in messages */
    const char *text; /* without it, the Host reads `name` */
    bool is_questions;
    /* As a flag would give them: roster-columns and roster-header, or question-columns and question-header;
     * roster-footer; and roster-encoding, for a file. */
    const char *columns, *header, *footer, *encoding;
} MazepressTableOptions;

typedef enum {
    MAZEPRESS_ROW_UNREAD, /* it is at fault, or reading stopped before it */
    MAZEPRESS_ROW_USED,
    MAZEPRESS_ROW_HEADING,
    MAZEPRESS_ROW_SKIPPED
} MazepressRowUse;

/* Its texts belong to the table. Empty lines are not rows. */
typedef struct {
    int line;
    const char *const *cells; /* then NULL */
    MazepressRowUse use;
    const char *reason;        /* why it is skipped, or NULL */
    const char *text, *answer; /* the pupil's name, or the question and its answer; or NULL */
} MazepressRow;

/* Gives the table even if the report has errors, such as a doubt whose `key` would settle it. NULL only if
 * there are no rows to show. */
MazepressTable *mazepress_table_read(const MazepressTableOptions *options, MazepressReport *report);
void mazepress_table_free(MazepressTable *table);
bool mazepress_table_row(const MazepressTable *table, size_t index, MazepressRow *row);
/* What a column is taken to hold, as `columns` would say it, such as "first" or "skip". NULL past the last.
 */
const char *mazepress_table_column(const MazepressTable *table, size_t index);

/* ---- Keys, lists and built-in files. Their texts last for ever. ---- */

typedef enum {
    MAZEPRESS_VALUE_TEXT, /* any one value, such as 30x40 or a file's name; the help tells its form */
    MAZEPRESS_VALUE_SWITCH,
    MAZEPRESS_VALUE_WHOLE,
    MAZEPRESS_VALUE_NUMBER,
    MAZEPRESS_VALUE_LENGTH,
    MAZEPRESS_VALUE_LENGTH_OR_SWITCH,
    MAZEPRESS_VALUE_COLOR,
    MAZEPRESS_VALUE_CHOICE,
    MAZEPRESS_VALUE_CHOICES, /* one or a list of them */
    MAZEPRESS_VALUE_LIST,    /* of any texts */
    MAZEPRESS_VALUE_YAML
} MazepressValueKind;

typedef struct {
    const char *name, *topic, *help;
    MazepressValueKind kind;
    const char *placeholder; /* stands for the value in help, as "WxH" */
    double least, most;      /* of a number, a length in points, or a list's or a text's length; or both 0 */
    const char *default_value; /* as a user would write it, or NULL */
    bool may_be_in_entry;
} MazepressKey;

typedef struct {
    const char *name;
    const char *spellings;   /* the name and its aliases, as "backtracker|dfs" */
    const char *description; /* or NULL */
    const char *file;        /* for mazepress_built_in_file, or NULL */
} MazepressItem;

/* The keys of a topic are together. */
bool mazepress_key(size_t index, MazepressKey *key);
/* By any spelling that a config may use. */
bool mazepress_find_key(const char *name, MazepressKey *key);
/* The key that a name which is not one most likely means, or NULL. */
const char *mazepress_guess_key(const char *name);
/* A key's choices or, for a key of another kind, the built-in names that it takes beside files or numbers. */
bool mazepress_key_choice(const char *key, size_t index, MazepressItem *item);

/* A list that `mazepress list` shows, such as "templates". NULL lists the lists. */
bool mazepress_list(const char *list, size_t index, MazepressItem *item);
/* Searches the picture library for all of these words, or with none lists it. Each line has a picture's name,
 * a tab, and its other words. */
char *mazepress_find_pictures(const MazepressHost *host, const char *words, MazepressReport *report);
/* The text of an item's file or of one that a sample names, as "samples/class-set.csv"; or NULL. */
const char *mazepress_built_in_file(const char *path);

#ifdef __cplusplus
}
#endif

#endif
