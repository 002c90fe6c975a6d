#include "core/project/star_json.h"

#include <charconv>

#include "core/project/field_table.h"
#include "core/rules/level_rules.h"

namespace oddfloor {
namespace {

const FieldTable<Star>& starTable() {
    static const auto table = [] {
        FieldTable<Star> t;
        t.add(&Star::note, {.key = "note",
                            .label = "Note",
                            .type = FieldType::Text,
                            .whenAbsent = "none",
                            .help = "What is special about it."});
        t.add(&Star::hash, {.key = "hash",
                            .label = "Hash",
                            .type = FieldType::Name,
                            .whenAbsent = "not known",
                            .help = "Of the level that the seed gave when it was starred."});
        t.add({.key = "rules",
               .label = "Rules",
               .type = FieldType::Entries,
               .whenAbsent = "not known",
               .help = "The level's rules as they were then, for Restore Rules."});
        return t;
    }();
    return table;
}

}  // namespace

Fields starFields() {
    return starTable().fields();
}

std::vector<Star> readStars(const Json& level, const JsonPath& path, Problems& problems) {
    std::vector<Star> stars;
    for (const std::string& key : keysAt(level, {"stars"})) {
        Star star = starTable().read(level.at("stars").at(key), path / "stars" / key, problems);
        std::from_chars(key.data(), key.data() + key.size(), star.seed);
        if (std::to_string(star.seed) == key)
            stars.push_back(std::move(star));
        else
            problems.push_back(warning("bad_seed", {path / "stars" / key},
                                       excerpt(key) + " is not a seed, so this star is left out.",
                                       "Name it by a plain whole number."));
    }
    std::ranges::sort(stars, {}, &Star::seed);
    return stars;
}

}  // namespace oddfloor
