#pragma once

#include <QString>

#include "widgets/document/preview.h"
#include "widgets/sweep/version.h"

namespace oddfloor {

inline constexpr size_t kMostCompared = 9;
/// Under two versions of the rules.
inline constexpr size_t kMostPairs = 4;
inline constexpr Colour kDifferenceInk = Colour::fromHex(0xff0090);

/// Levels side by side, in rows from the top left.
struct Comparison {
    struct Entry {
        QString title;
        std::shared_ptr<const Version> version;
        std::shared_ptr<const ShownLevel> shown;
        SeedReport report;
        /// The entry that it is held against, which may be itself.
        size_t base = 0;
        /// From that one, if both are of one seed.
        std::vector<Location> differing{};
        /// So much differs that marks would only hide it, and there are none.
        bool isOtherLayout = false;
        /// All its storeys side by side.
        Plan sheet{};

        std::optional<double> valueOf(std::string_view metric) const;
        /// With what is wrong, or how much differs.
        QString caption() const;
    };

    std::vector<Entry> entries;
    Size cells{1, 1};
    /// Round all of them, so that each is drawn to one scale.
    Rect bounds;
    /// Round their sheets.
    Rect sheets{};
    /// The level, and what was changed since its rules were held.
    QString heading;
};

/// With `held`, the first few seeds under those rules, and below each the same seed under the current ones.
Comparison compareSeeds(std::vector<Seed> seeds, const std::shared_ptr<const Version>& current,
                        const std::shared_ptr<const Version>& held, const Cancellation& cancellation);
/// Seeds and ranges such as "1, 4, 7..9".
Result<std::vector<Seed>> parseSeedList(const QString& text);

}  // namespace oddfloor
