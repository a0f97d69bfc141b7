#include "kinds/lessons/question_deck.h"

#include "kinds/topics/topics.h"
#include "puzzle/material.h"

/* So many in a row, and the topics are taken to have no more questions. */
static guint most_repeats(const GPtrArray *deck) {
    return MIN(500, 12 * (deck->len + 1));
}

static void deal_from_topics(GPtrArray *deck, const Recipe *recipe, guint wanted, Random *random) {
    g_autoptr(GHashTable) asked = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint repeats = 0; deck->len < wanted && repeats < most_repeats(deck); repeats++) {
        g_auto(GStrv) card = topics_ask(recipe, random);
        if (g_hash_table_contains(asked, card[QUESTION]))
            continue;
        g_hash_table_add(asked, card[QUESTION]);
        g_ptr_array_add(deck, g_steal_pointer(&card));
        repeats = 0;
    }
}

static void deal_from_file(GPtrArray *deck, const GPtrArray *questions, guint wanted, Random *random) {
    g_autoptr(GHashTable) asked = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree uint32_t *order = g_new(uint32_t, questions->len);
    for (guint i = 0; i < questions->len; i++)
        order[i] = i;
    random_shuffle(random, order, questions->len);
    for (guint i = 0; i < questions->len && deck->len < wanted; i++) {
        char **card = questions->pdata[order[i]];
        if (g_hash_table_add(asked, card[QUESTION]))
            g_ptr_array_add(deck, g_strdupv(card));
    }
}

GPtrArray *question_deck_new(const Recipe *recipe, guint wanted, Random *random) {
    GPtrArray *deck = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    if (recipe->material)
        deal_from_file(deck, recipe->material->questions, wanted, random);
    else
        deal_from_topics(deck, recipe, wanted, random);
    return deck;
}

guint question_deck_count(const Recipe *recipe, guint enough) {
    if (recipe->material)
        return MIN(enough, g_hash_table_size(recipe->material->different_questions));
    Random random = random_stream(0, STREAM_LABELS);
    g_autoptr(GPtrArray) deck = question_deck_new(recipe, enough, &random);
    return deck->len;
}

static const char *answer_at(const GPtrArray *deck, guint index) {
    return ((char **)deck->pdata[index])[ANSWER];
}

static void swap(GPtrArray *deck, guint one, guint other) {
    void *card = deck->pdata[one];
    deck->pdata[one] = deck->pdata[other];
    deck->pdata[other] = card;
}

guint question_deck_pair(GPtrArray *deck, guint wanted) {
    g_autoptr(GHashTable) paired = g_hash_table_new(g_str_hash, g_str_equal);
    guint pairs = 0;
    for (guint first = 0; first < deck->len && pairs < wanted; first = MAX(first + 1, 2 * pairs)) {
        guint second = first + 1;
        while (second < deck->len && strcmp(answer_at(deck, first), answer_at(deck, second)) != 0)
            second++;
        if (second == deck->len || !g_hash_table_add(paired, (void *)answer_at(deck, first)))
            continue;
        swap(deck, 2 * pairs, first);
        swap(deck, 2 * pairs + 1, second);
        pairs++;
    }
    return pairs;
}

guint question_deck_count_answers(const GPtrArray *deck) {
    g_autoptr(GHashTable) answers = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < deck->len; i++)
        for (char **answer = (char **)deck->pdata[i] + ANSWER; *answer; answer++)
            g_hash_table_add(answers, *answer);
    return g_hash_table_size(answers);
}
