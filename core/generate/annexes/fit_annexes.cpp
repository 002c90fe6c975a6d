#include "core/generate/annexes/fit_annexes.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/generate/annexes/annex.h"
#include "core/generate/annexes/inside_rooms.h"
#include "core/generate/annexes/site_chooser.h"
#include "core/generate/seams/pinned_seams.h"
#include "core/level/seams.h"

namespace oddfloor {
namespace {

struct AnnexGround {
    EnemyPoints& enemyPoints;
    /// For each storey, the tiles that are door slots of templates. It may be empty.
    std::vector<Mask> slots{};
};

std::vector<Mask> doorSlotsOf(const Draft& draft) {
    std::vector<Mask> slots;
    for (const DraftStorey& storey : draft.storeys) {
        Mask& own = slots.emplace_back(tilesOf(Rect::at({}, draft.level.size)));
        for (const DraftRoom& room : storey.draftRooms)
            for (const Point slot :
                 room.placement.form->drawing.tiles.pointsWhere([](Structure tile) { return tile == Structure::Door; }))
                own.fill(Rect::at(room.placement.toLevel(slot)), 1);
    }
    return slots;
}

void addPortal(Level& level, Seam seam, const std::vector<Site>& sites, const Latch& latch) {
    // Those of a link need not be equally wide.
    const int across = std::min(sites[0].tilesAcross(), sites[1].tilesAcross());
    const std::array ends{makeRecess(level, sites[0], across), makeRecess(level, sites[1], across)};
    seam.portals = {{ends[0], ends[1], true, latch}};
    level.storeys[ends[0].storey].seams.push_back(std::move(seam));
}

int drawCorners(const AnomalyRules& rules, Random& random) {
    std::vector<int> counts;
    for (const CornerCount count : valuesOf<CornerCount>())
        if (rules.corners.has(count)) counts.push_back(kCornerCounts.at(static_cast<size_t>(count)));
    return random.pick(counts);
}

void addSeam(Level& level, const SeamRequest& request, const std::vector<Site>& sites, const PreparedRules& prepared,
             EnemyPoints& enemyPoints, Random random) {
    const AnomalyRules& rules = prepared.rules->anomalies;
    const SeamPin own = prepared.rules->settingsOfSeam(request.id);
    const Site& site = sites.front();
    Seam seam = seamFor(request, rules);
    seam.theme = site.theme;
    seam.width = site.width;
    if (request.kind == SeamKind::Portal) return addPortal(level, std::move(seam), sites, {});
    if (request.kind == SeamKind::Turnback) return addTurnback(level, seam, site, sites[1], random);
    if (request.kind == SeamKind::BiggerInside) {
        std::ranges::move(addInsideRoom(level, std::move(seam), sites, own.templateName, prepared, random),
                          std::back_inserter(enemyPoints[site.end.storey]));
        return;
    }
    if (request.kind == SeamKind::ExtraCorner) {
        seam.corners = own.corners ? kCornerCounts.at(static_cast<size_t>(*own.corners)) : drawCorners(rules, random);
        return addExtraCorner(level, std::move(seam), site);
    }
    int length = kStairPathLength - 2;
    if (request.kind == SeamKind::Loop) {
        seam.laps = random.in(rules.laps);
        length = own.length.value_or(random.in(rules.loopLength));
    }
    addHairpinAnnex(level, std::move(seam), site, length, random);
}

JsonPath pathOf(const SeamRequest& request, const LevelRules& rules) {
    return request.pin ? seamPinPath(rules.name, request.id) : levelPath(rules.name) / "anomalies" / request.rule();
}

Problem lacksSpace(const SeamRequest& request, const std::vector<Site>& sites, const LevelRules& rules) {
    std::vector<std::string> cells;
    cells.reserve(sites.size());
    for (const Site& site : sites)
        cells.push_back(toText(cellOf(site.end.tiles.origin())) +
                        (rules.storeys.count > 1 ? fmt::format(" of storey {}", site.end.storey) : ""));
    const bool hasPainter = rules.anomalies.painter != Painter::None;
    Problem problem = error(
        "too_little_space_painted",
        {.path = pathOf(request, rules), .cell = cellOf(sites[0].end.tiles.origin()), .storey = sites[0].end.storey},
        fmt::format("Too little Space is painted for {}.", describe(request, rules.anomalies)),
        fmt::format("Set anomalies.disguise, {}or paint Space over cell {}.", hasPainter ? "" : "choose a painter, ",
                    joined(cells, " and ")));
    problem.fixes = {disguiseFix(rules)};
    if (!hasPainter) problem.fixes.push_back(painterFix(rules));
    return problem;
}

Problem lacksSite(const SeamRequest& request, const SiteChooser& chooser, const LevelRules& rules) {
    const bool isCut = liesInPassage(request.kind);
    const bool needsTwo = request.kind == SeamKind::Portal || request.kind == SeamKind::Turnback;
    const SeamPlacement placement =
        request.pin || request.kind == SeamKind::BiggerInside ? SeamPlacement::Anywhere : rules.anomalies.placement;
    std::string need =
        isCut ? (needsTwo ? "two unlocked doors or stretches" : "an unlocked door, or a stretch") +
                    std::string(" of bare corridor 4 m long")
              : (needsTwo ? "two places" : "a place") + std::string(" with 3 m of bare wall, or 3 x 3 m of bare floor");
    if (needsTwo) need += ", with no lock between them";
    if (mustBePassed(placement)) need += ", on the route and with no way round that cannot be closed";
    if (placement == SeamPlacement::OffRoute) need += ", off the route";
    return error(
        "no_place_for_seam", {pathOf(request, rules)},
        fmt::format(
            "This seed has no place for {}. It takes {}, 2 m clear of other seams; the level has {} left in all.",
            describe(request, rules.anomalies), need, chooser.freeCount(isCut)),
        fmt::format("Ask for more rooms, {}or lower anomalies.{}.",
                    placement == SeamPlacement::Anywhere ? "" : "change anomalies.placement, ", request.rule()));
}

/// Returns the problem of the first that has no place.
std::optional<Problem> fitLinks(Level& level, LevelIndex& index, const LevelRules& rules, const AnnexGround& ground,
                                StreamKey key) {
    const std::vector<GraphLink>& links = rules.graph.links;
    std::vector<const GraphLink*> portals;
    for (const GraphLink& link : links)
        if (link.portal) portals.push_back(&link);
    if (portals.empty()) return {};
    // The order in the file decides nothing.
    std::ranges::sort(portals, {}, [](const GraphLink* link) { return std::tie(link->from, link->to); });

    SiteChooser chooser(index.map(), rules, ground.enemyPoints, ground.slots, true);
    index.update();
    const auto roomOf = [&](const std::string& id) {
        const auto room = *firstOf(level, &Storey::rooms, id, &Room::id);
        return std::pair{room.storey, static_cast<int>(room.item - level.storeys[room.storey].rooms.data())};
    };
    for (const GraphLink* link : portals) {
        const auto choice = chooser.chooseInRooms({roomOf(link->from), roomOf(link->to)}, key / link->seamId());
        if (!choice)
            return error("no_place_for_seam", {linkPath(rules.name, link - links.data())},
                         fmt::format("{} or {} has no place left for a portal. Each takes 3 m of bare wall, or 3 x 3 m "
                                     "of bare floor, 2 m clear of other portals.",
                                     link->from, link->to),
                         "Give it a larger template, or make fewer of its links portals.");
        addPortal(level,
                  {.id = freeId(level, &Storey::seams, link->seamId()),
                   .kind = SeamKind::Portal,
                   .disguised = rules.anomalies.disguise},
                  choice->sites, link->latch().reversed());
    }
    return {};
}

MissingSeams fitRequests(Level& level, LevelIndex& index, std::vector<SeamRequest> requests,
                         const PreparedRules& prepared, const AnnexGround& ground, StreamKey key) {
    const LevelRules& rules = *prepared.rules;
    if (requests.empty()) return {};
    // Those that need two places on the route choose first.
    std::ranges::stable_sort(requests, {}, [](const SeamRequest& request) {
        return std::tuple{!request.pin, !request.isRequired, request.kind != SeamKind::Turnback,
                          request.kind != SeamKind::Portal};
    });
    const bool wantsRecesses = !std::ranges::all_of(requests, liesInPassage, &SeamRequest::kind);
    SiteChooser chooser(index.map(), rules, ground.enemyPoints, ground.slots, wantsRecesses);
    index.update();

    std::vector<const SeamRequest*> unmet;
    for (const SeamRequest& request : requests) {
        const auto choice = chooser.choose(request, request.keyIn(key));
        if (!choice && request.isRequired) unmet.push_back(&request);
        if (!choice) continue;
        for (const Site& cut : choice->closed) wallUp(level, cut);
        addSeam(level, request, choice->sites, prepared, ground.enemyPoints, Random(request.keyIn(key) / "shape"));
    }

    MissingSeams missing{.lacksPaint = !unmet.empty() && rules.anomalies.painter == Painter::None};
    chooser.ignorePaint();
    std::set<std::string_view> told;
    for (const SeamRequest* request : unmet) {
        const auto choice = chooser.choose(*request, request->keyIn(key));
        missing.lacksPaint = missing.lacksPaint && choice;
        if (told.insert(request->rule()).second)
            missing.problems.push_back(choice ? lacksSpace(*request, choice->sites, rules)
                                              : lacksSite(*request, chooser, rules));
    }
    return missing;
}

}  // namespace

MissingSeams fitAnnexes(Draft& draft, LevelIndex& index, std::vector<SeamRequest> requests,
                        const PreparedRules& prepared, EnemyPoints& enemyPoints, StreamKey key) {
    const LevelRules& rules = *prepared.rules;
    Level& level = draft.level;
    std::erase_if(requests, [&](const SeamRequest& request) {
        return goesIntoCorridors(request, rules) &&
               (!mayFallBack(request, rules) || firstOf(level, &Storey::seams, request.id, &Seam::id));
    });
    if (requests.empty() && std::ranges::none_of(rules.graph.links, &GraphLink::portal)) return {};
    const AnnexGround ground{enemyPoints, doorSlotsOf(draft)};
    if (const auto problem = fitLinks(level, index, rules, ground, key / "links")) return {{*problem}, {}};
    return fitRequests(level, index, std::move(requests), prepared, ground, key);
}

MissingSeams fitAnnex(Level& level, const SeamRequest& request, const PreparedRules& prepared, StreamKey key) {
    LevelIndex index(level);
    EnemyPoints unused(level.storeys.size());
    return fitRequests(level, index, {request}, prepared, {unused}, key);
}

}  // namespace oddfloor
