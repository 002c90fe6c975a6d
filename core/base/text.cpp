#include "core/base/text.h"

#include <fmt/format.h>
#include <numeric>
#include <utility>

namespace oddfloor {
namespace {

/// Two letters that have changed places count as one mistake.
size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), size_t{0});
    std::vector<size_t> above = row;
    for (size_t i = 0; i < a.size(); ++i) {
        const std::vector<size_t> twoAbove = std::exchange(above, row);
        row[0] = i + 1;
        for (size_t j = 0; j < b.size(); ++j) {
            row[j + 1] = std::min({row[j] + 1, above[j + 1] + 1, above[j] + (a[i] == b[j] ? 0 : 1)});
            if (i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j])
                row[j + 1] = std::min(row[j + 1], twoAbove[j - 1] + 1);
        }
    }
    return row.back();
}

std::string comparable(std::string_view word) {
    constexpr size_t kLettersCompared = 40;
    return lowerCase(word.substr(0, kLettersCompared));
}

}  // namespace

int characterCount(std::string_view utf8) {
    return static_cast<int>(std::ranges::count_if(utf8, startsCharacter));
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kBlank = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(kBlank), text.size()));
    return text.substr(0, text.find_last_not_of(kBlank) + 1);
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts(1);
    for (const char letter : text) {
        if (letter == separator)
            parts.emplace_back();
        else
            parts.back() += letter;
    }
    return parts;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    return fmt::to_string(fmt::join(parts, separator));
}

std::string firstFew(std::vector<std::string> items) {
    constexpr size_t kMostListed = 12;
    if (items.size() <= kMostListed) return joined(items);
    items.resize(kMostListed);
    return joined(items) + ", ...";
}

std::string spaced(std::string_view name) {
    return joined(split(name, '_'), " ");
}

std::string nameOfCharacter(char glyph) {
    if (glyph == '\t') return "A tab";
    return glyph > ' ' && glyph != '?' ? fmt::format("\"{}\"", glyph) : "This character";
}

bool isUsableName(std::string_view name) {
    return !name.empty() && characterCount(name) <= kLongestName &&
           std::ranges::none_of(name, [](unsigned char byte) { return byte < ' '; });
}

std::string freeName(const std::vector<std::string>& taken, const std::string& wanted) {
    std::string name = wanted;
    for (int i = 2; std::ranges::find(taken, name) != taken.end(); ++i) name = fmt::format("{}_{}", wanted, i);
    return name;
}

std::string nearest(std::string_view word, const std::vector<std::string>& candidates) {
    const auto best = std::ranges::min_element(candidates, {}, [typed = comparable(word)](std::string_view candidate) {
        return editDistance(typed, comparable(candidate));
    });
    return best == candidates.end() ? std::string() : *best;
}

std::string didYouMean(std::string_view word, const std::vector<std::string>& candidates) {
    const std::string best = nearest(word, candidates);
    const bool close = !best.empty() && editDistance(comparable(word), comparable(best)) <= (best.size() + 1) / 3;
    return close ? fmt::format("Did you mean \"{}\"? ", best) : "";
}

std::string counted(int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string toText(Point point) {
    return fmt::format("[{}, {}]", point.x, point.y);
}

std::string toText(Size size) {
    return fmt::format("{} x {}", size.width, size.height);
}

std::string toText(Range range) {
    return range.least == range.most ? std::to_string(range.least) : fmt::format("{} to {}", range.least, range.most);
}

std::string alternatives(std::vector<std::string> choices) {
    if (choices.size() < 2) return joined(choices);
    const std::string last = choices.back();
    choices.pop_back();
    return joined(choices) + " or " + last;
}

std::string joinedNumbers(const std::vector<int>& numbers, std::string_view separator) {
    std::vector<std::string> texts(numbers.size());
    std::ranges::transform(numbers, texts.begin(), [](int number) { return std::to_string(number); });
    return joined(texts, separator);
}

}  // namespace oddfloor
