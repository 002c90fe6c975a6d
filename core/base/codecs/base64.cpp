#include "core/base/codecs/base64.h"

#include <boost/beast/core/detail/base64.hpp>

namespace oddfloor {

namespace base64 = boost::beast::detail::base64;

std::string toBase64(std::string_view bytes) {
    std::string text(base64::encoded_size(bytes.size()), '\0');
    base64::encode(text.data(), bytes.data(), bytes.size());
    return text;
}

std::optional<std::string> fromBase64(std::string text) {
    std::erase_if(text, [](unsigned char letter) { return letter <= ' '; });
    std::string bytes(text.size(), '\0');
    const auto [written, read] = base64::decode(bytes.data(), text.data(), text.size());
    if (text.find_first_not_of('=', read) != std::string::npos) return {};
    bytes.resize(written);
    return bytes;
}

}  // namespace oddfloor
