#include "config/values.h"

#include "base/scan.h"
#include "puzzle/spec.h"

static const struct {
    const char *name;
    Size size;
} PAGES[] = {
    {"letter|us-letter", {8.5 * INCH, 11 * INCH}},
    {"legal", {8.5 * INCH, 14 * INCH}},
    {"tabloid", {11 * INCH, 17 * INCH}},
    {"half-letter", {5.5 * INCH, 8.5 * INCH}},
    {"trade", {6 * INCH, 9 * INCH}},
    {"a3", {297 * MM, 420 * MM}},
    {"a4|din-a4", {210 * MM, 297 * MM}},
    {"a5|din-a5", {148 * MM, 210 * MM}},
    {"a6", {105 * MM, 148 * MM}},
    {"b5", {176 * MM, 250 * MM}},
    {NULL},
};

const char *page_choices(int index) {
    return PAGES[index].name;
}

Size page_size(int index) {
    return PAGES[index].size;
}

static bool read_page(const Field *field, const Node *value, void *slot, Report *report) {
    int index = choice_find(page_choices, value->text);
    if (index >= 0) {
        *(Size *)slot = page_size(index);
        return true;
    }
    if (g_ascii_isdigit(value->text[0]))
        return FIELD_DIMENSIONS.read(field, value, slot, report);
    g_autofree char *names = choices_join(page_choices);
    g_autofree char *wanted = g_strdup_printf("a size such as 6x9in or 210x297mm, or %s", names);
    return field_refuse(field, value, wanted, report);
}

/* Its own name, or as "8.5x11in" however it was typed. */
static void name_page(const char *text, char *name, size_t room) {
    int index = choice_find(page_choices, text);
    g_autoptr(GString) typed = g_string_new(index >= 0 ? choice_name(page_choices, index) : text);
    g_string_replace(typed, "×", "x", 0);
    g_string_replace(typed, " ", "", 0);
    g_strdelimit(g_string_ascii_down(typed)->str, ",", '.');
    g_strlcpy(name, g_strcanon(typed->str, G_CSET_a_2_z G_CSET_DIGITS ".", '-'), room);
}

static bool add_page(const Field *field, const Node *value, PageSizes *pages, Report *report) {
    Size *size = &pages->sizes[pages->count];
    if (!expect_text(value, field->name, report) || !read_page(field, value, size, report))
        return false;
    char *name = pages->names[pages->count];
    name_page(value->text, name, sizeof pages->names[0]);
    for (int i = 0; i < pages->count; i++)
        if (strcmp(name, pages->names[i]) == 0)
            return field_refuse(field, value, "each size only once", report);
    pages->count++;
    return true;
}

/* A comma after a digit is a decimal one, as in "21,0x29,7cm", unless it ends a name, as in "a4,a5". */
static bool lists_pages(const char *text) {
    size_t length = strcspn(text, ",");
    g_autofree char *first = g_strstrip(g_strndup(text, length));
    Size size;
    return text[length] && (choice_find(page_choices, first) >= 0 || parse_dimensions(first, &size)) &&
           !parse_dimensions(text, &size);
}

static bool read_pages(const Field *field, const Node *value, void *slot, Report *report) {
    const Node *list = value->text && lists_pages(value->text) ? node_as_list(value) : value;
    guint count = list->kind == NODE_LIST ? node_count(list) : 1;
    if (count == 0 || count > MOST_PAGE_SIZES)
        return field_refuse(field, value, "a size, or a list of up to 8", report);
    PageSizes pages = {0};
    for (guint i = 0; i < count; i++)
        if (!add_page(field, list->kind == NODE_LIST ? node_item(list, i) : list, &pages, report))
            return false;
    *(PageSizes *)slot = pages;
    return true;
}

/* "30x40", "30xendless", or "30" for both. */
static bool parse_extent(const char *text, int64_t *columns, int64_t *rows) {
    if (!scan_whole(&text, columns))
        return false;
    *rows = *columns;
    if (scan_times(&text)) {
        if (scan_word(&text, "endless"))
            *rows = INT64_MAX;
        else if (!scan_whole(&text, rows))
            return false;
    }
    return scan_end(&text);
}

static bool read_extent(const Field *field, const Node *value, void *slot, Report *report) {
    int64_t columns = 0;
    int64_t rows = 0;
    if (!parse_extent(value->text, &columns, &rows) || columns < 1 || rows < 1)
        return field_refuse(
            field, value,
            "a count of columns x rows, each 1 or more, such as 30x40; `page` and `width` take lengths",
            report);
    if (columns > INT32_MAX) {
        report_error(report, value->place, "%.60s is over the limit of 100 million cells", value->text);
        return false;
    }
    *(Extent *)slot = (Extent){(int)columns, rows};
    return true;
}

static bool read_seed(const Field *field, const Node *value, void *slot, Report *report) {
    const char *text = value->text;
    int64_t number = 0;
    if (spelled_as(text, "new|random"))
        *(Seed *)slot = (Seed){SEED_NEW};
    else if (scan_whole(&text, &number) && scan_end(&text) && number >= 0 && number <= MOST_SEED)
        *(Seed *)slot = (Seed){SEED_GIVEN, (uint64_t)number};
    else
        return field_refuse(field, value, "a whole number from 0 to 9007199254740991, or new", report);
    return true;
}

static bool parse_whole(const Node *node, int64_t *number) {
    const char *text = node->text;
    return text && scan_whole(&text, number) && scan_end(&text) && *number >= 0 && *number < MOST_CELLS;
}

static bool read_cell(const Field *field, const Node *value, void *slot, Report *report) {
    const Node *parts = node_as_list(value);
    int64_t column = 0, row = 0;
    guint count = parts->kind == NODE_LIST ? node_count(parts) : 0;
    if (count == 1 && parse_whole(value, &column))
        *(CellName *)slot = (CellName){(int)column + 1, 0};
    else if (count == 2 && parse_whole(node_item(parts, 0), &column) &&
             parse_whole(node_item(parts, 1), &row) && column && row)
        *(CellName *)slot = (CellName){(int)column, (int)row};
    else
        return field_refuse(field, value,
                            "a column and a row, counted from 1, as 3,4; or a cell's number in the JSON",
                            report);
    return true;
}

static bool read_pieces(const Field *field, const Node *value, void *slot, Report *report) {
    int64_t count = 0;
    if (!parse_whole(value, &count) || (count != 1 && count != 2 && count != 4 && count != 6 && count != 9))
        return field_refuse(field, value, "1, 2, 4, 6 or 9", report);
    *(int *)slot = (int)count;
    return true;
}

enum { SHARE_NEWEST, SHARE_OLDEST, SHARE_RANDOM, SHARE_COUNT };

/* "newest", "newest 3" or "newest: 75%". */
static bool add_share(const char *text, double shares[SHARE_COUNT]) {
    static const char *const NAMES[SHARE_COUNT] = {"newest", "oldest", "random"};
    int kind = 0;
    while (kind < SHARE_COUNT && !scan_word(&text, NAMES[kind]))
        kind++;
    double share = 1;
    scan_word(&text, ":");
    if (scan_number(&text, &share))
        scan_word(&text, "%");
    if (kind == SHARE_COUNT || shares[kind] > 0 || share < 0 || share > 1e6 || !scan_end(&text))
        return false;
    shares[kind] = share;
    return true;
}

/* From a list of shares, or a map of them. */
static bool add_shares(const Node *items, double shares[SHARE_COUNT]) {
    bool is_map = items->kind == NODE_MAP;
    for (guint i = 0; i < node_count(items); i++) {
        const char *text = is_map ? node_value(items, i)->text : node_item(items, i)->text;
        if (!text)
            return false;
        g_autofree char *item = g_strconcat(is_map ? node_key(items, i)->text : "", " ", text, NULL);
        if (!add_share(item, shares))
            return false;
    }
    return true;
}

static bool read_mix(const Field *field, const Node *value, void *slot, Report *report) {
    double shares[SHARE_COUNT] = {0};
    bool is_read = add_shares(node_as_list(value), shares);
    double total = shares[SHARE_NEWEST] + shares[SHARE_OLDEST] + shares[SHARE_RANDOM];
    if (!is_read || total == 0)
        return field_refuse(field, value,
                            "newest, oldest or random, or shares of them, as in \"newest 75, random 25\"",
                            report);
    CarveOptions *options = slot;
    options->newest = (int)lround(100 * shares[SHARE_NEWEST] / total);
    /* Rounded together, so that the two never come to more than 100. */
    options->oldest =
        (int)lround(100 * (shares[SHARE_NEWEST] + shares[SHARE_OLDEST]) / total) - options->newest;
    return true;
}

/* A score, or the middle of a level's aim, in tenths. */
static bool scan_score(const char **text, int *tenths) {
    if (scan_word(text, level_choices(LEVEL_PRESCHOOL))) {
        *tenths = LEAST_PRESCHOOL_TARGET;
        return true;
    }
    for (Level level = LEVEL_BEGINNER; level <= LEVEL_EXPERT; level++)
        if (scan_word(text, level_choices((int)level))) {
            *tenths = level_middle(level);
            return true;
        }
    double score;
    if (!scan_number(text, &score) || score < 1 || score > MOST_TARGET / 10.0)
        return false;
    *tenths = (int)lround(score * 10);
    return true;
}

static bool scan_dots(const char **text) {
    return scan_word(text, "...") || scan_word(text, "..") || scan_word(text, "…") || scan_word(text, "to") ||
           scan_word(text, "-") || scan_word(text, "–");
}

static bool parse_scores(const char *text, Range *scores) {
    if (!scan_score(&text, &scores->least))
        return false;
    if (scan_dots(&text) && !scan_score(&text, &scores->most))
        return false;
    return scan_end(&text);
}

static bool read_difficulty(const Field *field, const Node *value, void *slot, Report *report) {
    int level = choice_find(level_choices, value->text);
    Range scores = {0, 0};
    if (level < 0 && !parse_scores(value->text, &scores))
        return field_refuse(
            field, value,
            "none, preschool, beginner, easy, medium, hard or expert; a score from 1 to 100000; or a "
            "ramp, as easy..hard or 80..700",
            report);
    if (scores.most && scores.most < scores.least) {
        diagnostic_hint(report_error(report, value->place, "a ramp must rise"), "write the easier end first");
        return false;
    }
    const char *first = value->text;
    if (scan_word(&first, level_choices(LEVEL_PRESCHOOL)))
        level = LEVEL_PRESCHOOL;
    *(Difficulty *)slot = (Difficulty){MAX(level, 0), scores};
    return true;
}

enum { SHORT_ISBN = 10, LONG_ISBN = 13 };

/* Gives how many digits the text has, or 0 if it has too many or anything else. A short ISBN may end in X. */
static int isbn_digits(const char *text, int digits[LONG_ISBN]) {
    int count = 0;
    for (; *text; text++) {
        if (*text == '-' || *text == ' ')
            continue;
        bool is_ten = g_ascii_toupper(*text) == 'X' && count == SHORT_ISBN - 1;
        int digit = is_ten ? 10 : g_ascii_digit_value(*text);
        if (digit < 0 || count == LONG_ISBN)
            return 0;
        digits[count++] = digit;
    }
    return count;
}

static bool isbn_checks_out(const int *digits, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
        int long_weight = i % 2 ? 3 : 1;
        sum += digits[i] * (count == LONG_ISBN ? long_weight : SHORT_ISBN - i);
    }
    return sum % (count == LONG_ISBN ? 10 : 11) == 0;
}

static bool read_isbn(const Field *field, const Node *value, void *slot, Report *report) {
    const char *text = value->text;
    if (scan_word(&text, "ISBN"))
        text += strspn(text, ": ");
    int digits[LONG_ISBN];
    int count = isbn_digits(text, digits);
    if (count != SHORT_ISBN && count != LONG_ISBN)
        return field_refuse(field, value, "13 digits, with or without hyphens", report);
    if (!isbn_checks_out(digits, count))
        return field_refuse(field, value,
                            "a number whose last digit checks the others; one of these is mistyped", report);
    *(const char **)slot = text;
    return true;
}

static bool read_range(const Field *field, const Node *value, void *slot, Report *report) {
    const char *text = value->text;
    int64_t least = 1, most = 0;
    bool sound = scan_whole(&text, &most);
    if (scan_dots(&text)) {
        least = most;
        sound = sound && scan_whole(&text, &most);
    }
    if (!sound || !scan_end(&text) || least < 0 || most <= least || most > MOST_LESSON_NUMBER)
        return field_refuse(field, value,
                            "two rising numbers from 0 to 1000000, as 2..12, or the top one alone", report);
    *(Range *)slot = (Range){(int)least, (int)most};
    return true;
}

static bool read_rows(const Field *field, const Node *value, void *slot, Report *report) {
    int64_t count = 0;
    if (spelled_as(value->text, "yes|true"))
        count = 1;
    else if (!spelled_as(value->text, "no|false|none") && (!parse_whole(value, &count) || count > 100))
        return field_refuse(field, value, "a number of lines from 0 to 100, or yes or no", report);
    *(int *)slot = (int)count;
    return true;
}

static bool read_allowance(const Field *field, const Node *value, void *slot, Report *report) {
    bool on = spelled_as(value->text, "true|yes|on");
    if (!on && !spelled_as(value->text, "false|no|off|none|0"))
        return FIELD_LENGTH.read(field, value, slot, report);
    *(double *)slot = on ? 5 * MM : 0;
    return true;
}

const FieldType FIELD_ALLOWANCE = {"LENGTH", read_allowance, false};
const FieldType FIELD_DIFFICULTY = {"LEVEL", read_difficulty, false};
const FieldType FIELD_ISBN = {"ISBN", read_isbn, false};
const FieldType FIELD_RANGE = {"A..B", read_range, false};
const FieldType FIELD_ROWS = {"N", read_rows, false};
const FieldType FIELD_MIX = {"MIX", read_mix, true};
const FieldType FIELD_EXTENT = {"WxH", read_extent, false};
const FieldType FIELD_SEED = {"N", read_seed, false};
const FieldType FIELD_CELL = {"CELL", read_cell, true};
const FieldType FIELD_PAGE = {"SIZE", read_page, false};
const FieldType FIELD_PAGES = {"SIZE", read_pages, true};
const FieldType FIELD_PIECES = {"N", read_pieces, false};
