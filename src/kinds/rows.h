/* The rows of the table. Each is defined in the file of its name. */
#pragma once

#include "puzzle/kind.h"

extern const PuzzleKind KIND_PLAIN;
extern const PuzzleKind KIND_BLOCKS;
extern const PuzzleKind KIND_PICTURE;
extern const PuzzleKind KIND_BLOCK_PICTURE;
extern const PuzzleKind KIND_MULTIPLES;
extern const PuzzleKind KIND_COUNTING;
extern const PuzzleKind KIND_ALPHABET;
extern const PuzzleKind KIND_LETTER;
extern const PuzzleKind KIND_WORDS;
extern const PuzzleKind KIND_MESSAGE;
extern const PuzzleKind KIND_QUESTIONS;
extern const PuzzleKind KIND_PRIMES;
extern const PuzzleKind KIND_FACTORS;
extern const PuzzleKind KIND_ODD;
extern const PuzzleKind KIND_EVEN;
extern const PuzzleKind KIND_EQUAL_VALUES;
extern const PuzzleKind KIND_SORTING;
extern const PuzzleKind KIND_OBSTACLES;
extern const PuzzleKind KIND_COLLECT;
extern const PuzzleKind KIND_WHICH_WAY;
extern const PuzzleKind KIND_KEYS;
extern const PuzzleKind KIND_FLOORS;
extern const PuzzleKind KIND_JUMPS;
extern const PuzzleKind KIND_LABYRINTH;
extern const PuzzleKind KIND_TRACK;
extern const PuzzleKind KIND_LETTER_TRACK;
