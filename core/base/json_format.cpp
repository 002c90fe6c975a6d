#include "core/base/json.h"
#include "core/base/text.h"

namespace oddfloor {
namespace {

constexpr size_t kLongestInlineObject = 90;

std::string scalar(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string oneLine(const Json& json) {
    if (!json.is_structured() || json.empty()) return scalar(json);
    std::string text;
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (!text.empty()) text += ", ";
        if (json.is_object()) text += scalar(item.key()) + ": ";
        text += oneLine(*item);
    }
    return json.is_object() ? "{ " + text + " }" : "[" + text + "]";
}

/// Lists of strings under these keys are pictures, and need a line a row.
bool isPicture(std::string_view key, const Json& json) {
    return (key == "tiles" || key == "map" || key == "squares" || key == "cells") && json.is_array() && !json.empty() &&
           json.front().is_string();
}

bool needsLines(std::string_view key, const Json& json, bool listed) {
    if (!json.is_structured() || json.empty()) return false;
    if (json.is_array()) return isPicture(key, json) || json.front().is_object();
    for (auto item = json.begin(); item != json.end(); ++item)
        if (needsLines(item.key(), *item, listed) || (!listed && item->is_object() && !item->empty())) return true;
    return !listed && oneLine(json).size() > kLongestInlineObject;
}

/// Git cannot merge changes to two lines that touch, so templates that fit on a line get one only between painted ones.
bool touchesAnotherShortOne(const Json& templates, const Json::const_iterator& item) {
    const auto isShort = [](const Json& one) {
        return one.is_object() && !one.contains("tiles") && !one.contains("cells");
    };
    return item->is_object() && !item->empty() &&
           ((item != templates.begin() && isShort(*std::prev(item))) ||
            (std::next(item) != templates.end() && isShort(*std::next(item))));
}

void write(std::string& out, const Json& json, const std::string& indent, bool ofTemplates = false) {
    const std::string inner = indent + "  ";
    out += json.is_object() ? '{' : '[';
    for (auto item = json.begin(); item != json.end(); ++item) {
        out += item == json.begin() ? "\n" : ",\n";
        out += inner;
        const std::string key = json.is_object() ? item.key() : "";
        if (json.is_object()) out += scalar(key) + ": ";
        if (needsLines(key, *item, json.is_array()) || (ofTemplates && touchesAnotherShortOne(json, item)))
            write(out, *item, inner, indent.empty() && key == "templates");
        else
            out += oneLine(*item);
    }
    out += '\n' + indent + (json.is_object() ? '}' : ']');
}

}  // namespace

std::string formatJson(const Json& json) {
    if (!json.is_structured()) return scalar(json) + '\n';
    std::string out;
    write(out, json, "");
    return out + '\n';
}

std::string excerpt(const Json& json) {
    std::string text = oneLine(json);
    size_t length = 40;
    if (text.size() <= length) return text;
    while (!startsCharacter(text[length])) --length;
    return text.substr(0, length) + "...";
}

}  // namespace oddfloor
