#include "book/describe.h"

void describe_book(const BookSpec *spec, const Words *words, guint puzzle_count, Values *values) {
    values->text[VALUE_TITLE] = spec->title ? spec->title : words_label(words, "mazes");
    values->text[VALUE_SUBTITLE] = spec->subtitle;
    values->text[VALUE_AUTHOR] = spec->author;
    values->text[VALUE_ISBN] = spec->isbn;
    values->text[VALUE_BLURB] = spec->blurb;
    values->text[VALUE_OWNER] = spec->author ? spec->author : values->text[VALUE_TITLE];
    values->text[VALUE_AGES] = spec->ages;
    values_set_number(values, VALUE_VOLUME, spec->volume);
    values_set_number(values, VALUE_YEAR, spec->year);
    values_set_number(values, VALUE_COUNT, (int)puzzle_count);
    bool holds_answers = spec->answers == ANSWERS_END || spec->answers == ANSWERS_NEXT_PAGE;
    values_set_number(values, VALUE_ANSWER_COUNT, holds_answers ? (int)puzzle_count : 0);
}

void describe_range(const Puzzle *first, guint count, Values *values) {
    values_set_number(values, VALUE_FIRST, count > 0 ? first->number : 0);
    values_set_number(values, VALUE_LAST, count > 1 ? first[count - 1].number : 0);
}

void describe_puzzle(const Words *words, const Puzzle *puzzle, const Id *id, Values *values) {
    Level level = level_shown(puzzle);
    values->text[VALUE_NAME] = puzzle->name;
    values->text[VALUE_FIRST_NAME] = puzzle->first_name;
    values->text[VALUE_DAY] = puzzle->day;
    values->text[VALUE_ID] = id->text;
    values->text[VALUE_SECTION] = puzzle->section;
    values->text[VALUE_LEVEL] = level ? words_label(words, level_choices((int)level)) : NULL;
    values_set_number(values, VALUE_NUMBER, puzzle->number);
    values_set_number(values, VALUE_SCORE, level ? (puzzle->maze->score + 5) / 10 : 0);
}
