/* Running out of memory ends the program with a message, and never by a signal. */
#pragma once

void memory_guard(void);
