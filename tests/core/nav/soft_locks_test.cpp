#include "core/nav/soft_locks.h"

#include "core/nav/keyring.h"
#include "tests/support/fixtures.h"
#include "tests/support/puzzles.h"

namespace oddfloor::test {
namespace {

struct PlainState {
    int room;
    /// A bit for each key, and for each door.
    unsigned taken;
    unsigned unlocked;
    auto operator<=>(const PlainState&) const = default;
};
using PlainStates = std::vector<std::pair<PlainState, Keyring>>;

/// By the walker's own rules for keys.
PlainStates statesAfter(const Puzzle& puzzle, PlainState state, const Keyring& keyring) {
    PlainStates next;
    for (unsigned bit = 1; const auto& [room, name] : puzzle.keys) {
        if (room == state.room && (state.taken & bit) == 0)
            next.emplace_back(PlainState{room, state.taken | bit, state.unlocked}, keyring)
                .second.take(name, Puzzle::isUsedUp(name));
        bit <<= 1;
    }
    for (unsigned bit = 1; const Puzzle::Door& door : puzzle.doors) {
        const bool passes = (state.room == door.from && keyring.passes({&door.latch, false})) ||
                            (state.room == door.to && keyring.passes({&door.latch, true}));
        const unsigned unlocked = state.unlocked | (door.latch.locks.empty() && !door.latch.isShortcut() ? 0 : bit);
        for (const int room : {door.from, door.to})
            if (passes) next.emplace_back(PlainState{room, state.taken, unlocked}, keyring).second.unlock(door.latch);
        bit <<= 1;
    }
    return next;
}

/// Tries every state, and then finds from which of them the exit is reached.
bool isSoundByExhaustion(const Puzzle& puzzle) {
    PlainStates states{{{0, 0, 0}, {}}};
    std::map<PlainState, std::vector<PlainState>> sources{{states[0].first, {}}};
    std::vector<PlainState> left;
    while (!states.empty()) {
        const auto [state, keyring] = std::move(states.back());
        states.pop_back();
        if (state.room == puzzle.exit) left.push_back(state);
        for (auto& next : statesAfter(puzzle, state, keyring)) {
            const auto [entry, isNew] = sources.try_emplace(next.first);
            entry->second.push_back(state);
            if (isNew) states.push_back(std::move(next));
        }
    }
    while (!left.empty()) {
        const auto winning = sources.extract(left.back());
        left.pop_back();
        if (winning) left.insert(left.end(), winning.mapped().begin(), winning.mapped().end());
    }
    return sources.empty();
}

Puzzle randomPuzzle(Random& random) {
    const Strings names{"small", "small", "small", random.below(2) == 0 ? "small" : "small_b", "red", "blue"};
    const int lockedInTen = random.in({1, 7});
    const int sidedInTen = random.in({0, 4});
    Puzzle puzzle{1};
    const auto randomLatch = [&] {
        Latch latch;
        while (latch.locks.size() < 2 && random.below(10 + 20 * static_cast<int>(latch.locks.size())) < lockedInTen) {
            latch.locks.push_back(random.pick(names));
            for (int keys = random.pick(std::array{0, 1, 1, 1, 1, 2}); keys > 0 && puzzle.keys.size() < 7; --keys)
                puzzle.keys.emplace_back(random.below(puzzle.rooms), latch.locks.back());
        }
        if (random.below(10) >= sidedInTen) return latch;
        latch.oneWay = random.below(3) > 0;
        latch.opensFrom = random.below(4) == 0 ? OpensFrom::Inside : OpensFrom::Outside;
        return latch;
    };
    for (const int rooms = random.in({2, 8}); puzzle.rooms < rooms;) {
        const Latch latch = randomLatch();
        puzzle.addRoom(random.in({std::max(puzzle.rooms - 3, 0), puzzle.rooms - 1}), latch);
    }
    for (int more = random.in({0, 3}); more > 0; --more)
        puzzle.doors.push_back({random.below(puzzle.rooms), random.below(puzzle.rooms), randomLatch()});
    puzzle.exit = random.in({puzzle.rooms / 2, puzzle.rooms - 1});
    return puzzle;
}

/// Whether the deeds can be done one after another, and leave no exit in reach.
bool endsStuck(const LockGraph& graph, std::span<const Deed> deeds) {
    int place = 0;
    LockGraph::Progress progress = graph.noProgress();
    for (const auto& [kind, number] : deeds) {
        if (kind == Deed::Kind::Take) {
            if (graph.keys()[number].place != place || progress.taken[number] != 0) return false;
            graph.take(number, progress);
            continue;
        }
        const LockGraph::Way& way = graph.ways()[number];
        const bool isShut = way.door != LockGraph::kNone && progress.opened[way.door] == 0;
        if (way.from != place || (isShut && (!way.opens || graph.missingFor(way.door, progress) != LockGraph::kNone)))
            return false;
        if (isShut) graph.open(way.door, progress);
        if (kind == Deed::Kind::Walk) place = way.to;
    }
    return !graph.hasExit(graph.reach(place, progress, {}));
}

void expectQuickVerdict(const Puzzle& puzzle, Verdict::Kind expected) {
    const LockGraph graph = puzzle.graph();
    const Verdict verdict = findSoftLock(graph, 0);
    EXPECT_EQ(verdict.kind, expected);
    EXPECT_LT(verdict.work, kMostProofWork / 60);
    EXPECT_EQ(endsStuck(graph, verdict.deeds), expected == Verdict::Kind::Stuck);
}

TEST(SoftLocks, AgreeWithAnExhaustiveSearch) {
    const char* wanted = std::getenv("ODDFLOOR_PUZZLES");  // NOLINT(concurrency-mt-unsafe)
    const Seed count = wanted ? std::stoul(wanted) : 4000;
    Seed sound = 0;
    Seed stuckOnTheWay = 0;
    for (Seed seed = 1; seed <= count; ++seed) {
        Random random{StreamKey(seed)};
        const Puzzle puzzle = randomPuzzle(random);
        const LockGraph graph = puzzle.graph();
        const Verdict verdict = findSoftLock(graph, 0);
        ASSERT_EQ(verdict.kind, isSoundByExhaustion(puzzle) ? Verdict::Kind::Sound : Verdict::Kind::Stuck) << seed;
        ASSERT_EQ(endsStuck(graph, verdict.deeds), verdict.kind == Verdict::Kind::Stuck) << seed;
        sound += verdict.kind == Verdict::Kind::Sound ? 1 : 0;
        stuckOnTheWay += verdict.deeds.empty() ? 0 : 1;
    }
    EXPECT_GT(sound, count / 4);
    EXPECT_GT(stuckOnTheWay, count / 8);
}

TEST(SoftLocks, TheWayToGetStuckIsTheShortest) {
    Puzzle puzzle{1};
    puzzle.keys = {{0, "small"}};
    puzzle.exit = puzzle.addRoom(0, {{"small"}});
    puzzle.addRoom(puzzle.addRoom(puzzle.addRoom(0)), {{"small"}});
    const int near = puzzle.addRoom(puzzle.addRoom(0), {{"small"}});
    const LockGraph graph = puzzle.graph();
    const std::vector<Deed> deeds = findSoftLock(graph, 0).deeds;
    ASSERT_EQ(deeds.size(), 3);
    EXPECT_EQ(deeds[0].kind, Deed::Kind::Take);
    EXPECT_EQ(graph.ways()[deeds[2].number].to, near);
}

TEST(SoftLocks, AKeyThatCanBeLeftBehindIsOne) {
    Puzzle puzzle{1};
    puzzle.keys = {{0, "red"}};
    puzzle.exit = puzzle.addRoom(puzzle.addRoom(0, oneWay()), {{"red"}});
    expectQuickVerdict(puzzle, Verdict::Kind::Stuck);
    puzzle.doors[0].latch.locks = {"red"};
    expectQuickVerdict(puzzle, Verdict::Kind::Sound);
}

TEST(SoftLocks, ThirtyKeysAreReasonedAboutAndNotTried) {
    for (const bool isShort : {false, true}) {
        SCOPED_TRACE(isShort);
        const auto expected = isShort ? Verdict::Kind::Stuck : Verdict::Kind::Sound;
        Puzzle star{1};
        for (int i = 0; i < 30; ++i) star.exit = star.addRoom(0, {{"small"}});
        star.keys.assign(isShort ? 29 : 30, {0, "small"});
        expectQuickVerdict(star, expected);

        // Each wing gives two keys, and has a door that gives none.
        Puzzle wings{1};
        wings.keys.assign(isShort ? 1 : 2, {0, "small"});
        wings.exit = wings.addRoom(wings.addRoom(0, {{"small"}}), {{"small"}});
        for (int i = 0; i < 14; ++i) {
            const int wing = wings.addRoom(0, {{"small"}});
            wings.keys.insert(wings.keys.end(), 2, {wing, "small"});
            wings.addRoom(wing, {{"small"}});
        }
        expectQuickVerdict(wings, expected);

        Puzzle gems{1};
        Locks all;
        for (int i = 0; i < 30; ++i) {
            gems.keys.emplace_back(0, nameOfLock(30 + i));
            gems.keys.emplace_back(gems.addRoom(0, {{nameOfLock(30 + i)}}), all.emplace_back(nameOfLock(i)));
        }
        gems.exit = gems.addRoom(gems.addRoom(0, oneWay({all.begin() + (isShort ? 1 : 0), all.end()})), {all});
        expectQuickVerdict(gems, expected);

        Puzzle acts{1};
        for (int act = 0, hub = 0; act < 3; ++act) {
            acts.keys.insert(acts.keys.end(), isShort && act == 2 ? 9 : 10, {hub, "small"});
            for (int i = 0; i < 9; ++i) acts.addRoom(hub, {{"small"}});
            acts.exit = hub = acts.addRoom(hub, oneWay({"small"}));
        }
        expectQuickVerdict(acts, expected);
    }
}

TEST(SoftLocks, RandomDungeonsOfThirtyKeysGetAVerdict) {
    std::map<Verdict::Kind, int> verdicts;
    for (Seed seed = 1; seed <= 20; ++seed) {
        Random random{StreamKey(seed)};
        const Puzzle puzzle = randomDungeon(30, static_cast<int>(seed % 5), random.in({0, 10}), random);
        const LockGraph graph = puzzle.graph();
        const Verdict verdict = findSoftLock(graph, 0);
        ++verdicts[verdict.kind];
        EXPECT_EQ(endsStuck(graph, verdict.deeds), verdict.kind == Verdict::Kind::Stuck) << seed;
    }
    EXPECT_THAT(verdicts, ElementsAre(testing::Key(Verdict::Kind::Sound), testing::Key(Verdict::Kind::Stuck)));
}

}  // namespace
}  // namespace oddfloor::test
