#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/geometry.h"
#include "core/base/quantities.h"

namespace oddfloor {

constexpr bool startsCharacter(char utf8Byte) {
    return (static_cast<unsigned char>(utf8Byte) & 0xC0) != 0x80;
}
int characterCount(std::string_view utf8);
std::string lowerCase(std::string_view text);
std::string_view trimmed(std::string_view text);
std::vector<std::string> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& parts, std::string_view separator = ", ");

/// "a, b or c".
std::string alternatives(std::vector<std::string> choices);
/// Joined, with dots in the place of all but the first dozen.
std::string firstFew(std::vector<std::string> items);

/// "double_drawer" as "double drawer".
std::string spaced(std::string_view name);
/// For a character that a grid of rows could not read.
std::string nameOfCharacter(char glyph);

inline constexpr int kLongestName = 200;
/// Any text on one line will do as the name of a template, level or kind.
bool isUsableName(std::string_view name);

/// `wanted`, or that with the first number that makes it differ from all that are `taken`.
std::string freeName(const std::vector<std::string>& taken, const std::string& wanted);

template <class Map>
std::vector<std::string> keysOf(const Map& map) {
    std::vector<std::string> keys;
    keys.reserve(map.size());
    for (const auto& entry : map) keys.push_back(entry.first);
    return keys;
}

/// The candidate that is the fewest typing mistakes away; empty if there are no candidates.
std::string nearest(std::string_view word, const std::vector<std::string>& candidates);

/// 'Did you mean "x"? ' if a candidate is close enough to be what was meant, else nothing.
std::string didYouMean(std::string_view word, const std::vector<std::string>& candidates);

/// "1 door", "2 doors".
std::string counted(int64_t count, std::string_view noun);
/// "[3, 4]".
std::string toText(Point point);
/// "8 x 6".
std::string toText(Size size);
/// "3" or "3 to 5".
std::string toText(Range range);

std::string joinedNumbers(const std::vector<int>& numbers, std::string_view separator);

}  // namespace oddfloor
