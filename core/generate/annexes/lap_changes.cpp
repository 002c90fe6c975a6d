#include "core/generate/annexes/lap_changes.h"

#include <numeric>
#include <set>

#include "core/level/laps.h"
#include "core/level/seams.h"

namespace oddfloor {
namespace {

/// With a lap to learn the corridor by, and two on which to turn back.
constexpr int kFewestLapsOfTest = 3;

enum class Change : uint8_t { Appear, Vanish, Move, Turn };

/// The dresser's objects that are there on one lap, by their indices.
using Shown = std::set<size_t>;

class LapChanger {
public:
    LapChanger(const Seam& loop, Dresser& dresser, const TileMap& map, std::vector<std::string> newcomers,
               StreamKey key)
        : dresser_(dresser), row_(farRowOf(loop).tiles), newcomers_(std::move(newcomers)), random_(key) {
        const bool runsEastWest = runsNorthSouth(headingAt(loop, 0));
        walls_ = wallRunsIn(row_, [&](Point tile, Dir side) {
            return runsNorthSouth(side) == runsEastWest && map[tile].walls.has(side);
        });
    }

    Shown firstLap(const std::vector<std::string>& kinds) {
        constexpr size_t kEnoughToNotice = 3;
        Shown shown;
        for (size_t index = 0; index < dresser_.objects.size(); ++index)
            if (row_.contains(dresser_.tilesOf(dresser_.objects[index]))) shown.insert(all_.emplace_back(index));
        for (size_t i = shown.size(); i < kEnoughToNotice; ++i) appear(random_.pick(kinds), shown);
        return shown;
    }

    Shown changed(const Shown& before, int count) {
        // What is new is noticed best.
        constexpr std::array kWeights{2, 1, 1, 1};
        Shown after = before;
        while (after == before && !all_.empty())
            for (int i = 0; i < count; ++i) change(static_cast<Change>(random_.weighted(kWeights)), after);
        return after;
    }

    void write(const std::vector<Shown>& laps) {
        for (const size_t index : all_) {
            std::vector<int>& own = dresser_.objects[index].laps;
            for (int lap = 1; const Shown& shown : laps) {
                if (shown.contains(index)) own.push_back(lap);
                ++lap;
            }
            if (own.empty()) dresser_.objects[index].kind.clear();
            if (own.size() == laps.size()) own.clear();
        }
        std::erase_if(dresser_.objects, [](const Object& object) { return object.kind.empty(); });
    }

private:
    bool appear(const std::string& kind, Shown& shown) {
        constexpr int kPlacesTried = 12;
        for (int i = 0; i < kPlacesTried; ++i) {
            const WallRun& wall = random_.pick(walls_);
            if (!dresser_.put(kind, wall, random_.below(wall.length), true)) continue;
            shown.insert(all_.emplace_back(dresser_.objects.size() - 1));
            return true;
        }
        return false;
    }

    /// Where the walls are full, something that has vanished comes back.
    void bringBack(Shown& shown) {
        const size_t index = random_.pick(all_);
        const auto isInItsPlace = [&](size_t other) {
            return other != index && dresser_.objects[other].at == dresser_.objects[index].at;
        };
        if (std::ranges::none_of(shown, isInItsPlace)) shown.insert(index);
    }

    /// What hangs cannot turn, so it moves.
    void change(Change change, Shown& shown) {
        if (change == Change::Appear || shown.empty()) {
            if (!appear(random_.pick(newcomers_), shown)) bringBack(shown);
            return;
        }
        const auto chosen = std::next(shown.begin(), random_.below(static_cast<int>(shown.size())));
        Object object = dresser_.objects[*chosen];
        shown.erase(chosen);
        if (change == Change::Vanish) return;
        if (const ObjectKind& kind = dresser_.kindOf(object);
            change == Change::Move || kind.mount != Mount::Floor || kind.footprint.width > 1) {
            appear(object.kind, shown);
            return;
        }
        object.facing = opposite(object.facing);
        dresser_.objects.push_back(object);
        shown.insert(all_.emplace_back(dresser_.objects.size() - 1));
    }

    Dresser& dresser_;
    Rect row_;
    std::vector<std::string> newcomers_;
    Random random_;
    std::vector<WallRun> walls_;
    std::vector<size_t> all_;
};

/// An even number of those after the first, and at least two.
std::vector<int> drawLapsToTurnOn(int laps, Random random) {
    std::vector<int> later(laps - 1);
    std::iota(later.begin(), later.end(), 2);
    random.shuffle(later);
    later.resize(2 * std::max<size_t>((later.size() + random.below(3)) / 4, 1));
    return later;
}

void putPaintedObjects(Seam& loop, Dresser& dresser, const SeamPin& pin) {
    const FarRow row = farRowOf(loop);
    std::erase_if(dresser.objects, [&](const Object& object) { return row.tiles.contains(object.at.tile); });
    for (const LapObject& painted : *pin.objects) {
        Object object{.kind = painted.kind, .at = {painted.at}, .facing = painted.facing, .laps = painted.laps};
        const Rect tiles = row.toLevel(dresser.tilesOf(object));
        object.at.tile = tiles.origin();
        object.facing = transformed(object.facing, row.turn);
        if (row.tiles.contains(tiles)) dresser.objects.push_back(std::move(object));
    }
    if (!pin.test) return;
    // The player must end up facing onward, so the last lap that differs may have to come twice.
    const std::vector<int> changed = changedLapsOf(loop, dresser.objects);
    if (changed.size() % 2 == 0) return;
    ++loop.laps;
    for (Object& object : dresser.objects) {
        std::erase_if(object.laps, [&](int lap) { return lap == loop.laps; });
        if (std::ranges::count(object.laps, changed.back()) > 0)
            object.laps.insert(std::ranges::upper_bound(object.laps, loop.laps), loop.laps);
    }
}

std::vector<Shown> drawLaps(LapChanger& changer, Shown first, int count, bool isATest, const AnomalyRules& rules,
                            StreamKey key) {
    const std::vector<int> turns = isATest ? drawLapsToTurnOn(count, Random(key / "turns")) : std::vector<int>();
    std::vector<Shown> laps{std::move(first)};
    for (int lap = 2; lap <= count; ++lap) {
        const int changes = std::max(Random(key / lap).in(rules.lapChanges), isATest ? 1 : 0);
        const Shown& before = isATest ? laps.front() : laps.back();
        const bool stays = changes == 0 || (isATest && std::ranges::count(turns, lap) == 0);
        laps.push_back(stays ? before : changer.changed(before, changes));
    }
    return laps;
}

}  // namespace

void changeLaps(Seam& loop, Dresser& dresser, const TileMap& map, std::vector<std::string> kinds,
                const AnomalyRules& rules, const SeamPin* pin, StreamKey key) {
    const bool isATest = pin ? pin->test : (key / "test").chance(rules.tests);
    if (pin && pin->laps) loop.laps = *pin->laps;
    if (isATest) loop.laps = std::max(loop.laps, kFewestLapsOfTest);

    if (pin && pin->objects) {
        putPaintedObjects(loop, dresser, *pin);
    } else if (isATest || rules.lapChanges.most > 0) {
        for (const char* usual : {"chair", "plant", "picture", "clock"})
            if (kinds.size() < 4 && dresser.knows(usual)) kinds.emplace_back(usual);
        LapChanger changer(loop, dresser, map, rules.lapObjects.empty() ? kinds : rules.lapObjects, key / "changes");
        changer.write(drawLaps(changer, changer.firstLap(kinds), loop.laps, isATest, rules, key));
    }
    if (isATest) loop.turnBackOn = changedLapsOf(loop, dresser.objects);
}

}  // namespace oddfloor
