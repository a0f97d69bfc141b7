/* Reading a clock. A time is a number of minutes. */
#include "kinds/topics/topics.h"

enum { HOUR = 60 };

static Written write_time(const Question *question G_GNUC_UNUSED, Ratio time) {
    int minutes = (int)time.top % (12 * HOUR);
    Written written;
    g_snprintf(written.text, sizeof written.text, "%d:%02d", minutes < HOUR ? 12 : minutes / HOUR,
               minutes % HOUR);
    return written;
}

static void mistake_at(Question *question, int hour, int minute) {
    question_mistake(question, whole(hour * HOUR + minute));
}

static void set_clock(Question *question, int hour, int minute) {
    Ratio time = whole(hour * HOUR + minute);
    question_ask(question, time, "clock:%s", write_time(question, time).text);
    if (minute >= 30) /* the hour that the short hand is nearest to */
        mistake_at(question, hour + 1, minute);
    mistake_at(question, minute / 5, hour % 12 * 5);          /* the hands are mixed up */
    mistake_at(question, hour, minute < 5 ? 12 : minute / 5); /* the numeral is read as minutes */
    mistake_at(question, hour, (HOUR - minute) % HOUR);       /* past and to are mixed up */
    question_slips(question, whole(question->level <= LEVEL_EASY ? HOUR : 5));
}

/* It always passes the hour. */
static void set_later_time(Question *question, int hour) {
    int minute = 5 * question_pick(question, 4, 11);
    int later = 5 * question_pick(question, 13 - minute / 5, 11);
    int start = hour * HOUR + minute;
    question_ask(question, whole(start + later), "%s + %d min", write_time(question, whole(start)).text,
                 later);
    question_mistake(question, whole(start + later - HOUR)); /* the hour is not carried */
    if (minute + later >= 100)                               /* an hour is taken to have 100 minutes */
        question_mistake(question, whole(start + later - 40));
    question_mistake(question, whole(start - later));
    question_slips(question, whole(10));
}

static void set(Question *question) {
    static const int STEPS[] = {
        [LEVEL_BEGINNER] = 30, [LEVEL_EASY] = 15, [LEVEL_MEDIUM] = 5, [LEVEL_HARD] = 1, [LEVEL_EXPERT] = 1};
    question->write = write_time;
    int hour = question_pick(question, 1, 12);
    int step = STEPS[question->level];
    if (question->level == LEVEL_EXPERT && question_toss(question))
        set_later_time(question, hour);
    else
        set_clock(question, hour, step * question_pick(question, 0, HOUR / step - 1));
}

const Topic TOPIC_TIME = {"time|clocks|clock|telling-time", set, .title = "time", .rule = "time-rule",
                          .is_wide = true};
