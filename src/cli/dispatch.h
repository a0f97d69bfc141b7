#pragma once

/* Runs a command line, without the program's name, and gives the exit status. */
int run_command_line(char **words);
