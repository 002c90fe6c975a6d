#include "core/import/tiled_data.h"

#include <charconv>
#include <fmt/format.h>
#include <zstd.h>

#include "core/base/codecs/base64.h"
#include "core/base/codecs/inflate.h"
#include "core/import/tiled_values.h"

namespace oddfloor {
namespace {

using Numbers = std::vector<uint32_t>;

std::optional<std::string> unpacked(std::string packed, const std::string& compression, size_t mostBytes) {
    if (compression.empty()) return packed;
    if (compression != "zstd") return inflated(std::move(packed), mostBytes);
    std::string bytes(mostBytes, '\0');
    const size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    return ZSTD_isError(size) != 0 ? std::nullopt : std::optional(bytes.substr(0, size));
}

std::optional<Numbers> fromBinary(const std::string& text, const std::string& compression, size_t count) {
    auto bytes = fromBase64(text);
    if (bytes) bytes = unpacked(std::move(*bytes), compression, count * sizeof(uint32_t));
    if (!bytes || bytes->size() != count * sizeof(uint32_t)) return {};
    Numbers numbers(count);
    for (size_t i = 0; i < bytes->size(); ++i)
        numbers[i / 4] |= uint32_t{static_cast<uint8_t>((*bytes)[i])} << i % 4 * 8;
    return numbers;
}

std::optional<Numbers> fromCsv(std::string_view text) {
    Numbers numbers;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(text.starts_with(',') ? 1 : 0))) {
        const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), numbers.emplace_back());
        if (fault != std::errc()) return {};
        text.remove_prefix(end - text.data());
    }
    return numbers;
}

std::optional<Numbers> fromList(const Json& list) {
    const auto isTile = [](const Json& number) { return number.is_number() && number >= 0 && number <= UINT32_MAX; };
    return list.is_array() && std::all_of(list.begin(), list.end(), isTile) ? std::optional(list.get<Numbers>())
                                                                            : std::nullopt;
}

}  // namespace

Result<Numbers> decodeTiles(const Json& data, const Json& layer, size_t count) {
    std::optional<Numbers> numbers;
    if (!data.is_string())
        numbers = fromList(data);
    else if (textIn(layer, "encoding") == "base64")
        numbers = fromBinary(data, textIn(layer, "compression"), count);
    else
        numbers = fromCsv(data.get_ref<const std::string&>());
    if (numbers && numbers->size() == count) return std::move(*numbers);
    return failure("damaged_file", {},
                   fmt::format("The data of layer {} is damaged: it is not the {} that its size calls for.",
                               excerpt(textIn(layer, "name")), counted(static_cast<int64_t>(count), "tile")),
                   "Save the map from Tiled again.");
}

}  // namespace oddfloor
