/* Our own generator (SplitMix64), so that a seed means the same maze on every machine.
 * How these functions use their bits is part of the ID format and must not change. */
#pragma once

#include "base/long_loops.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
    uint64_t spare; /* unused bits of the last word that random_bits drew */
    unsigned spare_count;
} Random;

#define GOLDEN_GAMMA UINT64_C(0x9e3779b97f4a7c15)

/* SplitMix64's mixing function. */
static inline uint64_t scramble(uint64_t word) {
    word = (word ^ word >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    word = (word ^ word >> 27) * UINT64_C(0x94d049bb133111eb);
    return word ^ word >> 31;
}

/* Folds a value into a running hash. The order matters. */
static inline uint64_t hash_add(uint64_t hash, uint64_t value) {
    return scramble(scramble(hash + GOLDEN_GAMMA) ^ value);
}

/* FNV-1a over the bytes, and then their count. */
static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t count) {
    for (size_t i = 0; i < count; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * UINT64_C(0x100000001b3);
    return hash_add(hash, count);
}

/* Each stage of making a maze has a stream of its own, so that no stage disturbs another. */
static inline Random random_stream(uint64_t seed, uint64_t stream) {
    return (Random){.state = hash_add(seed, stream)};
}

static inline uint64_t random_word(Random *random) {
    random->state += GOLDEN_GAMMA;
    return scramble(random->state);
}

/* 1 to 32 fair bits. */
static inline uint32_t random_bits(Random *random, unsigned count) {
    if (random->spare_count < count) {
        random->spare = random_word(random);
        random->spare_count = 64;
    }
    uint32_t bits = (uint32_t)(random->spare & ((UINT64_C(1) << count) - 1));
    random->spare >>= count;
    random->spare_count -= count;
    return bits;
}

/* Exactly uniform in [0, bound), by Lemire's multiply-and-reject. */
static inline uint32_t random_below(Random *random, uint32_t bound) {
    uint64_t product = (random_word(random) >> 32) * bound;
    if (__builtin_expect((uint32_t)product < bound, 0)) {
        uint32_t rejected = -bound % bound; /* 2^32 modulo the bound */
        while ((uint32_t)product < rejected)
            product = (random_word(random) >> 32) * bound;
    }
    return (uint32_t)(product >> 32);
}

/* Several draws from one word: takes a number below `bound` out of it, and leaves the rest for the next.
 * The bias is the product of the bounds over 2^64. */
static inline uint32_t random_take(uint64_t *word, uint32_t bound) {
    /* The result is the top of the 96-bit product of the word and the bound, and the rest is its bottom. */
#if defined(__SIZEOF_INT128__) && UINTPTR_MAX > UINT32_MAX
    __uint128_t product = (__uint128_t)*word * bound; /* one instruction */
    *word = (uint64_t)product;
    return (uint32_t)(product >> 64);
#else
    uint64_t high = (*word >> 32) * bound + ((*word & UINT32_MAX) * bound >> 32);
    *word *= bound;
    return (uint32_t)(high >> 32);
#endif
}

static inline bool random_chance(Random *random, int percent) {
    if (percent == 50)
        return random_bits(random, 1) == 1;
    return random_below(random, 100) < (uint32_t)percent;
}

/* Fisher-Yates. The draws are made in batches, so that a large array's items can be prefetched. If cancelled,
 * it leaves the last items as they were. */
static inline void random_shuffle(Random *random, uint32_t *items, uint32_t count) {
    enum { AT_ONCE = 64 };
    uint32_t others[AT_ONCE];
    uint32_t tally = 0;
    for (uint32_t first = 1; first < count; first += AT_ONCE) {
        uint32_t batch = count - first < AT_ONCE ? count - first : AT_ONCE;
        for (uint32_t i = 0; i < batch; i++) {
            others[i] = random_below(random, first + i + 1);
            __builtin_prefetch(&items[others[i]]);
        }
        uint32_t *item = items + first;
        for (uint32_t i = 0; i < batch; i++) {
            uint32_t moved = item[i];
            item[i] = items[others[i]];
            items[others[i]] = moved;
        }
        if (cancelled_after(&tally, batch))
            return;
    }
}
