#include "book/code_table.h"

#include "puzzle/puzzle.h"

#define MARGIN (14 * MM)
#define TITLE_HEIGHT 38.0
#define HEADING_HEIGHT 30.0
#define LINE_HEIGHT 21.0
#define NAME_WIDTH 128.0
#define GAP 9.0
#define CODE_TYPE 11.0
#define SMALL_CODE_TYPE 9.0
#define LEAST_TYPE 7.0
#define STRIPE RGB(0xededed)

struct CodeTable {
    const BookSpec *spec;
    const Design *design;
    const Puzzle *puzzles;
    guint per_line, line_count;
    GArray *columns; /* of Column: those that have any code */
    GHashTable *shared_names;
    Size page;
    double type; /* of the codes */
    guint lines_per_page;
    GArray
        *spreads; /* of guint: the first column of each run that fits across a page, and then their number */
};

typedef struct {
    guint turn;    /* which of a line's puzzles it has */
    double widest; /* code, in ems */
} Column;

static Font font_of(const CodeTable *table, double size, bool bold) {
    return (Font){table->design->template->marker_style.font.family, size, bold};
}

/* The eye takes in a long code more easily in threes. */
static char *code_in_groups(const Puzzle *puzzle) {
    const char *code = puzzle->maze->quick_key->code;
    GString *grouped = g_string_new(NULL);
    for (size_t i = 0; code[i]; i++)
        g_string_append_printf(grouped, "%s%c", i > 0 && i % 3 == 0 && strlen(code) > 5 ? " " : "", code[i]);
    return g_string_free(grouped, FALSE);
}

static double width_in_ems(const CodeTable *table, const char *words, bool bold) {
    Font font = font_of(table, 1, bold);
    return text_size(typeset(table->design->typesetter, words, font, 0, ALIGN_LEFT), font).width;
}

static const Puzzle *puzzle_at(const CodeTable *table, guint line, guint turn) {
    return &table->puzzles[line * table->per_line + turn];
}

static void find_columns(CodeTable *table) {
    for (guint turn = 0; turn < table->per_line; turn++) {
        Column column = {turn};
        for (guint line = 0; line < table->line_count; line++) {
            const Puzzle *puzzle = puzzle_at(table, line, turn);
            g_autofree char *code = puzzle->maze->quick_key ? code_in_groups(puzzle) : NULL;
            if (code)
                column.widest = fmax(column.widest, width_in_ems(table, code, true));
        }
        if (column.widest > 0)
            g_array_append_val(table->columns, column);
    }
}

static void find_shared_names(CodeTable *table) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint line = 0; line < table->line_count; line++) {
        const char *name = puzzle_at(table, line, 0)->name;
        if (name && !g_hash_table_add(seen, (void *)name))
            g_hash_table_add(table->shared_names, (void *)name);
    }
}

static const Column *column_at(const CodeTable *table, guint index) {
    return &g_array_index(table->columns, Column, index);
}

/* A heading needs some room too. */
static double column_width(const CodeTable *table, guint index) {
    return fmax(column_at(table, index)->widest, 5) * table->type + GAP;
}

static double room_for_columns(const CodeTable *table) {
    return table->page.width - 2 * MARGIN - NAME_WIDTH;
}

/* True if all the columns fit across one page. */
static bool try_layout(CodeTable *table, Size page, double type) {
    table->page = page;
    table->type = type;
    g_array_set_size(table->spreads, 0);
    double width = INFINITY;
    for (guint i = 0; i < table->columns->len; i++) {
        width += column_width(table, i);
        if (width > room_for_columns(table)) {
            g_array_append_val(table->spreads, i);
            width = column_width(table, i);
        }
    }
    g_array_append_val(table->spreads, table->columns->len);
    table->lines_per_page = (guint)((page.height - 2 * MARGIN - TITLE_HEIGHT - HEADING_HEIGHT) / LINE_HEIGHT);
    return table->spreads->len == 2;
}

/* The key is printed in the office, so it is on the book's paper only if that is such a size. */
static Size upright_paper(Size page) {
    Size upright = {fmin(page.width, page.height), fmax(page.width, page.height)};
    if (upright.width >= 8 * INCH)
        return upright;
    bool is_of_a_series = fabs(upright.height / upright.width - G_SQRT2) < 0.01;
    return is_of_a_series ? (Size){210 * MM, 297 * MM} : (Size){8.5 * INCH, 11 * INCH};
}

CodeTable *code_table_new(const BookSpec *spec, const Design *design, const Puzzle *puzzles, guint count,
                          guint per_line) {
    CodeTable *table = g_new(CodeTable, 1);
    *table = (CodeTable){spec,
                         design,
                         puzzles,
                         per_line,
                         count / per_line,
                         .columns = g_array_new(FALSE, FALSE, sizeof(Column)),
                         .spreads = g_array_new(FALSE, FALSE, sizeof(guint))};
    table->shared_names = g_hash_table_new(g_str_hash, g_str_equal);
    find_columns(table);
    find_shared_names(table);
    Size upright = upright_paper(spec->page);
    Size wide = {upright.height, upright.width};
    bool fits = try_layout(table, upright, CODE_TYPE) || try_layout(table, upright, CODE_TYPE - 1) ||
                try_layout(table, wide, CODE_TYPE) || try_layout(table, wide, SMALL_CODE_TYPE);
    if (!fits)
        try_layout(table, upright, CODE_TYPE);
    return table;
}

void code_table_free(CodeTable *table) {
    g_array_unref(table->columns);
    g_array_unref(table->spreads);
    g_hash_table_unref(table->shared_names);
    g_free(table);
}

static guint pages_down(const CodeTable *table) {
    return (table->line_count - 1) / table->lines_per_page + 1;
}

guint code_table_page_count(const CodeTable *table) {
    return (table->spreads->len - 1) * pages_down(table);
}

/* As much of the words as is so many ems wide. */
static char *cut_short(const CodeTable *table, const char *words, bool bold, double ems) {
    char *shown = g_strdup(words);
    for (glong length = g_utf8_strlen(words, -1); length > 0 && width_in_ems(table, shown, bold) > ems;
         length--) {
        g_autofree char *beginning = g_utf8_substring(words, 0, length - 1);
        g_free(shown);
        shown = g_strconcat(beginning, "…", NULL);
    }
    return shown;
}

/* On one line, at the left of the box. What would not fit is set smaller, and then cut short. */
static void write_in(const CodeTable *table, Drawing *drawing, const char *words, Font font, Box box) {
    double room = box_width(box) - GAP;
    g_autofree char *shown = cut_short(table, words, font.bold, room / LEAST_TYPE);
    const Text *text = typeset(table->design->typesetter, shown, font, 0, ALIGN_LEFT);
    font.size *= fmin(1, room / fmax(1, text_size(text, font).width));
    Point top = {box.left + GAP / 2, box_center(box).y - text_size(text, font).height / 2};
    drawing_add_text(drawing, text, font, (Paint){.fill = BLACK}, top, ALIGN_LEFT);
}

/* The part of the table that one page has. */
typedef struct {
    const CodeTable *table;
    Drawing *drawing;
    guint first_column, end_column;
    double spare; /* width, for each column */
} TablePage;

static Box cell_box(const TablePage *page, guint column, Box line) {
    line.right = line.left + NAME_WIDTH + page->spare;
    for (guint i = page->first_column; i <= column; i++) {
        line.left = line.right;
        line.right += column_width(page->table, i) + page->spare;
    }
    return line;
}

static Box name_box(const TablePage *page, Box line) {
    line.right = line.left + NAME_WIDTH + page->spare;
    return line;
}

/* Each has its day, or else its place among a pupil's sheets, over its heading or its kind. */
static void write_headings(const TablePage *page, Box line) {
    const CodeTable *table = page->table;
    for (guint i = page->first_column; i < page->end_column; i++) {
        const Puzzle *puzzle = puzzle_at(table, 0, column_at(table, i)->turn);
        g_autofree char *number = g_strdup_printf("%u", column_at(table, i)->turn + 1);
        bool has_plain_heading = puzzle->heading && !strchr(puzzle->heading, '{');
        const char *kind = words_label(table->design->words, recipe_title(&puzzle->maze->recipe));
        Box upper = cell_box(page, i, line);
        Box lower = upper;
        upper.bottom = box_center(line).y - 1;
        lower.top = upper.bottom;
        write_in(table, page->drawing, puzzle->day ? puzzle->day : number, font_of(table, 11, true), upper);
        write_in(table, page->drawing, has_plain_heading ? puzzle->heading : kind, font_of(table, 8, false),
                 lower);
    }
}

/* Pupils of one name are told apart by the number on the first of their sheets. */
static char *name_of_line(const CodeTable *table, const Puzzle *first) {
    if (first->name && !g_hash_table_contains(table->shared_names, first->name))
        return g_strdup(first->name);
    Values values = {0};
    values.text[VALUE_NAME] = first->name;
    values_set_number(&values, VALUE_NUMBER, first->number);
    return words_fill(table->design->words, first->name ? "{pupil-maze}" : "{numbered-maze}", &values);
}

static void write_line(const TablePage *page, guint index, Box line) {
    const CodeTable *table = page->table;
    if (index % 2 == 1)
        drawing_add_box(page->drawing, line, 0, (Paint){.fill = STRIPE});
    g_autofree char *name = name_of_line(table, puzzle_at(table, index, 0));
    write_in(table, page->drawing, name ? name : "–", font_of(table, CODE_TYPE, false), name_box(page, line));
    for (guint i = page->first_column; i < page->end_column; i++) {
        const Puzzle *puzzle = puzzle_at(table, index, column_at(table, i)->turn);
        g_autofree char *code = puzzle->maze->quick_key ? code_in_groups(puzzle) : g_strdup("–");
        write_in(table, page->drawing, code, font_of(table, table->type, true), cell_box(page, i, line));
    }
}

static void write_title(const CodeTable *table, Drawing *drawing, Box line) {
    const char *label = words_label(table->design->words, "quick-key");
    g_autofree char *title = g_strjoin(" · ", label, table->spec->title, NULL);
    write_in(table, drawing, title, font_of(table, 18, true), line);
}

/* Takes a line from the top of the room. */
static Box next_line(Box *room, double height) {
    room->top += height;
    return (Box){room->left, room->top - height, room->right, room->top};
}

Page *code_table_page(const CodeTable *table, guint index) {
    const guint *spread = &g_array_index(table->spreads, guint, index / pages_down(table));
    TablePage page = {table, drawing_new(table->page), spread[0], spread[1]};
    Box room = box_grow(box_of_size(table->page), -MARGIN);
    double unused = room.right - cell_box(&page, page.end_column - 1, room).right;
    page.spare = fmin(unused / (page.end_column - page.first_column + 1), INCH);

    write_title(table, page.drawing, next_line(&room, TITLE_HEIGHT));
    if (table->puzzles->name)
        write_headings(&page, next_line(&room, HEADING_HEIGHT));
    drawing_add_line(page.drawing, (Point){room.left, room.top}, (Point){room.right, room.top},
                     (Paint){.stroke = BLACK, .width = 1});
    guint first = index % pages_down(table) * table->lines_per_page;
    for (guint line = first; line < MIN(table->line_count, first + table->lines_per_page); line++)
        write_line(&page, line, next_line(&room, LINE_HEIGHT));
    return page_new(page.drawing);
}
