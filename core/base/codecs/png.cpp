#include "core/base/codecs/png.h"

#include <fmt/format.h>
#include <memory>
#include <stb_image.h>
#include <stb_image_write.h>

#include "core/base/codecs/inflate.h"
#include "core/base/text.h"

namespace oddfloor {
namespace {

constexpr int kChannels = 4;
static_assert(sizeof(Pixel) == kChannels);

/// Where a pixel is in a file, which has the top row first.
size_t offsetOf(Point point, Rect bounds) {
    return static_cast<size_t>(bounds.endY() - 1 - point.y) * bounds.width + (point.x - bounds.x);
}

/// stb would unpack pixel data of any length, whatever size the picture claims.
bool holdsNoMoreThanItsPixels(std::string_view png, Size size) {
    constexpr size_t kFrame = 12;
    std::string packed;
    for (size_t at = 8, length = 0; at + kFrame <= png.size(); at += kFrame + length) {
        length = 0;
        for (const char byte : png.substr(at, 4)) length = length << 8 | static_cast<uint8_t>(byte);
        if (png.substr(at + 4, 4) == "IDAT") packed += png.substr(at + 8, length);
    }
    // Eight bytes a pixel at most, and a few more for each row.
    return inflated(std::move(packed), (static_cast<size_t>(size.width) * 8 + 16) * size.height).has_value();
}

}  // namespace

std::string toPng(const Picture& picture) {
    std::vector<Pixel> pixels(picture.values().size());
    for (const Point point : picture.bounds()) pixels[offsetOf(point, picture.bounds())] = picture[point];
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<char*>(data), size);
    };
    if (stbi_write_png_to_func(append, &bytes, picture.size().width, picture.size().height, kChannels, pixels.data(),
                               0) == 0)
        throw std::bad_alloc();
    return bytes;
}

Result<Picture> parsePng(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(bytes.size());
    Size size;
    if (!bytes.starts_with("\x89PNG") || stbi_info_from_memory(data, length, &size.width, &size.height, nullptr) == 0)
        return failure("wrong_format", {}, "This is not a PNG picture.", "Save it as PNG.");
    if (std::max(size.width, size.height) > kLargestPictureSide)
        return failure(
            "past_limit", {},
            fmt::format("The picture is {} pixels, and a side may be {}.", toText(size), kLargestPictureSide),
            "Scale it down.");
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        holdsNoMoreThanItsPixels(bytes, size)
            ? stbi_load_from_memory(data, length, &size.width, &size.height, nullptr, kChannels)
            : nullptr,
        stbi_image_free);
    if (!pixels) return failure("damaged_file", {}, "The picture is damaged.", "Save it again.");
    Picture picture(size);
    for (const Point point : picture.bounds()) {
        const stbi_uc* pixel = pixels.get() + kChannels * offsetOf(point, picture.bounds());
        picture[point] = {{pixel[0], pixel[1], pixel[2]}, pixel[3]};
    }
    return picture;
}

}  // namespace oddfloor
