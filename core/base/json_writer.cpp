#include "core/base/json_writer.h"

#include <charconv>
#include <cmath>
#include <cstring>

#include "core/base/json.h"

namespace oddfloor {

void JsonWriter::write(double number) {
    constexpr double kExactUpTo = 1e15;
    if (number == std::floor(number) && std::abs(number) < kExactUpTo)
        writer_.Int64(static_cast<int64_t>(number));
    else
        writer_.Double(number);
}

void JsonWriter::writeJson(const Json& json) {
    const std::string text = json.dump();
    std::ranges::copy(text, writer_.startValue(rapidjson::kObjectType, text.size()));
}

// By hand, as a manifest has a million of these and the search for a shortest spelling is slow.
void JsonWriter::write(glm::dvec3 vector) {
    std::array<char, 80> text{};
    char* end = text.data();
    for (int axis = 0; axis < 3; ++axis) {
        *end++ = axis == 0 ? '[' : ',';
        const auto thousandths =
            static_cast<int64_t>(std::abs(vector[axis]) * 1000 + 0.5);  // NOLINT(bugprone-incorrect-roundings)
        if (vector[axis] < 0 && thousandths > 0) *end++ = '-';
        end = std::to_chars(end, text.data() + text.size(), thousandths / 1000).ptr;
        if (thousandths % 1000 != 0) *end++ = '.';
        for (int64_t rest = thousandths % 1000; rest != 0; rest = rest % 100 * 10)
            *end++ = static_cast<char>('0' + rest / 100);
    }
    *end++ = ']';
    std::copy(text.data(), end, writer_.startValue(rapidjson::kArrayType, end - text.data()));
}

void JsonWriter::breakLine(size_t start, std::string_view lineBreak) {
    PutReserve(stream_, lineBreak.size());
    char* const value = &stream_.text[stream_.text[start] == ',' ? start + 1 : start];
    std::memmove(value + lineBreak.size(), value, &stream_.text[stream_.size] - value);
    stream_.size += lineBreak.copy(value, lineBreak.size());
}

}  // namespace oddfloor
