#pragma once

#include <glm/vec3.hpp>
#include <optional>
#include <ranges>
#include <variant>

#include "core/base/geometry.h"
#include "core/base/json_fwd.h"

// To see whether its empty stack must grow, RapidJSON 1.1 adds to a null pointer, which it never follows. Clang's
// sanitizer is told to pass over that in this one header.
#ifdef __clang__
#include <rapidjson/allocators.h>
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#include <rapidjson/internal/stack.h>
#pragma clang attribute pop
#endif
#include <rapidjson/writer.h>

namespace oddfloor {

/// Writes JSON straight into text, for exports that are too large to build as a Json first. A value is a number, a
/// flag, text, a named enum, a point, size, rectangle or vector, an optional, variant, map or range of those, or a
/// function that writes one.
class JsonWriter {
public:
    explicit JsonWriter(size_t expectedBytes = 0) { stream_.text.reserve(expectedBytes); }
    JsonWriter(const JsonWriter&) = delete;
    JsonWriter& operator=(const JsonWriter&) = delete;
    ~JsonWriter() = default;

    /// Keys and their values in turn. A function in the place of a key writes members of its own.
    template <class... Parts>
    void object(const Parts&... parts) {
        writer_.StartObject();
        members(parts...);
        writer_.EndObject();
    }

    void members() {}
    template <class Value, class... Rest>
    void members(std::string_view key, const Value& value, const Rest&... rest) {
        onNewLineIf(writer_.depth() == 1, "\n  ", [&] { write(key); });
        write(value);
        members(rest...);
    }
    template <std::invocable More, class... Rest>
    void members(const More& more, const Rest&... rest) {
        more();
        members(rest...);
    }

    /// As a value: a list with what `describe` writes for each item, a line each so that versions can be compared.
    template <class Items, class Describe>
    auto lines(const Items& items, Describe describe) {
        return [this, &items, describe] {
            writer_.StartArray();
            for (const auto& item : items) onNewLineIf(true, "\n", [&] { describe(item); });
            writer_.EndArray();
        };
    }

    void write(std::nullptr_t) { writer_.Null(); }
    void write(bool flag) { writer_.Bool(flag); }
    void write(std::integral auto number) { writer_.Int64(static_cast<int64_t>(number)); }
    /// Writes 3 rather than 3.0.
    void write(double number);
    /// Writes 3.0, for a reader that takes the type of a value from its spelling.
    void writeDecimal(double number) { writer_.Double(number); }
    void write(std::string_view text) {
        bool needsEscapes = false;
        for (const char letter : text)
            needsEscapes |= (static_cast<unsigned char>(letter) < ' ') | (letter == '"') | (letter == '\\');
        if (needsEscapes) {
            writer_.String(text.data(), static_cast<unsigned>(text.size()));
            return;
        }
        char* const quoted = writer_.startValue(rapidjson::kStringType, text.size() + 2);
        quoted[0] = quoted[text.copy(quoted + 1, text.size()) + 1] = '"';
    }
    void write(const std::string& text) { write(std::string_view(text)); }
    void write(const char* text) { write(std::string_view(text)); }
    void writeJson(const Json& json);
    void write(Point point) { write(std::array{point.x, point.y}); }
    void write(Size size) { write(std::array{size.width, size.height}); }
    void write(Rect rect) { write(std::array{rect.x, rect.y, rect.width, rect.height}); }
    /// To the thousandth.
    void write(glm::dvec3 vector);
    void write(const std::invocable auto& value) { value(); }

    template <class Enum>
        requires std::is_enum_v<Enum>
    void write(Enum value) {
        write(nameOf(value));
    }

    template <class Value>
    void write(const std::optional<Value>& value) {
        value ? write(*value) : write(nullptr);
    }

    template <class... Values>
    void write(const std::variant<Values...>& value) {
        std::visit([this](const auto& held) { this->write(held); }, value);
    }

    template <std::ranges::range Items>
    void write(const Items& items) {
        if constexpr (requires { typename Items::mapped_type; }) {
            object([&] {
                for (const auto& [key, item] : items) members(key, item);
            });
        } else {
            writer_.StartArray();
            for (const auto& item : items) write(item);
            writer_.EndArray();
        }
    }

    std::string finish() && {
        stream_.text.resize(stream_.size);
        return std::move(stream_.text);
    }

private:
    /// RapidJSON's idea of a stream. The text is made longer ahead of what is written.
    struct Stream {
        using Ch = char;
        std::string text;
        size_t size = 0;

        // NOLINTBEGIN(readability-identifier-naming)
        friend void PutReserve(Stream& stream, size_t count) {
            constexpr size_t kAhead = 1 << 14;
            if (stream.size + count > stream.text.size()) stream.text.resize(stream.size + count + kAhead);
        }
        friend void PutUnsafe(Stream& stream, char letter) { stream.text[stream.size++] = letter; }
        void Put(char letter) {
            PutReserve(*this, 1);
            PutUnsafe(*this, letter);
        }
        void Flush() {}
        // NOLINTEND(readability-identifier-naming)
    };

    struct Writer : rapidjson::Writer<Stream> {
        using rapidjson::Writer<Stream>::Writer;
        /// Begins a value, and returns where its `length` characters go. The library would copy them one by one.
        char* startValue(rapidjson::Type type, size_t length) {
            Prefix(type);
            PutReserve(*os_, length);
            return &os_->text[std::exchange(os_->size, os_->size + length)];
        }

        size_t depth() const { return level_stack_.GetSize() / sizeof(Level); }
    };

    /// The comma before a value is written with the value, so the line is broken afterwards.
    template <class Write>
    void onNewLineIf(bool wanted, std::string_view lineBreak, Write write) {
        const size_t start = stream_.size;
        write();
        if (wanted) breakLine(start, lineBreak);
    }
    void breakLine(size_t start, std::string_view lineBreak);

    Stream stream_;
    Writer writer_{stream_};
};

}  // namespace oddfloor
