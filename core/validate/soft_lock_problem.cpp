#include "core/validate/soft_lock_problem.h"

#include <fmt/format.h>

#include "core/base/text.h"

namespace oddfloor {

Problem problemOf(const Verdict& verdict, Place place, const PuzzleWords& words) {
    if (verdict.kind == Verdict::Kind::TooManyStates)
        return error("too_many_states", std::move(place),
                     "The keys and one-way doors allow too many orders of play to prove that none is a soft-lock.",
                     "Give some doors keys of their own, or let a player come back from behind the one-way doors.");

    constexpr ptrdiff_t kMostTold = 10;
    std::vector<std::string> told;
    for (const auto& [kind, number] : verdict.deeds) {
        if (kind == Deed::Kind::Take)
            told.push_back(words.key(number));
        else if (const std::string way = words.way(number, kind == Deed::Kind::Open);
                 !way.empty() && (told.empty() || told.back() != "open " + way))
            told.push_back((kind == Deed::Kind::Open ? "open " : "pass ") + way);
    }
    if (const ptrdiff_t untold = std::ssize(told) - kMostTold; untold > 1) {
        told.erase(told.begin() + kMostTold / 2, told.end() - kMostTold / 2);
        told.insert(told.begin() + kMostTold / 2, fmt::format("({} more)", untold));
    }
    const bool spends = !verdict.deeds.empty() && verdict.deeds.back().kind == Deed::Kind::Open;
    const std::string end =
        verdict.lacking.empty()
            ? "Then no way leads to the exit."
            : fmt::format("Then the way to the exit has a {} lock, and nothing in reach opens it.", verdict.lacking);
    std::string remedy = "Add a way back.";
    if (!verdict.lacking.empty())
        remedy = fmt::format(
            "Add a way back, move what opens the {} lock past the last of those doors, or give that door the lock too.",
            verdict.lacking);
    if (spends) remedy = "Add a key before that door or behind it, or take its lock off.";
    return error("player_trapped", std::move(place),
                 told.empty() ? "A player can get stuck, with no way to the exit."
                              : fmt::format("A player can get stuck: {}. {}", joined(told, "; "), end),
                 std::move(remedy));
}

std::string wordsForTaking(std::string_view lock, bool isSwitch, std::string_view room) {
    return fmt::format("{} the {} {} in {}", isSwitch ? "throw" : "take", lock, isSwitch ? "switch" : "key",
                       room.empty() ? "the corridor" : room);
}

}  // namespace oddfloor
