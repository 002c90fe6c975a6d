#pragma once

#include "core/base/problem.h"
#include "core/base/shared_list.h"
#include "core/rules/campaign.h"
#include "core/rules/faction.h"
#include "core/rules/kit.h"
#include "core/rules/level_rules.h"
#include "core/rules/referent.h"
#include "core/rules/room_template.h"

namespace oddfloor {

inline const std::string kProjectFormat = "oddfloor-project";
inline constexpr int kProjectVersion = 1;

using BlocksByTheme = std::map<std::string, std::shared_ptr<const std::vector<Block>>>;

/// The typed reading of a project's JSON. The JSON is the document; this is derived from it and never edited.
struct Project {
    /// Both in the order of the file.
    SharedList<RoomTemplate> templates{};
    SharedList<LevelRules> levels{};
    /// The built-in kinds and themes, with the project's own over them.
    Catalog catalog{};
    /// In order of name. Never empty: a project that lists none has one built-in faction.
    std::vector<Faction> factions{};
    /// All in the order of the file.
    std::vector<Modifier> modifiers{};
    std::vector<Quest> quests{};
    std::vector<Campaign> campaigns{};
    std::vector<Kit> kits{};
    /// The furnishing blocks of each theme that has any.
    BlocksByTheme blocks{};
    BlocksByTheme builtInBlocks{};
    /// Wrong values and unknown keys. Each reads as its default, so that the rest can be shown and mended.
    Problems problems{};
    /// How many of those, from the first, each come of one entry alone. The rest come of comparing entries.
    size_t ownProblems = 0;

    const RoomTemplate* findTemplate(std::string_view name) const;
    const LevelRules* findLevel(std::string_view name) const;
    /// Whether an error of reading lies within that path.
    bool isMisread(const JsonPath& path) const;
    const Campaign* findCampaign(std::string_view name) const;
    Furnishing furnishingOf(const std::string& theme, Chance share) const;
    /// For space that no template furnishes. A theme without blocks takes the built-in ones of its name, or of
    /// `standIn`.
    Furnishing furnishingOf(const std::string& theme, Chance share, const std::string& standIn) const;
    std::vector<std::string> templateNames() const;
    std::vector<std::string> templateNames(TemplateType type) const;
    std::vector<std::string> levelNames() const;
    /// What a field that refers to such things may name.
    std::vector<std::string> namesOf(Referent referent) const;
    /// Sorted, each once.
    std::vector<std::string> kinds() const;
};

}  // namespace oddfloor
