#include "core/sweep/tuning.h"

#include <fmt/format.h>

#include "core/base/random.h"
#include "core/edit/stars.h"
#include "core/generate/fallback.h"
#include "core/generate/prepare.h"
#include "core/metrics/filter.h"
#include "core/project/field.h"
#include "core/project/level_rules_json.h"
#include "core/project/override.h"
#include "core/project/project_json.h"
#include "core/sweep/sweep.h"

namespace oddfloor {
namespace {

/// A knob, as the whole numbers of steps that it may stand above its least.
struct Dial {
    Knob knob;
    JsonPath path;
    double step = 1;
    /// It is a size, which gets the value for both its sides.
    bool isSquare = false;
    /// Where the rule stands now, or the nearest to that.
    int present = 0;

    int last() const { return static_cast<int>(std::lround((knob.most - knob.least) / step)); }
    Json valueAt(int place) const {
        const Json number = plainNumber(std::round((knob.least + place * step) * 1000) / 1000);
        return isSquare ? Json::array({number, number}) : number;
    }
};

/// A place for each dial.
using Setting = std::vector<int>;

Result<Dial> dialFor(const Knob& knob, const Json& rules, const std::string& level) {
    Dial dial{knob, pathOfRule(knob.rule)};
    const auto trySetting = [&](int place) {
        Json alone{{"method", rules.value("method", Json("matrix"))}};
        return setRule(alone, dial.path, dial.valueAt(place), level);
    };
    dial.isSquare = dial.path.back() == "size";
    if (dial.path == JsonPath{"seed"})
        return failure("bad_argument", {}, "The seed is not a rule that can be tuned.",
                       "Sweep with the filter to find seeds.");
    for (const double step : {0.01, 0.1, 1.0})
        if (dial.step = step; trySetting(1)) break;
    return trySetting(0).and_then([&] { return trySetting(dial.last()); }).map([&] {
        const Fields fields = levelFields();
        const auto field = std::ranges::find(fields, knob.rule, &Field::key);
        const Json* given = find(rules, dial.path);
        Json now = given ? *given : field != fields.end() ? encodeValue(*field, valueIn(rules, *field)) : Json();
        if (now.is_array() && now.size() == 2 && now[0].is_number() && now[1].is_number())
            now = (now[0].get<double>() + now[1].get<double>()) / 2;
        const double value = now.is_number() ? std::clamp(now.get<double>(), knob.least, knob.most) : knob.least;
        dial.present = static_cast<int>(std::lround((value - knob.least) / dial.step));
        return dial;
    });
}

/// How some seeds fare under some rules.
struct Sample {
    int matches = 0;
    double shortfall = 0;
    /// The rules are refused, or so tight that they fail or are slow.
    bool isUseless = false;
};

/// Scatters settings over the ranges, climbs from the best by ever smaller steps, and tries the best few on more seeds.
class Tuner {
public:
    Tuner(Json document, std::string level, std::string filter, std::vector<Dial> dials, const TuningOptions& options)
        : document_(std::move(document)),
          level_(std::move(level)),
          filter_(std::move(filter)),
          dials_(std::move(dials)),
          options_(options) {}

    Tuning run() && {
        scatter();
        climb();
        const Setting best = bestOfFinalists();
        Tuning tuning{.seeds = kFreshSeeds};
        for (size_t i = 0; i < dials_.size(); ++i)
            tuning.values.emplace_back(dials_[i].knob.rule, dials_[i].valueAt(best[i]));
        const SeedRange fresh{kFirstFreshSeed, kFirstFreshSeed + kFreshSeeds - 1};
        done_ = kSeedsInAll - 2 * kFreshSeeds;
        tuning.before = sample(document_, fresh, INT_MAX).matches;
        const Sample after = sample(documentWith(best), fresh, INT_MAX);
        tuning.after = std::max(after.matches, tuning.before);
        if (after.isUseless || after.matches <= tuning.before) tuning.values.clear();
        return tuning;
    }

private:
    static constexpr int kScattered = 60;
    static constexpr int kClimbed = 110;
    static constexpr int kSeedsEach = 40;
    static constexpr int kFinalists = 6;
    static constexpr int kSeedsOfFinalist = 200;
    static constexpr int kFreshSeeds = 500;
    static constexpr Seed kFirstFreshSeed = 1'000'001;
    static constexpr int kSeedsInAll =
        (kScattered + kClimbed) * kSeedsEach + kFinalists * kSeedsOfFinalist + 2 * kFreshSeeds;
    /// On average over the seeds. Rules that take more are on the edge of failing.
    static constexpr int kMostAttemptsEach = 12;
    static constexpr double kUseless = -100;

    Json documentWith(const Setting& setting) const {
        Json document = document_;
        for (size_t i = 0; i < dials_.size(); ++i)
            setAt(*find(document, levelPath(level_)), dials_[i].path, dials_[i].valueAt(setting[i]));
        return document;
    }

    Sample sample(const Json& document, SeedRange seeds, int64_t mostAttempts) {
        done_ += static_cast<int>(seeds.count());
        const Project project = readProject(document);
        const PreparedRules prepared = prepareRules(project, project.levels.front());
        const Metrics metrics(project.levels.front());
        const Result<Filter> filter = Filter::parse(filter_, metrics);
        const Fallback* fallback =
            hasErrors(prepared.problems) || !filter ? nullptr : fallbackOf(prepared, options_.cancellation);
        if (!fallback || !fallback->passSeed || fallback->layouts > mostAttempts) return {.isUseless = true};

        Sample found;
        const Cancellation stop;
        sweep(prepared, seeds, {options_.jobs, stop}, [&](const SeedReport& report) {
            if (stop.requested()) return;
            found.matches += filter->matches(report) && !report.failure ? 1 : 0;
            found.shortfall += filter->shortfallOf(report);
            mostAttempts -=
                report.failure ? kMostAttemptsEach : std::lround(report.values[*metrics.indexOf("attempts")]);
            found.isUseless = mostAttempts < 0 || options_.cancellation.requested();
            if (found.isUseless) stop.request();
        });
        if (options_.onProgress) options_.onProgress(std::min(1.0 * done_ / kSeedsInAll, 1.0));
        return found;
    }

    /// Mostly the share that matches. How narrowly the others miss shows the way where none does, and of two settings
    /// that do alike, the one that changes less is better.
    double scoreOf(const Setting& setting, SeedRange seeds) {
        if (options_.cancellation.requested()) return kUseless;
        const Sample found = sample(documentWith(setting), seeds, kMostAttemptsEach * seeds.count());
        double change = 0;
        for (size_t i = 0; i < dials_.size(); ++i)
            change += std::abs(setting[i] - dials_[i].present) / std::max(1.0 * dials_[i].last(), 1.0);
        return found.isUseless ? kUseless
                               : (found.matches - found.shortfall) / static_cast<double>(seeds.count()) - 0.01 * change;
    }

    double score(const Setting& setting) {
        if (!scores_.contains(setting)) scores_[setting] = scoreOf(setting, {1, kSeedsEach});
        return scores_[setting];
    }

    std::vector<Setting> ranked() const {
        std::vector<Setting> settings;
        settings.reserve(scores_.size());
        for (const auto& [setting, own] : scores_) settings.push_back(setting);
        std::ranges::stable_sort(settings, std::greater{}, [&](const Setting& one) { return scores_.at(one); });
        return settings;
    }

    void scatter() {
        Random random(StreamKey(0) / "tuning");
        Setting setting(dials_.size());
        std::ranges::transform(dials_, setting.begin(), &Dial::present);
        for (int i = 0; i < kScattered; ++i) {
            score(setting);
            for (size_t dial = 0; dial < dials_.size(); ++dial) setting[dial] = random.in({0, dials_[dial].last()});
        }
    }

    /// Returns whether a step of that share of each range led higher.
    bool stepUp(Setting& setting, double share) {
        const Setting before = setting;
        for (size_t dial = 0; dial < dials_.size(); ++dial) {
            const int stride = std::max(static_cast<int>(dials_[dial].last() * share), 1);
            for (const int move : {stride, -stride}) {
                Setting next = setting;
                next[dial] = std::clamp(next[dial] + move, 0, dials_[dial].last());
                if (scores_.size() < kScattered + kClimbed && score(next) > score(setting)) setting = next;
            }
        }
        return setting != before;
    }

    void climb() {
        constexpr double kSmallestStep = 0.03;
        for (Setting setting : ranked())
            for (double share = 0.25; share > kSmallestStep && scores_.size() < kScattered + kClimbed;)
                if (!stepUp(setting, share)) share /= 2;
    }

    Setting bestOfFinalists() {
        std::vector<Setting> finalists = ranked();
        finalists.resize(std::min<size_t>(finalists.size(), kFinalists));
        std::vector<double> scores;
        scores.reserve(finalists.size());
        for (const Setting& one : finalists)
            scores.push_back(scoreOf(one, {kSeedsEach + 1, kSeedsEach + kSeedsOfFinalist}));
        return finalists[std::ranges::max_element(scores) - scores.begin()];
    }

    Json document_;
    std::string level_;
    std::string filter_;
    std::vector<Dial> dials_;
    const TuningOptions& options_;
    std::map<Setting, double> scores_;
    int done_ = 0;
};

Result<void> checkTunable(const Project& project, const std::string& filter, std::span<const Knob> knobs) {
    const LevelRules& rules = project.levels.front();
    if (rules.kept)
        return failure("level_is_kept", {levelPath(rules.name)}, "This level is kept, so no rule changes it.",
                       "Release it in the editor.");
    if (knobs.empty() || knobs.size() > kMostKnobs)
        return failure("bad_argument", {}, fmt::format("Tuning takes from 1 to {} rules.", kMostKnobs),
                       "Name those that matter most.");
    for (const Knob& knob : knobs)
        if (std::ranges::count(knobs, knob.rule, &Knob::rule) > 1)
            return failure("bad_argument", {}, knob.rule + " is named twice.", "Give it one range.");
    if (const Problems problems = prepareRules(project, rules).problems; hasErrors(problems))
        return tl::unexpected(firstErrorOf(problems));
    return Filter::parse(filter, Metrics(rules)).map([](const Filter&) {});
}

}  // namespace

std::string Tuning::summary() const {
    const auto percent = [&](int count) { return fmt::format("{:.1f}%", 100.0 * count / seeds); };
    return values.empty() ? fmt::format("Of {} fresh seeds, {} match, and no values were found that do better.", seeds,
                                        percent(before))
                          : fmt::format("Of {} fresh seeds, {} match before and {} after.", seeds, percent(before),
                                        percent(after));
}

void Tuning::applyTo(Json& document, const std::string& level) const {
    for (const auto& [rule, value] : values) setAt(*find(document, levelPath(level)), pathOfRule(rule), value);
}

Result<Tuning> tune(const Json& document, const std::string& level, const std::string& filter,
                    std::span<const Knob> knobs, const TuningOptions& options) {
    Json version = versionOf(document, level);
    eraseAt(version, levelPath(level) / "requirements");
    if (const Result<void> tunable = checkTunable(readProject(version), filter, knobs); !tunable)
        return tl::unexpected(tunable.error());
    std::vector<Dial> dials;
    for (const Knob& knob : knobs) {
        Result<Dial> dial = dialFor(knob, *find(version, levelPath(level)), level);
        if (!dial) return tl::unexpected(dial.error());
        dials.push_back(std::move(*dial));
    }
    Tuning tuning = Tuner(std::move(version), level, filter, std::move(dials), options).run();
    if (options.cancellation.requested()) return tl::unexpected(cancelledProblem());
    return tuning;
}

}  // namespace oddfloor
