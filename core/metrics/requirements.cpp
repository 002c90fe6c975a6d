#include "core/metrics/requirements.h"

#include <fmt/format.h>

#include "core/base/text.h"

namespace oddfloor {

void Requirements::Spread::add(std::span<const double> values) {
    bounds.resize(values.size(), {INFINITY, -INFINITY});
    for (size_t i = 0; i < values.size(); ++i)
        bounds[i] = {std::min(bounds[i].first, values[i]), std::max(bounds[i].second, values[i])};
    ++levels;
}

Result<std::optional<Requirements>> Requirements::of(const LevelRules& rules) {
    if (rules.requirements.find_first_not_of(' ') == std::string::npos) return std::nullopt;
    Requirements read(rules);
    Result<Filter> filter = Filter::parse(rules.requirements, read.metrics_);
    if (!filter) {
        filter.error().place.path = read.path_;
        return tl::unexpected(filter.error());
    }
    for (const char* name : {"seed", "failed", "attempts"})
        if (filter->names().contains(name))
            return failure("bad_filter", {read.path_},
                           fmt::format("A requirement is about a level, and \"{}\" is not.", name),
                           "Take it out. A sweep's filter may have it.");
    read.filter_ = std::move(*filter);
    return read;
}

std::vector<double> Requirements::missedBy(const LevelIndex& index) const {
    SeedReport report{.values = metrics_.measure(index, 0)};
    return filter_.matches(report) ? std::vector<double>() : std::move(report.values);
}

Problem Requirements::problemOf(const Spread& missed) const {
    std::vector<std::string> ranges;
    for (const std::string& name : filter_.names()) {
        const size_t index = *metrics_.indexOf(name);
        const Metric& metric = metrics_.all()[index];
        const auto [least, most] = missed.bounds[index];
        ranges.push_back(least == most
                             ? fmt::format("{} is {}", name, metric.text(least))
                             : fmt::format("{} goes from {} to {}", name, metric.text(least), metric.text(most)));
    }
    return error(
        "requirements_unmet", {path_},
        fmt::format("The requirements are out of reach: none of {} meets them.{}", counted(missed.levels, "level"),
                    ranges.empty() ? "" : " In those, " + joined(ranges) + '.'),
        "Ask for less, or tune the rules towards them.");
}

}  // namespace oddfloor
