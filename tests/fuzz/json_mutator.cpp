// Changing bytes seldom leaves JSON whole, so most of the time this changes one of its values instead.
#include <algorithm>

#include "core/base/json.h"
#include "core/base/random.h"

using namespace oddfloor;

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t mostSize);

namespace {

void gather(Json& node, std::vector<Json*>& all) {
    all.push_back(&node);
    if (node.is_structured())
        for (Json& child : node) gather(child, all);
}

void mutate(Json& node, const Json& other, Random& random) {
    static const Json kOdd = Json::parse(
        R"([0, -1, 1, 2, 3, 255, 256, 1024, 4096, -4096, 2147483647, -2147483648, 4294967295, 1e300, 0.5, "", null, true, [], {}, [0, 0]])");
    const int how = random.below(8);
    if (how == 0) {
        node = Json(other);
    } else if (node.is_structured() && !node.empty() && how < 4) {
        node.erase(std::next(node.begin(), random.below(static_cast<int>(node.size()))));
    } else if (node.is_array() && !node.empty() && how < 7) {
        node.push_back(Json(random.pick(node)));
    } else if (node.is_object() && other.is_object() && how < 7) {
        node.update(Json(other));
    } else if (node.is_string() && how < 7) {
        std::string text = node;
        const size_t size = text.size();
        text.resize(size + 8);
        node = text.substr(0, LLVMFuzzerMutate(reinterpret_cast<uint8_t*>(text.data()), size, text.size()));
    } else {
        node = node.is_number() && how < 5 ? plainNumber(node.get<double>() + random.in({-4, 4})) : random.pick(kOdd);
    }
}

}  // namespace

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t mostSize, unsigned seed) {
    Random random((StreamKey(seed)));
    Result<Json> json = parseJson({reinterpret_cast<const char*>(data), size});
    if (!json || random.below(10) == 0) return LLVMFuzzerMutate(data, size, mostSize);
    std::vector<Json*> all;
    gather(*json, all);
    const Json& other = *random.pick(all);
    mutate(*random.pick(all), other, random);
    const std::string text = json->dump(-1, ' ', false, Json::error_handler_t::replace);
    if (text.size() > mostSize) return size;
    std::ranges::copy(text, data);
    return text.size();
}
