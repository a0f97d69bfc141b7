/* The names that `questions` takes, for those who need no more of a topic. */
#pragma once

/* Each topic, and then "mixed". */
const char *question_choices(int index);
