#include "core/generate/annexes/site_chooser.h"

#include "core/generate/seams/pinned_seams.h"
#include "core/level/seams.h"
#include "core/nav/distances.h"

namespace oddfloor {
namespace {

constexpr int kAmpleSpace = 16;
/// In steps, by which a way through a seam must be longer than the route that is to miss it.
constexpr int kLeadOfRoute = 6;
/// What a rank is raised by for lying on another storey than was dealt, and for needing a painter's Space.
constexpr int kOtherStorey = 100;
constexpr int kUnpainted = 1000;

/// The furniture of a kept level is the designer's own work.
Displacing displacingFor(const LevelRules& rules) {
    if (rules.kept) return Displacing::Nothing;
    const bool namesPlaces = !rules.seamPins.empty() || std::ranges::any_of(rules.graph.links, &GraphLink::portal);
    return namesPlaces ? Displacing::BeforeToo : Displacing::Behind;
}

/// A seam hides best where nothing marks it out, and a room surprises most behind the smallest door.
int reluctanceFor(const Site& site, SeamKind kind) {
    if (site.isBehindFurniture) return 24;
    if (kind == SeamKind::BiggerInside)
        return (site.kind == Site::Kind::Booth ? 0 : 3) + (site.tilesAcross() == 1 ? 0 : 2);
    if (kind == SeamKind::Portal)
        return (site.isAtSlot ? 0 : 3) + (site.kind == Site::Kind::Wall ? 0 : 4) + (site.tilesAcross() == 2 ? 0 : 4);
    if (site.kind == Site::Kind::Corridor) return 0;
    return site.isClosable ? 6 : 10;
}

}  // namespace

SiteChooser::SiteChooser(const LevelMap& map, const LevelRules& rules, const EnemyPoints& enemyPoints,
                         const std::vector<Mask>& slots, bool wantsRecesses)
    : rules_(rules),
      storeys_(seamStoreysOf(rules)),
      needsSpace_(!rules.anomalies.disguise),
      span_((map.level().size.width + map.level().size.height) * kTilesPerCell / 3) {
    const Level& level = map.level();
    std::vector<Site> sites;
    std::vector<Site> recesses;
    for (const TileMap& storey : map) {
        findCuts(storey, sites);
        if (wantsRecesses) findRecesses(storey, enemyPoints[storey.storeyNumber()], displacingFor(rules), recesses);
    }
    const auto measuredFrom = [&](MarkerKind kind) {
        const auto marker = locationOf(level, kind);
        return Distances(map, marker ? std::vector{*marker} : std::vector<Location>());
    };
    const Distances fromStart = measuredFrom(MarkerKind::Start);
    const Distances fromExit = measuredFrom(MarkerKind::Exit);
    routeLength_ = fromStart.to(locationOf(level, MarkerKind::Exit).value_or(Location()));
    for (Site& cut : sites)
        if (fromStart.to({cut.end.storey, {cut.end.behind().origin()}}) < fromStart.to(cut.location()))
            cut.end = cut.end.reversed();

    passages_.emplace(map, sites, recesses);
    cutCount_ = sites.size();
    std::ranges::move(recesses, std::back_inserter(sites));
    options_.reserve(sites.size());
    for (Site& site : sites) {
        const size_t index = options_.size();
        const int patch = isCut(index) ? 0 : passages_->patchOfRecess(index - cutCount_);
        const Location at = site.location();
        site.isAtSlot =
            !slots.empty() && allOf(site.end.behind(), [&](Point tile) { return slots[at.storey].valueOr(tile) != 0; });
        const bool isUsable = !level.illusionAt(at.storey, at.spot.tile);
        options_.push_back({std::move(site), isCut(index) ? passages_->patchesOfCut(index) : std::array{patch, patch},
                            fromStart.to(at), fromExit.to(at), isUsable ? kAmpleSpace : 0});
    }
    for (const auto& seam : everyOf(level, &Storey::seams)) {
        if (seam->portals.empty()) crowd(seam.storey, siteOf(*seam));
        for (const PortalEnd& end : entrancesOf(*seam, seam.storey)) crowd(end.storey, end.tiles.united(end.behind()));
    }
}

std::optional<SiteChooser::Choice> SiteChooser::choose(const SeamRequest& request, StreamKey key) {
    constexpr size_t kTried = 24;
    Indices closed;
    if (mustBePassed(rules_.anomalies.placement) && !request.pin && request.kind != SeamKind::BiggerInside) {
        const auto sites = sitesOnRoute(request, key, closed);
        return sites ? std::optional(take(*sites, closed)) : std::nullopt;
    }
    for (const size_t first :
         best(liesInPassage(request.kind), kTried, key, [&](size_t index) { return rankOf(index, request, true); }))
        if (const auto sites = sitesFrom(first, request, key)) return take(*sites, closed);
    return {};
}

std::optional<SiteChooser::Choice> SiteChooser::chooseInRooms(std::array<std::pair<int, int>, 2> rooms, StreamKey key) {
    Indices sites;
    for (const std::pair<int, int>& room : rooms) {
        const Indices found = best(false, 1, key, [&](size_t index) -> std::optional<int> {
            const Option& one = options_[index];
            if (std::pair{one.site.end.storey, one.site.room} != room ||
                one.patches[0] != passages_->patchOfRoom(room.first, room.second))
                return {};
            return reluctanceFor(one.site, SeamKind::Portal) + (kAmpleSpace - one.clearance) / 4;
        });
        if (found.empty()) return {};
        sites.push_back(found.front());
    }
    return take(sites, {});
}

int64_t SiteChooser::freeCount(bool ofCuts) const {
    int64_t count = 0;
    for (size_t index = 0; index < options_.size(); ++index) count += isCut(index) == ofCuts && isFree(index) ? 1 : 0;
    return count;
}

bool SiteChooser::isFree(size_t index) const {
    return options_[index].clearance > 0 && (!isCut(index) || passages_->isOpen(index));
}

std::optional<int> SiteChooser::rankOf(size_t index, const SeamRequest& request, bool isFirst) const {
    const Option& one = options_[index];
    const Location at = one.site.location();
    if (one.fromStart < 0 && !rules_.kept) return {};
    if (const SeamPin* pin = request.pin; pin && (isFirst || pin->to)) {
        const Location wanted =
            isFirst ? Location{pin->storey, {*pin->at}} : Location{pin->toStorey.value_or(pin->storey), {*pin->to}};
        const Rect tiles = one.site.end.tiles;
        const Point nearest{std::clamp(wanted.spot.tile.x, tiles.x, tiles.endX() - 1),
                            std::clamp(wanted.spot.tile.y, tiles.y, tiles.endY() - 1)};
        if (at.storey != wanted.storey) return {};
        return 4 * manhattan(nearest, wanted.spot.tile) + reluctanceFor(one.site, request.kind) / 3;
    }

    int rank = reluctanceFor(one.site, request.kind) + kAmpleSpace - one.clearance +
               (isFirst && at.storey != request.storey ? kOtherStorey : 0);
    if (request.pin) return rank;
    if (!isCut(index)) rank += std::max(kAmpleSpace - std::min(one.fromStart, one.toExit), 0);
    if (!std::ranges::binary_search(storeys_, at.storey)) return {};
    const AnomalyRules& rules = rules_.anomalies;
    if (rules.placement == SeamPlacement::OffRoute && isCut(index) && one.fromStart + one.toExit <= routeLength_ + 2)
        return {};
    const Paint paint = needsSpace_ ? rules.paintAt(at.storey, cellOf(at.spot.tile)) : Paint::Space;
    if (paint == Paint::Space) return rank;
    return paint == Paint::None && rules.painter != Painter::None ? std::optional(rank + kUnpainted) : std::nullopt;
}

SiteChooser::Indices SiteChooser::best(bool ofCuts, size_t count, StreamKey key, const Rank& rank) const {
    // Lots are drawn by place, so that a change elsewhere in the level moves no seam.
    constexpr int kLots = 4 << 10;
    std::vector<std::pair<int64_t, size_t>> ranked;
    for (size_t index = ofCuts ? 0 : cutCount_; index < (ofCuts ? cutCount_ : options_.size()); ++index) {
        const PortalEnd& end = options_[index].site.end;
        if (const auto own = isFree(index) ? rank(index) : std::nullopt)
            ranked.emplace_back(
                int64_t{*own} * (kLots / 4) + static_cast<int>((key / end.tiles.origin() / end.storey).value() % kLots),
                index);
    }
    count = std::min(count, ranked.size());
    std::ranges::partial_sort(ranked, ranked.begin() + static_cast<ptrdiff_t>(count));
    Indices indices(count);
    for (size_t i = 0; i < count; ++i) indices[i] = ranked[i].second;
    return indices;
}

bool SiteChooser::mayJoin(const Option& one, const Option& other, const SeamRequest& request) const {
    const Site& first = one.site;
    const Site& second = other.site;
    if (first.end.storey == second.end.storey && !first.tiles().grown(2).clipped(second.tiles()).empty()) return false;
    if (request.kind == SeamKind::Portal && first.tilesAcross() != second.tilesAcross()) return false;
    // The twin has the looks of the first, which a corridor must go on in.
    if (second.kind == Site::Kind::Corridor && (!first.theme.empty() || first.width != second.width)) return false;
    return rules_.anomalies.placement != SeamPlacement::OffRoute || request.pin ||
           routeThrough(one, other) >= routeLength_ + kLeadOfRoute;
}

std::optional<size_t> SiteChooser::partnerOf(size_t first, const SeamRequest& request, StreamKey key,
                                             const std::function<bool(const Option&)>& mayBe) const {
    const Option& one = options_[first];
    const bool isPlaced = request.pin && request.pin->to;
    const Indices found = best(isCut(first), 1, key / "partner", [&](size_t index) -> std::optional<int> {
        const Option& other = options_[index];
        const auto rank =
            (isPlaced || mayBe(other)) && mayJoin(one, other, request) ? rankOf(index, request, false) : std::nullopt;
        if (!rank || isPlaced) return rank;
        // As far apart as is plainly impossible, but with no way that skips most of the level.

        return *rank + std::max(span_ - roughSteps(one.site.location(), other.site.location()), 0) / 2 +
               std::max(routeLength_ * 2 / 3 - routeThrough(one, other), 0);
    });
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::optional<SiteChooser::Indices> SiteChooser::sitesFrom(size_t first, const SeamRequest& request,
                                                           StreamKey key) const {
    const bool needsPartner = request.kind == SeamKind::Portal || request.kind == SeamKind::Turnback;
    const bool wantsSecondDoor =
        request.kind == SeamKind::BiggerInside &&
        (request.pin ? request.pin->to.has_value() : (key / "second door").chance(rules_.anomalies.secondDoors));
    if (!needsPartner && !wantsSecondDoor) return Indices{first};
    const Option& one = options_[first];
    DisjointSets zones = passages_->zones(!mustBePassed(rules_.anomalies.placement));
    const auto partner = partnerOf(first, request, key, [&](const Option& other) {
        return zones.areJoined(other.patches[0], one.patches[0]) &&
               (needsPartner || 2 * routeThrough(one, other) >= routeLength_);
    });
    if (partner) return Indices{first, *partner};
    return needsPartner ? std::nullopt : std::optional(Indices{first});
}

std::optional<SiteChooser::Indices> SiteChooser::sitesOnRoute(const SeamRequest& request, StreamKey key,
                                                              Indices& closed) const {
    constexpr size_t kTried = 12;
    const Passages::Route route = passages_->route();
    std::vector<int> steps(cutCount_, -1);
    for (int step = 0; const size_t way : route.ways) {
        if (isCut(way)) steps[way] = step;
        ++step;
    }
    // A portal takes the place of the cut.
    const bool isPortal = request.kind == SeamKind::Portal;
    const auto rank = [&](size_t index) {
        return steps[index] < 0 || (isPortal && !options_[index].site.isClosable) ? std::nullopt
                                                                                  : rankOf(index, request, true);
    };

    std::optional<Indices> chosen;
    size_t tried = 0;
    for (const size_t cut : best(true, cutCount_, key, rank)) {
        if (chosen && (closed.size() <= (isPortal ? 2 : 1) || ++tried == kTried)) break;
        // The corridors of a graph are the designer's.
        auto round = passages_->waysRound(route, steps[cut], !rules_.traits.takesGraph);
        if (round && isPortal) round->push_back(cut);
        if (!round || (chosen && round->size() >= closed.size())) continue;
        if (auto sites =
                isPortal || request.kind == SeamKind::Turnback ? sitesAcross(cut, *round, request, key) : Indices{cut})
            std::tie(chosen, closed) = std::pair{std::move(sites), std::move(*round)};
    }
    return chosen;
}

std::optional<SiteChooser::Indices> SiteChooser::sitesAcross(size_t cut, const Indices& closed,
                                                             const SeamRequest& request, StreamKey key) const {
    constexpr size_t kTried = 6;
    Indices parted = closed;
    parted.push_back(cut);
    DisjointSets zones = passages_->zones(false, parted);
    const auto isOnSide = [&](const Option& one, size_t side) {
        return zones.areJoined(one.patches[0], options_[cut].patches.at(side)) &&
               zones.areJoined(one.patches[0], one.patches[1]);
    };
    if (request.kind == SeamKind::Turnback) {
        const auto twin =
            partnerOf(cut, request, key, [&](const Option& one) { return isOnSide(one, 0) || isOnSide(one, 1); });
        return twin ? std::optional(Indices{cut, *twin}) : std::nullopt;
    }
    const auto rank = [&](size_t index) {
        return isOnSide(options_[index], 0) ? rankOf(index, request, true) : std::nullopt;
    };
    for (const size_t near : best(false, kTried, key, rank))
        if (const auto far = partnerOf(near, request, key, [&](const Option& one) { return isOnSide(one, 1); }))
            return Indices{near, *far};
    return {};
}

SiteChooser::Choice SiteChooser::take(const Indices& sites, const Indices& closed) {
    Choice choice;
    for (const size_t index : closed) {
        passages_->close(index);
        choice.closed.push_back(options_[index].site);
    }
    for (const size_t index : sites) {
        if (isCut(index)) passages_->markAsSeam(index);
        if (index != sites.front()) passages_->addSeam(options_[sites.front()].patches[0], options_[index].patches[0]);
        const Site& site = choice.sites.emplace_back(options_[index].site);
        crowd(site.end.storey, site.tiles());
    }
    return choice;
}

void SiteChooser::crowd(int storey, Rect tiles) {
    constexpr int kLeastGap = 2;
    for (Option& one : options_) {
        if (one.site.end.storey != storey) continue;
        const Rect own = one.site.tiles();
        const int gap =
            std::max({own.x - tiles.endX(), tiles.x - own.endX(), own.y - tiles.endY(), tiles.y - own.endY()});
        one.clearance = std::min(one.clearance, gap < kLeastGap ? 0 : gap);
    }
}

}  // namespace oddfloor
