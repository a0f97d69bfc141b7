#include "config/values.h"

#include "base/scan.h"
#include "config/settings.h"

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

static bool scan_rows(const char **text, int64_t *rows) {
    *rows = INT64_MAX;
    return scan_word(text, "endless") || scan_whole(text, rows);
}

static bool read_extent(const Field *field, const Node *value, void *slot, Report *report) {
    const char *text = value->text;
    int64_t columns = 0, rows = 0;
    bool scanned = scan_whole(&text, &columns);
    rows = columns;
    if (!scanned || (scan_times(&text) && !scan_rows(&text, &rows)) || !scan_end(&text) || columns < 1 ||
        rows < 1)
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

/* "newest", "newest 3" or "newest: 75%". */
static bool add_share(const char *text, double shares[3]) {
    int kind = scan_word(&text, "newest")   ? 0
               : scan_word(&text, "oldest") ? 1
               : scan_word(&text, "random") ? 2
                                            : -1;
    double share = 1;
    scan_word(&text, ":");
    if (scan_number(&text, &share))
        scan_word(&text, "%");
    if (kind < 0 || shares[kind] > 0 || share < 0 || share > 1e6 || !scan_end(&text))
        return false;
    shares[kind] = share;
    return true;
}

static bool read_mix(const Field *field, const Node *value, void *slot, Report *report) {
    const Node *items = node_as_list(value);
    double shares[3] = {0};
    bool sound = true;
    for (guint i = 0; sound && i < node_count(items); i++) {
        bool is_map = items->kind == NODE_MAP;
        const Node *last = is_map ? node_value(items, i) : node_item(items, i);
        g_autofree char *item = g_strconcat(is_map ? node_key(items, i)->text : "", " ", last->text, NULL);
        sound = last->text && add_share(item, shares);
    }
    double total = shares[0] + shares[1] + shares[2];
    if (!sound || total == 0)
        return field_refuse(field, value,
                            "newest, oldest or random, or shares of them, as in \"newest 75, random 25\"",
                            report);
    CarveOptions *options = slot;
    options->newest = (int)lround(100 * shares[0] / total);
    options->oldest = (int)lround(100 * (shares[0] + shares[1]) / total) - options->newest;
    return true;
}

/* A score, or the middle of a level's aim, in tenths. */
static bool scan_score(const char **text, int *tenths) {
    for (Level level = LEVEL_BEGINNER; level <= LEVEL_EXPERT; level++)
        if (scan_word(text, level_choices((int)level)))
            return (*tenths = level_middle(level));
    double score;
    if (!scan_number(text, &score) || score < 1 || score > MOST_TARGET / 10.0)
        return false;
    return (*tenths = (int)lround(score * 10));
}

static bool scan_dots(const char **text) {
    return scan_word(text, "...") || scan_word(text, "..") || scan_word(text, "…") || scan_word(text, "to") ||
           scan_word(text, "-") || scan_word(text, "–");
}

static bool read_difficulty(const Field *field, const Node *value, void *slot, Report *report) {
    const char *text = value->text;
    int level = choice_find(level_choices, text);
    Range scores = {0, 0};
    if (level < 0 && (!scan_score(&text, &scores.least) ||
                      (scan_dots(&text) && !scan_score(&text, &scores.most)) || !scan_end(&text)))
        return field_refuse(field, value,
                            "none, beginner, easy, medium, hard or expert; a score from 1 to 100000; or a "
                            "ramp, as easy..hard or 80..700",
                            report);
    if (scores.most && scores.most < scores.least) {
        diagnostic_hint(report_error(report, value->place, "a ramp must rise"), "write the easier end first");
        return false;
    }
    *(Difficulty *)slot = (Difficulty){MAX(level, 0), scores};
    return true;
}

const FieldType FIELD_DIFFICULTY = {"LEVEL", read_difficulty, false};
static bool read_isbn(const Field *field, const Node *value, void *slot, Report *report) {
    const char *text = value->text;
    if (scan_word(&text, "ISBN"))
        text += strspn(text, ": ");
    int count = 0, sum_of_13 = 0, sum_of_10 = 0;
    for (const char *at = text; *at && count <= 13; at++) {
        if (*at == '-' || *at == ' ')
            continue;
        int digit = g_ascii_toupper(*at) == 'X' && count == 9 ? 10 : g_ascii_digit_value(*at);
        sum_of_13 += digit * (count % 2 ? 3 : 1);
        sum_of_10 += digit * (10 - count);
        count = digit < 0 ? 99 : count + 1;
    }
    if (!(count == 13 && sum_of_13 % 10 == 0) && !(count == 10 && sum_of_10 % 11 == 0))
        return field_refuse(field, value,
                            count == 13 || count == 10
                                ? "a number whose last digit checks the others; one of these is mistyped"
                                : "13 digits, with or without hyphens",
                            report);
    *(const char **)slot = text;
    return true;
}

const FieldType FIELD_ISBN = {"ISBN", read_isbn, false};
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
    int64_t count = spelled_as(value->text, "yes|true");
    if (!count && !spelled_as(value->text, "no|false|none") && (!parse_whole(value, &count) || count > 100))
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
const FieldType FIELD_RANGE = {"A..B", read_range, false};
const FieldType FIELD_ROWS = {"N", read_rows, false};
const FieldType FIELD_MIX = {"MIX", read_mix, true};
const FieldType FIELD_EXTENT = {"WxH", read_extent, false};
const FieldType FIELD_SEED = {"N", read_seed, false};
const FieldType FIELD_CELL = {"CELL", read_cell, true};
const FieldType FIELD_PAGE = {"SIZE", read_page, false};
const FieldType FIELD_PIECES = {"N", read_pieces, false};
