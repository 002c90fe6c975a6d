#include "core/analysis/sweep.h"

#include <charconv>
#include <fmt/format.h>
#include <future>

namespace oddfloor {
namespace {

/// Seeds are done a batch at a time, which bounds memory and keeps the reports in order.
constexpr int64_t kSeedsPerJobAndBatch = 128;

SeedReport examine(const Brief& brief, Seed seed) {
    const Outcome outcome = generate(brief, seed);
    if (!outcome.ok()) return {seed, outcome.firstError()};
    return {seed, std::nullopt, hashOf(outcome.level), static_cast<int>(outcome.level.rooms.size())};
}

}  // namespace

Result<Seed> parseSeed(std::string_view text) {
    Seed seed = 0;
    const auto [end, status] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (status == std::errc() && end == text.data() + text.size()) return seed;
    return failure({}, fmt::format("\"{}\" is not a seed.", text),
                   fmt::format("Give a whole number from 0 to {}.", UINT32_MAX));
}

Result<SeedRange> parseSeedRange(std::string_view text) {
    const size_t dots = text.find("..");
    const Result<Seed> first = parseSeed(text.substr(0, dots));
    const Result<Seed> last = dots == std::string_view::npos ? first : parseSeed(text.substr(dots + 2));
    if (!first || !last || *first > *last)
        return failure({}, fmt::format("\"{}\" is not a range of seeds.", text),
                       fmt::format("Write the lower seed first, as in 1..100; seeds go from 0 to {}.", UINT32_MAX));
    const SeedRange range{*first, *last};
    if (range.count() > kMostSweptSeeds)
        return failure({}, fmt::format("A sweep takes at most {} seeds.", kMostSweptSeeds),
                       "Sweep the range in parts.");
    return range;
}

void sweep(const Brief& brief, SeedRange seeds, int jobs, const std::function<void(const SeedReport&)>& report) {
    const int64_t batchSize = kSeedsPerJobAndBatch * jobs;
    for (int64_t done = 0; done < seeds.count(); done += batchSize) {
        std::vector<SeedReport> batch(std::min(batchSize, seeds.count() - done));
        std::atomic<size_t> next = 0;
        const auto work = [&] {
            for (size_t i = next++; i < batch.size(); i = next++)
                batch[i] = examine(brief, static_cast<Seed>(seeds.first + done + i));
        };
        std::vector<std::future<void>> helpers;
        for (int job = 1; job < jobs; ++job) helpers.push_back(std::async(std::launch::async, work));
        work();
        for (std::future<void>& helper : helpers) helper.get();
        for (const SeedReport& one : batch) report(one);
    }
}

std::string csvHeader() {
    return "seed,status,hash,rooms\n";
}

std::string csvRow(const SeedReport& report) {
    if (report.failure) return fmt::format("{},failed,,\n", report.seed);
    return fmt::format("{},ok,{},{}\n", report.seed, report.hash, report.rooms);
}

}  // namespace oddfloor
