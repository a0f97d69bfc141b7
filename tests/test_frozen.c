#include "config/keys.h"
#include "support/program.h"

#define FROZEN SOURCE_ROOT "/tests/frozen/"

/* What each release held. A new one adds a line. */
static const struct {
    int lines;
    const char *digest;
} RELEASES[] = {{251, "2859f0ef4b8fd9faf2e7588b02443740"}, {341, "cb7207f515de9121471f86ab7aa3762b"}};

static const char *maze_hash(const char *path) {
    static const char *const PARTS[] = {"passages", "start",          "finish", "solution",
                                        "labels",   "passage-labels", "blocks", "score"};
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    const cJSON *maze = read_json(path);
    for (size_t i = 0; i < G_N_ELEMENTS(PARTS); i++) {
        char *part = json_at(maze, PARTS[i]) ? cJSON_PrintUnformatted(json_at(maze, PARTS[i])) : NULL;
        g_checksum_update(sum, (const guchar *)text("%s;", part ? part : ""), -1);
        cJSON_free(part);
    }
    const cJSON *mark;
    cJSON_ArrayForEach (mark, json_at(maze, "marks"))
        g_checksum_update(sum,
                          (const guchar *)text("%d %s %s;", json_int(mark, "cell"),
                                               json_at(mark, "role")->valuestring,
                                               json_at(mark, "label")->valuestring),
                          -1);
    return text("%s %.12s", json_at(maze, "id")->valuestring, g_checksum_get_string(sum));
}

TEST(each_frozen_seed_and_id_gives_its_maze) {
    g_auto(GStrv) lines = g_strsplit(read_file(FROZEN "ids.txt"), "\n", -1);
    succeed("cp " FROZEN "blob.png " FROZEN "*.csv .");
    for (char **line = lines; **line; line++) {
        if (SANITIZED && (line - lines) % 3) /* each run is slow to start there */
            continue;
        g_auto(GStrv) words = g_strsplit(*line, " ", 3), flags = g_strsplit(words[2], "|", 2);
        const char *wanted = text("%s %s", words[0], words[1]), *own = flags[1] ? flags[1] : "";
        succeed("mazepress maze %s %s -o seed.json & mazepress maze --id %s %s -o id.json && wait $!",
                flags[0], own, words[0], own);
        assert_that(strcmp(maze_hash("seed.json"), wanted) == 0, "%s now gives %s", *line,
                    maze_hash("seed.json"));
        assert_string_equal(maze_hash("id.json"), wanted);
    }
}

TEST(the_list_has_only_grown_and_has_every_choice) {
    for (size_t i = 0; i < G_N_ELEMENTS(RELEASES); i++)
        assert_has(succeed("head -n %d " FROZEN "ids.txt | sha256sum", RELEASES[i].lines).out,
                   RELEASES[i].digest);
    const char *list = read_file(FROZEN "ids.txt");
    for (const Field *key = KEYS; key->name; key++) {
        if (key->tags == TOPIC_LOOK || key->tags > TOPIC_LESSON ||
            spelled_as(
                key->name,
                "id|count|reroll|keep|page-before|section|heading|day|quick-key|instruction|shape-text"))
            continue;
        assert_that(strstr(list, text("--%s ", key->name)), "no frozen maze has %s", key->name);
        Choices choices = strcmp(key->name, "shape") == 0 ? shape_choices : key->choices;
        for (int i = key->fallback != NULL; choices && choices(i); i++)
            assert_that(strstr(list, text("--%s %s ", key->name, choice_name(choices, i))),
                        "no frozen maze has %s: %s", key->name, choices(i));
    }
}

TEST(each_frozen_config_gives_its_ids) {
    g_auto(GStrv) names = g_strsplit(succeed("basename -s .ids " FROZEN "*.ids").out, "\n", -1);
    for (char **name = names; **name; name++) {
        succeed("mazepress build " FROZEN "%s.yaml --outputs pdf --out out/book", *name);
        const char *ids = "";
        const cJSON *maze;
        cJSON_ArrayForEach (maze, json_at(read_json("out/book/manifest.json"), "mazes"))
            ids = text("%s%s\n", ids, json_at(maze, "id")->valuestring);
        assert_string_equal(ids, read_file(text(FROZEN "%s.ids", *name)));
    }
}

TEST(a_frozen_manifest_gives_its_seed_again) {
    succeed("mkdir -p out/book && cp " FROZEN "volume-1.json out/book/manifest.json");
    build_config("algorithm: eller\nsize: 12x16\ncount: 3\noutputs: json\n");
    assert_string_equal(text("%s\n%s\n%s\n", manifest_id(1), manifest_id(2), manifest_id(3)),
                        read_file(FROZEN "plain.ids"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(each_frozen_seed_and_id_gives_its_maze),
        IN_SCRATCH(the_list_has_only_grown_and_has_every_choice),
        IN_SCRATCH(each_frozen_config_gives_its_ids),
        IN_SCRATCH(a_frozen_manifest_gives_its_seed_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
