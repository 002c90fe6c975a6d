#include "core/edit/displaced.h"

#include <set>

#include "core/base/text.h"
#include "core/rooms/floor_plan.h"

namespace oddfloor {

std::vector<Displaced> displacedBetween(const Drawing& before, const Drawing& after, const Catalog& catalog) {
    std::set<std::pair<std::string_view, Point>> standing;
    for (const TemplateObject& object : after.objects) standing.emplace(object.kind, object.at);
    std::vector<Displaced> displaced;
    for (const TemplateObject& object : before.objects)
        if (!standing.contains({object.kind, object.at}))
            displaced.push_back({object.kind, tilesOf(object, before.tiles, catalog)});
    return displaced;
}

std::string toText(const std::vector<Displaced>& objects) {
    std::map<std::string, int> counts;
    for (const Displaced& object : objects) ++counts[object.kind == kEnemyPoint ? "enemy point" : spaced(object.kind)];
    std::string text;
    for (size_t left = counts.size(); const auto& [kind, count] : counts) {
        text += counted(count, kind);
        if (--left > 0) text += left == 1 ? " and " : ", ";
    }
    return text;
}

}  // namespace oddfloor
