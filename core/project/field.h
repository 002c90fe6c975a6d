#pragma once

#include <span>
#include <variant>

#include "core/base/json_fwd.h"
#include "core/base/problem.h"
#include "core/base/quantities.h"
#include "core/level/appearance.h"
#include "core/rules/condition.h"
#include "core/rules/referent.h"

namespace oddfloor {

enum class FieldType : uint8_t {
    Integer,
    /// A number or [least, most].
    Count,
    Chance,
    /// Metres in the file, in steps of 0.1; centimetres in the program and in a field's limits.
    Height,
    Size,
    Tile,
    Choice,
    /// One or more of the choices.
    Choices,
    Name,
    /// Any, even none.
    Text,
    /// The name of one of the project's things; `refersTo` says which.
    Reference,
    References,
    /// Whole numbers, in any order.
    Numbers,
    /// Any names, in order.
    Names,
    /// The same, but one alone needs no brackets.
    NameOrNames,
    Flag,
    Colour,
    /// Three whole numbers.
    Vector,
    /// Three numbers, or one for all three; thousandths in the program and in a field's limits.
    Decimals,
    Tiles,
    Properties,
    /// Properties whose values may also be lists. Those are held as JSON text; see changeToJson.
    Changes,
    /// Lines of characters, north first; `most` limits both their number and their length.
    Rows,
    /// A list, or an object with names as keys, whose entries have a table of their own.
    List,
    Entries,
};

/// Says which variants of its owner a field is for: the methods of a level, or the types of a template.
struct Scope {
    Scope() = default;
    template <class Variant, class Bits>
    Scope(EnumSet<Variant, Bits> some, std::string_view why) : variants(some.names()), otherwise(why) {}

    /// Empty for all.
    std::vector<std::string> variants{};
    /// Why any other variant has no use for the field.
    std::string_view otherwise{};
};

/// One setting, declared once for loading, --set, the editor's forms, the JSON Schema and the reference page.
struct Field {
    /// Dotted below its owner: "corridors.system".
    std::string_view key{};
    std::string_view label{};
    FieldType type = FieldType::Integer;
    int64_t least = 0;
    int64_t most = 0;
    std::string_view unit{};
    std::vector<std::string> choices{};
    Referent refersTo = Referent::Nothing;
    /// The default as JSON text; empty if there is none.
    std::string_view fallback{};
    /// What leaving out a field with no default means; empty if it must not be left out.
    std::string_view whenAbsent{};
    Condition when{};
    Scope scope{};
    std::string_view help{};

    bool required() const { return fallback.empty() && whenAbsent.empty(); }
};

using Fields = std::span<const Field>;
using FieldValue =
    std::variant<std::monostate, int64_t, Range, Chance, Size, Point, std::string, std::vector<std::string>, bool,
                 Colour, std::array<int, 3>, std::vector<Point>, Properties, std::vector<int>>;

/// The table must have it.
inline const Field& fieldNamed(Fields table, std::string_view key) {
    return *std::ranges::find(table, key, &Field::key);
}

/// What the field takes, in words: "a whole number from 1 to 8".
std::string describeValues(const Field& field);

/// Empty if `json` is not a value that the field takes.
std::optional<FieldValue> decodeValue(const Field& field, const Json& json);
Json encodeValue(const Field& field, const FieldValue& value);
Json changeToJson(const Property& change);
/// What `owner` says, or the default where it says nothing or something wrong.
FieldValue valueIn(const Json& owner, const Field& field);
bool applies(const Field& field, Fields table, const Json& owner);

/// Every field suits the empty variant.
bool suits(const Field& field, std::string_view variant);
/// What `owner` says under `decider`; empty if that is a wrong value, as nothing then shows which fields are meant.
std::string variantOf(const Json& owner, const Field& decider);
/// Reports each wrong value, missing field and unknown key of `owner`, which stands at `path`.
Problems checkFields(Fields table, const Json& owner, const JsonPath& path, std::string_view variant = {});

}  // namespace oddfloor
