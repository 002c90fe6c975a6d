#include "tests/support/flow_graphs.h"

#include "core/base/text.h"
#include "core/nav/tile_map.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {

Links randomPlanarLinks(int rooms, int circuits, Seed seed) {
    Random random(StreamKey(seed) / "graph");
    std::map<Point, std::string> names{{{}, "n0"}};
    std::vector<Point> places{{}};
    Links links;
    const auto join = [&](Point a, Point b) { return links.insert(std::minmax(names[a], names[b])).second; };
    while (std::ssize(places) < rooms) {
        const Point from = random.pick(places);
        const Point to = from + random.pick(kDirs);
        if (!names.try_emplace(to, "n" + std::to_string(places.size())).second) continue;
        places.push_back(to);
        join(from, to);
    }
    random.shuffle(places);
    for (const Point from : places)
        for (const Dir side : {Dir::North, Dir::East})
            if (circuits > 0 && names.contains(from + side) && join(from, from + side)) --circuits;
    return links;
}

Json flowOf(const Links& links) {
    Json document = sample("starter", {"method=flow"});
    document["templates"]["room"] = {
        {"kind", "room"},
        {"tiles", {"#DD##DD#", "D......D", "D......D", "#......#", "#......#", "D......D", "D......D", "#DD##DD#"}}};
    Json& graph = document["levels"]["level"]["graph"];
    for (const auto& [from, to] : links) {
        for (const std::string& node : {from, to}) graph["nodes"][node] = {{"kind", "room"}};
        graph["links"].push_back({{"from", from}, {"to", to}});
    }
    return document;
}

Links linksOnTiles(const Level& level) {
    const TileMap map(level, 0);
    Mask seen(map.bounds());
    Links links;
    for (const Point first : map.bounds()) {
        if (!map.corridorAt(first) || seen[first]) continue;
        std::set<std::string> rooms;
        // Through walls too, as no corridor may even touch another.
        for (const Point tile : flood(seen, first, [&](Point one) { return map.corridorAt(one) != nullptr; }))
            for (const Dir side : kDirs)
                if (map[tile + side].structure == Structure::Door && !map[tile].walls.has(side))
                    rooms.insert(map.roomAt(tile + side)->id);
        if (rooms.size() != 2 || !links.emplace(*rooms.begin(), *rooms.rbegin()).second)
            links.emplace("fault", toText(first));
    }
    for (const Door& door : level.storeys[0].doors)
        if (!door.to.empty()) links.insert(std::minmax(door.room, door.to));
    return links;
}

}  // namespace oddfloor::test
