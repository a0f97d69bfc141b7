/* Works out what the columns of a list of questions hold. */
#pragma once

#include "lists/question_roles.h"

extern const Subject QUESTIONS;

/* False, with a report that names the key to set, if the list could be read in more than one way. */
bool questions_find_columns(Reading *reading);
