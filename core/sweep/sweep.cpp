#include "core/sweep/sweep.h"

#include <charconv>
#include <condition_variable>
#include <fmt/format.h>
#include <future>
#include <map>
#include <mutex>
#include <thread>

namespace oddfloor {
namespace {

/// How far workers may run ahead of a slow seed, which bounds the reports that wait for their turn.
constexpr int64_t kLead = 4096;

/// Hands seeds out to workers, and their reports back in order.
class SeedQueue {
public:
    explicit SeedQueue(int64_t count) : count_(count) {}

    std::optional<int64_t> claim() {
        std::unique_lock lock(mutex_);
        taken_.wait(lock, [&] { return closed_ || claimed_ < delivered_ + kLead; });
        return closed_ || claimed_ == count_ ? std::nullopt : std::optional(claimed_++);
    }

    void hand(int64_t index, SeedReport report) {
        const std::lock_guard lock(mutex_);
        waiting_.emplace(index, std::move(report));
        if (waiting_.begin()->first == delivered_) handed_.notify_one();
    }

    /// Empty once all are delivered, or it is closed.
    std::optional<SeedReport> next() {
        std::unique_lock lock(mutex_);
        handed_.wait(lock, [&] { return closed_ || delivered_ == count_ || waiting_.contains(delivered_); });
        if (closed_ || delivered_ == count_) return {};
        taken_.notify_all();
        return std::move(waiting_.extract(delivered_++).mapped());
    }

    void close() {
        const std::lock_guard lock(mutex_);
        closed_ = true;
        taken_.notify_all();
        handed_.notify_all();
    }

private:
    std::mutex mutex_;
    std::condition_variable taken_;
    std::condition_variable handed_;
    std::map<int64_t, SeedReport> waiting_;
    int64_t count_;
    int64_t claimed_ = 0;
    int64_t delivered_ = 0;
    bool closed_ = false;
};

/// So that nobody waits for a thread that has thrown.
template <class Work>
void closingOnThrow(SeedQueue& queue, Work work) {
    try {
        work();
    } catch (...) {
        queue.close();
        throw;
    }
}

}  // namespace

Result<Seed> parseSeed(std::string_view text) {
    Seed seed = 0;
    const auto [end, status] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (status == std::errc() && end == text.data() + text.size()) return seed;
    return failure("bad_seed", {}, fmt::format("\"{}\" is not a seed.", text),
                   fmt::format("Give a whole number from 0 to {}.", UINT32_MAX));
}

Result<SeedRange> parseSeedRange(std::string_view text) {
    const size_t dots = text.find("..");
    const Result<Seed> first = parseSeed(text.substr(0, dots));
    const Result<Seed> last = dots == std::string_view::npos ? first : parseSeed(text.substr(dots + 2));
    if (!first || !last || *first > *last)
        return failure("bad_seed", {}, fmt::format("\"{}\" is not a range of seeds.", text),
                       fmt::format("Write the lower seed first, as in 1..100; seeds go from 0 to {}.", UINT32_MAX));
    const SeedRange range{*first, *last};
    if (range.count() > kMostSweptSeeds)
        return failure("past_limit", {}, fmt::format("A sweep takes at most {} seeds.", kMostSweptSeeds),
                       "Sweep the range in parts.");
    return range;
}

SeedReport reportOn(const Outcome& outcome, Seed seed, const Metrics& metrics, std::vector<double> values) {
    if (!outcome.ok()) return {seed, std::make_shared<Problem>(outcome.firstError())};

    if (values.empty()) values = metrics.measure(LevelIndex(outcome.level), 0);
    values[*metrics.indexOf("attempts")] = outcome.attempts;
    return {seed, nullptr, hashOf(outcome.level), std::move(values), outcome.isFallback};
}

void sweep(const PreparedRules& prepared, SeedRange seeds, const SweepOptions& options,
           const std::function<void(SeedReport)>& report) {
    const Metrics metrics(*prepared.rules);
    SeedQueue queue(seeds.count());
    std::mutex showing;
    const auto work = [&] {
        while (const auto index = queue.claim()) {
            const auto seed = static_cast<Seed>(seeds.first + *index);
            std::vector<double> values;
            const auto measure = [&](const LevelIndex& sound) { values = metrics.measure(sound, 0); };
            const Outcome outcome =
                generate(prepared, seed, {.cancellation = options.cancellation, .onSound = measure});
            if (options.cancellation.requested()) return queue.close();
            if (outcome.ok() && options.onLevel) {
                const std::lock_guard lock(showing);
                options.onLevel(outcome.level);
            }
            queue.hand(*index, reportOn(outcome, seed, metrics, std::move(values)));
        }
    };
    std::vector<std::future<void>> workers(options.jobs > 0 ? options.jobs
                                                            : std::max(std::thread::hardware_concurrency(), 1U));
    closingOnThrow(queue, [&] {
        for (std::future<void>& worker : workers)
            worker = std::async(std::launch::async, [&] { closingOnThrow(queue, work); });
        while (auto next = queue.next()) report(std::move(*next));
    });
    for (std::future<void>& worker : workers) worker.get();
}

}  // namespace oddfloor
