#include "config/origins.h"

#include "config/keys.h"

size_t key_row(const char *key) {
    return (size_t)(field_find(KEYS, key) - KEYS);
}

const Node *entry_value(const EntrySpec *entry, const char *key) {
    return entry->values[key_row(key)];
}

Origin entry_origin(const EntrySpec *entry, const char *key) {
    return entry->origins[key_row(key)];
}

Place entry_place(const EntrySpec *entry, const char *key) {
    const Node *value = entry_value(entry, key);
    return value ? value->place : (Place){0};
}
