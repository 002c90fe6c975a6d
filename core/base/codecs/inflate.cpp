#include "core/base/codecs/inflate.h"

#include <zlib.h>

namespace oddfloor {

std::optional<std::string> inflated(std::string packed, size_t mostBytes) {
    constexpr int kZlibOrGzip = MAX_WBITS + 32;
    std::string bytes(mostBytes, '\0');
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    const bool whole = inflateInit2(&stream, kZlibOrGzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    if (!whole) return {};
    bytes.resize(stream.total_out);
    return bytes;
}

}  // namespace oddfloor
