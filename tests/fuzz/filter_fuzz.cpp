#include "core/metrics/filter.h"

using namespace oddfloor;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    static const Metrics kMetrics{LevelRules{.rooms = {{"office"}, {"big hall"}}}};
    const std::string text(reinterpret_cast<const char*>(data), size);
    if (const Result<Filter> filter = Filter::parse(text, kMetrics))
        filter->matches({.values = std::vector<double>(kMetrics.all().size(), static_cast<double>(size % 3))});
    else if (text.size() <= kLongestFilter)
        pointedAt(text, filter.error());
    return 0;
}
