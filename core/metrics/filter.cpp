#include "core/metrics/filter.h"

#include <cmath>
#include <fmt/format.h>

#include "core/base/text.h"
#include "core/metrics/filter_tokens.h"

namespace oddfloor {
namespace {

constexpr int kDeepestNesting = 40;

struct Mistake : std::exception {
    explicit Mistake(Problem found) : problem(std::move(found)) {}

    Problem problem;
};

struct Operator {
    std::string_view symbol;
    /// Higher binds tighter.
    int rank;
    double (*apply)(double, double);
};

constexpr int kJoinsConditions = 1;
constexpr int kCompares = 2;
/// So that 14.3% is the 0.143 that a share is shown as.
constexpr double kRounding = 1e-9;

/// That of a comparison, which is never near 0 unless it holds.
double shortfall(bool holds, double a, double b) {
    constexpr double kLeast = 0.02;
    const double gap = std::abs(a - b) / (std::abs(a) + std::abs(b));
    return holds ? 0 : std::isnan(gap) ? 1 : std::max(gap, kLeast);
}

constexpr std::array<Operator, 12> kOperators{{
    {"or", 0, [](double a, double b) { return std::min(a, b); }},
    {"and", kJoinsConditions, [](double a, double b) { return a + b; }},
    {"<", kCompares, [](double a, double b) { return shortfall(a < b - kRounding, a, b); }},
    {"<=", kCompares, [](double a, double b) { return shortfall(a <= b + kRounding, a, b); }},
    {">", kCompares, [](double a, double b) { return shortfall(a > b + kRounding, a, b); }},
    {">=", kCompares, [](double a, double b) { return shortfall(a >= b - kRounding, a, b); }},
    {"==", kCompares, [](double a, double b) { return shortfall(std::abs(a - b) <= kRounding, a, b); }},
    {"!=", kCompares, [](double a, double b) { return shortfall(std::abs(a - b) > kRounding, a, b); }},
    {"+", 3, [](double a, double b) { return a + b; }},
    {"-", 3, [](double a, double b) { return a - b; }},
    {"*", 4, [](double a, double b) { return a * b; }},
    {"/", 4, [](double a, double b) { return b == 0 ? NAN : a / b; }},
}};

struct Phrase {
    Filter::Term term;
    bool isCondition;
    int column;
    /// Whether it is just a share, or just a number that no share reaches.
    bool isShare = false;
    bool exceedsShares = false;
};

Filter::Term joinedBy(const Operator& how, Filter::Term left, Filter::Term right) {
    return [apply = how.apply, left = std::move(left), right = std::move(right)](const SeedReport& report) {
        return apply(left(report), right(report));
    };
}

std::string adviceOn(const std::string& unknown, const std::vector<std::string>& names) {
    std::vector<std::string> containing = names;
    std::erase_if(containing,
                  [&](const std::string& name) { return name.find(lowerCase(unknown)) == std::string::npos; });
    if (!containing.empty()) return "Write one of " + joined(containing) + '.';
    const std::string guess = didYouMean(unknown, names);
    return guess.empty() ? "Write one of " + joined(names) + '.' : guess.substr(0, guess.size() - 1);
}

class Parser {
public:
    Parser(std::vector<Token> tokens, const Metrics& metrics) : tokens_(std::move(tokens)), metrics_(metrics) {}

    Filter::Term whole() {
        Phrase phrase = binding(0);
        if (next().kind != Token::Kind::End)
            refuse(next().column, fmt::format("\"{}\" cannot follow here.", next().text),
                   next().text == ")" ? "Take it out, or open a bracket before."
                                      : R"(Take it out, or put a comparison, "and" or "or" before it.)");
        return asCondition(std::move(phrase));
    }

    const std::set<std::string>& names() const { return names_; }

private:
    [[noreturn]] static void refuse(int column, std::string message, std::string remedy) {
        throw Mistake(error("bad_filter", {.column = column}, std::move(message), std::move(remedy)));
    }

    static Filter::Term asCondition(Phrase phrase) {
        if (!phrase.isCondition)
            refuse(phrase.column, "This is a number, not a condition.", "Compare it, as in rooms > 10.");
        return std::move(phrase.term);
    }

    static Filter::Term asNumber(Phrase phrase) {
        if (phrase.isCondition)
            refuse(phrase.column, "This is a condition, not a number.", R"(Join conditions with "and" or "or".)");
        return std::move(phrase.term);
    }

    const Token& next() const { return tokens_[next_]; }

    bool takes(std::string_view symbol) {
        const bool is = next().kind == Token::Kind::Symbol && next().text == symbol;
        if (is) ++next_;
        return is;
    }

    /// What operators of that rank and above join. In 1 < a < 9, both comparisons must hold.
    Phrase binding(int rank) {
        Phrase left = operand();
        Filter::Term compared;
        for (;;) {
            const auto how = std::ranges::find_if(
                kOperators, [&](const Operator& one) { return one.rank >= rank && takes(one.symbol); });
            if (how == kOperators.end()) return left;
            const int column = left.column;
            const auto as = how->rank <= kJoinsConditions ? asCondition : asNumber;
            const bool chained = compared && how->rank == kCompares;
            const Filter::Term first = chained ? compared : as(left);
            const Phrase right = binding(how->rank + 1);
            if (how->rank == kCompares &&
                ((left.isShare && right.exceedsShares) || (left.exceedsShares && right.isShare)))
                refuse(left.isShare ? right.column : column, "A share goes from 0 to 1.", "Write 0.4 or 40%.");
            const Filter::Term second = as(right);
            Filter::Term term = joinedBy(*how, first, second);
            if (chained) term = joinedBy(kOperators[kJoinsConditions], std::move(left.term), std::move(term));
            compared = how->rank == kCompares ? second : nullptr;
            left = {std::move(term), how->rank <= kCompares, column};
        }
    }

    Phrase operand() {
        const Token& token = next();
        if (token.kind == Token::Kind::Number || token.kind == Token::Kind::Name) {
            ++next_;
            if (token.kind == Token::Kind::Name) return named(token);
            return {[number = token.number](const SeedReport&) { return number; }, false, token.column, false,
                    token.number > 1};
        }
        if (++depth_ > kDeepestNesting)
            refuse(token.column, fmt::format("A filter may nest {} deep.", kDeepestNesting), "Take some brackets out.");
        Phrase phrase = nested();
        --depth_;
        phrase.column = token.column;
        return phrase;
    }

    Phrase nested() {
        const int column = next().column;
        if (takes("not"))
            return {[term = asCondition(binding(kCompares))](const SeedReport& report) -> double {
                        return term(report) == 0;
                    },
                    true, 0};
        if (takes("-"))
            return {[term = asNumber(operand())](const SeedReport& report) { return -term(report); }, false, 0};
        if (!takes("("))
            refuse(column, "A metric or a number is missing here.", "Write one, as in route_length > 150.");
        Phrase inner = binding(0);
        if (!takes(")")) refuse(column, "This bracket is never closed.", "Add a ) where it ends.");
        return inner;
    }

    Phrase named(const Token& token) {
        std::vector<std::string> names{"seed", "failed"};
        for (const Metric& metric : metrics_.all()) names.push_back(metric.name);
        auto name = std::ranges::find(names, token.text);
        if (name == names.end()) name = std::ranges::find(names, lowerCase(token.text), lowerCase);
        if (name == names.end())
            refuse(token.column, fmt::format("There is no metric \"{}\".", token.text), adviceOn(token.text, names));
        names_.insert(*name);
        if (*name == "seed")
            return {[](const SeedReport& report) -> double { return report.seed; }, false, token.column};
        if (const auto index = metrics_.indexOf(*name))
            return {[at = *index](const SeedReport& report) { return report.failure ? NAN : report.values[at]; }, false,
                    token.column, metrics_.all()[*index].isShare};

        return {[](const SeedReport& report) -> double { return report.failure == nullptr; }, true, token.column};
    }

    std::vector<Token> tokens_;
    const Metrics& metrics_;
    size_t next_ = 0;
    int depth_ = 0;
    std::set<std::string> names_;
};

}  // namespace

Result<Filter> Filter::parse(std::string_view text, const Metrics& metrics) {
    if (text.size() > kLongestFilter)
        return failure("past_limit", {.column = 1}, fmt::format("A filter may have {} characters.", kLongestFilter),
                       "Shorten it.");
    return tokenise(text).and_then([&](std::vector<Token> tokens) -> Result<Filter> {
        Filter filter;
        if (tokens.size() == 1) return filter;
        try {
            Parser parser(std::move(tokens), metrics);
            filter.condition_ = parser.whole();
            filter.names_ = parser.names();
            filter.admitsFailed_ = filter.names_.contains("failed");
            return filter;
        } catch (const Mistake& mistake) {
            return tl::unexpected(mistake.problem);
        }
    });
}

bool Filter::matches(const SeedReport& report) const {
    return shortfallOf(report) == 0;
}

double Filter::shortfallOf(const SeedReport& report) const {
    if (report.failure && !admitsFailed_) return 1;
    return condition_ ? condition_(report) : 0;
}

Filter Filter::narrowedTo(const Filter& other) const {
    Filter both = condition_ ? *this : other;
    if (condition_ && other.condition_)
        both.condition_ = joinedBy(kOperators[kJoinsConditions], condition_, other.condition_);
    both.names_.insert(other.names_.begin(), other.names_.end());
    both.admitsFailed_ = admitsFailed_ && other.admitsFailed_;
    return both;
}

std::string bothOf(const std::string& first, const std::string& second) {
    if (first.empty() || second.empty() || first == second) return first.empty() ? second : first;
    const auto bracketed = [](const std::string& text) {
        const auto tokens = tokenise(text);
        return tokens && std::ranges::count(*tokens, "or", &Token::text) == 0 ? text : '(' + text + ')';
    };
    return bracketed(first) + " and " + bracketed(second);
}

std::string nameInFilter(const Metric& metric) {
    if (isPlainName(metric.name)) return metric.name;
    return '"' + joined(split(metric.name, '"'), "\"\"") + '"';
}

std::string pointedAt(std::string_view text, const Problem& mistake) {
    return fmt::format("{}\n{:>{}}", text, '^', mistake.place.column);
}

}  // namespace oddfloor
