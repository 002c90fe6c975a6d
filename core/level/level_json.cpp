#include "core/level/level_json.h"

#include <fmt/format.h>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/text_rows.h"
#include "core/level/connectors.h"
#include "core/level/members.h"
#include "core/level/seams.h"

namespace oddfloor {
namespace {

constexpr int kLargestNumber = 1'000'000;

template <class T>
concept Named = std::is_enum_v<T>;

template <Named Enum>
constexpr std::string_view kGlyphs = std::is_same_v<Enum, Structure> ? kStructureGlyphs : kAnomalyGlyphs;

struct Writer {
    template <class Plain>
    static Json write(const Plain& value) {
        return value;
    }
    static Json write(const Point& point) { return toJson(point); }
    static Json write(const Size& size) { return toJson(size); }
    static Json write(const Rect& rect) { return toJson(rect); }
    static Json write(const Property& property) { return toJson(property); }
    static Json write(const Colour& colour) { return toText(colour); }
    static Json write(const std::optional<int>& number) { return number.value(); }
    static Json write(const Locks& locks) {
        return locks.size() == 1 ? Json(locks.front()) : Json(std::vector(locks.begin(), locks.end()));
    }

    template <Named Enum>
    static Json write(const Enum& value) {
        return nameOf(value);
    }

    template <class Enum>
    static Json write(const EnumSet<Enum>& set) {
        return set.names();
    }

    template <class Enum>
    static Json write(const Grid<Enum>& grid) {
        return {{"at", toJson(grid.bounds().origin())}, {"tiles", rowsFromGrid(grid, kGlyphs<Enum>)}};
    }

    template <class T>
    static Json write(const std::vector<T>& items) {
        Json list = Json::array();
        for (const T& item : items) list.push_back(write(item));
        return list;
    }

    template <class Key, class T, class Order>
    static Json write(const std::map<Key, T, Order>& items) {
        Json object = Json::object();
        for (const auto& [key, item] : items) object[write(key).template get<std::string>()] = write(item);
        return object;
    }

    template <Record T>
    static Json write(const T& record) {
        Json object = Json::object();
        forEachSetMember(record, [&](std::string_view key, const auto& value) { object[key] = write(value); });
        return object;
    }
};

class Reader {
public:
    template <class T>
    Result<T> run(const Json& json) {
        try {
            T value;
            read(json, value);
            return value;
        } catch (const std::exception& fault) {
            return failure("damaged_level", {path_},
                           fmt::format("This part of a stored level cannot be read: {}.", fault.what()),
                           "Restore it from an earlier version of the file.");
        }
    }

private:
    static void expect(bool holds, const char* otherwise) {
        if (!holds) throw std::invalid_argument(otherwise);
    }

    template <class T>
    void readBelow(std::string key, const Json& json, T& value) {
        path_.push_back(std::move(key));
        read(json, value);
        path_.pop_back();
    }

    template <class Plain>
    void read(const Json& json, Plain& value) {
        json.get_to(value);
    }
    void read(const Json& json, int& number) {
        expect(json.is_number_integer() && std::abs(json.get<double>()) <= kLargestNumber,
               "it is not a whole number of a usual size");
        json.get_to(number);
    }
    void read(const Json& json, std::optional<int>& number) { read(json, number.emplace()); }
    void read(const Json& json, Locks& locks) {
        read(json.is_array() ? json : Json::array({json}), static_cast<std::vector<std::string>&>(locks));
        std::erase(locks, "");
    }
    void read(const Json& json, Point& point) {
        read(json.at(0), point.x);
        read(json.at(1), point.y);
        expect(Rect{}.grown(kFarthestTile).contains(point), "it lies far outside any level");
    }
    void read(const Json& json, Size& size) {
        Point extent;
        read(json, extent);
        expect(extent.x >= 0 && extent.y >= 0, "a size cannot be negative");
        size = {extent.x, extent.y};
    }
    void read(const Json& json, Rect& rect) {
        Point origin;
        Size size;
        read(json, origin);
        read(Json::array({json.at(2), json.at(3)}), size);
        rect = Rect::at(origin, size);
    }
    void read(const Json& json, Colour& colour) {
        const auto parsed = parseColour(json.get<std::string>());
        expect(parsed.has_value(), "a colour is written #rrggbb");
        colour = *parsed;
    }
    void read(const Json& json, Property& property) {
        const auto parsed = propertyFromJson(json);
        expect(parsed.has_value(), "a property is text, a number, true or false");
        property = *parsed;
    }

    template <Named Enum>
    void read(const Json& json, Enum& value) {
        const auto named = valueNamed<Enum>(json.get<std::string>());
        expect(named.has_value(), "the name is unknown");
        value = *named;
    }

    template <class Enum>
    void read(const Json& json, EnumSet<Enum>& set) {
        std::vector<Enum> values;
        read(json, values);
        for (const Enum value : values) set.add(value);
    }

    template <class Enum>
    void read(const Json& json, Grid<Enum>& grid) {
        const Grid<char> text = gridFromRows(json.at("tiles").get<std::vector<std::string>>());
        grid = decodeGlyphs<Enum>(text, kGlyphs<Enum>, [](Point) { expect(false, "a character is unknown"); });
        Point origin;
        readBelow("at", json.at("at"), origin);
        grid.moveTo(origin);
    }

    template <class T>
    void read(const Json& json, std::vector<T>& items) {
        expect(json.is_array(), "it is not a list");
        items.resize(json.size());
        for (size_t i = 0; i < items.size(); ++i) readBelow(std::to_string(i), json[i], items[i]);
    }

    template <class Key, class T, class Order>
    void read(const Json& json, std::map<Key, T, Order>& items) {
        expect(json.is_object(), "it is not an object");
        for (const auto& item : json.items()) {
            Key key{};
            readBelow(item.key(), Json(item.key()), key);
            readBelow(item.key(), item.value(), items[key]);
        }
    }

    template <Record T>
    void read(const Json& json, T& record) {
        expect(json.is_object(), "it is not an object");
        size_t known = 0;
        forEachMember(record, [&](std::string_view key, auto& value) {
            if (!json.contains(key)) return;
            ++known;
            this->readBelow(std::string(key), json.at(key), value);
        });
        expect(known == json.size(), "it has an unknown key");
        if constexpr (std::is_same_v<T, Level>) checkStoreys(json, record);
        if constexpr (std::is_same_v<T, FlowGraph>)
            expect(std::ranges::is_sorted(record.nodes, {}, &GraphNode::id), "its nodes are out of order");
        if constexpr (std::is_same_v<T, Seam>) expect(isWellFormed(record), "no seam of its kind has this shape");
    }

    static void checkStoreys(const Json& json, const Level& level) {
        expect(!level.storeys.empty() && level.storeyCount() <= kMostStoreys, "it has no storey, or too many");
        expect(!json.contains("storeys") || !json.contains("rooms"), "it has rooms outside its storeys");
        expect(level.storeys.front().elevation == 0, "its ground is not at height 0");
        for (int storey = 1; storey < level.storeyCount(); ++storey)
            expect(level.slabUnder(storey) > 0 && level.slabUnder(storey) <= kHighestRoom,
                   "a storey does not stand on the one below");
        for (const Storey& storey : level.storeys)
            for (const Seam& seam : storey.seams)
                for (const Portal& portal : seam.portals)
                    expect(std::max(portal.red.storey, portal.blue.storey) < level.storeyCount(),
                           "a portal leads to no storey");
        for (const Connector& connector : level.connectors)
            expect(connector.from >= 0 && connector.to() < level.storeyCount() && isWellFormed(connector),
                   "stairs or a lift have an impossible shape, or lead to no storey");
    }

    JsonPath path_;
};

}  // namespace

Result<Catalog> catalogFromJson(const Json& json) {
    return Reader().run<Catalog>(json);
}

Json toJson(const Property& property) {
    if (const auto* number = std::get_if<double>(&property)) return plainNumber(*number);
    return std::visit([](const auto& value) { return Json(value); }, property);
}

Json toJson(const Properties& properties) {
    return Writer::write(properties);
}

std::optional<Property> propertyFromJson(const Json& json) {
    if (json.is_string()) return json.get<std::string>();
    if (json.is_boolean()) return json.get<bool>();
    return json.is_number() ? std::optional<Property>(json.get<double>()) : std::nullopt;
}

Json toJson(const ObjectKind& kind) {
    return Writer::write(kind);
}

Json toJson(const Theme& theme) {
    Json json = Writer::write(theme);
    json["flooring"] = nameOf(theme.flooring);
    json["windows"] = nameOf(theme.windows);
    json["lights"] = nameOf(theme.lights);
    json["signs"] = {{"stars", nameOf(theme.signs.stars)},
                     {"grid", nameOf(theme.signs.grid)},
                     {"grid_colour", toText(theme.signs.gridColour)},
                     {"portal_frame", nameOf(theme.signs.portalFrame)}};
    return json;
}

Json toJson(const KeptLevel& kept) {
    return Writer::write(kept);
}

Result<KeptLevel> keptLevelFromJson(const Json& json) {
    Result<KeptLevel> kept = Reader().run<KeptLevel>(json);
    if (!kept) return kept;
    const Level& level = kept->level;
    const auto isDamaged = [&](const Storey& storey) {
        const auto isTooHigh = [](const Room& room) { return room.height > kHighestRoom; };
        const auto isUnknown = [&](const Object& object) { return !level.catalog.objects.contains(object.kind); };
        return std::ranges::any_of(storey.rooms, isTooHigh) || std::ranges::any_of(storey.objects, isUnknown);
    };
    const Rect bounds = level.bounds();
    if (std::max(bounds.width, bounds.height) > kFarthestTile ||
        int64_t{bounds.size().area()} * level.storeyCount() > int64_t{kFarthestTile} * kFarthestTile ||
        level.corridorHeight > kHighestRoom || std::ranges::any_of(level.storeys, isDamaged))
        return failure("damaged_level", {{"level"}},
                       "The stored level is larger than any can be, or has an object that its catalog lacks.",
                       "Restore it from an earlier version of the file.");
    return kept;
}

}  // namespace oddfloor
