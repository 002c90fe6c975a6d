#pragma once

#include "core/base/names.h"

namespace oddfloor {

/// Says that a setting counts only while another setting of the same owner has one of some values.
struct Condition {
    /// The key of that other setting; empty if the setting always counts.
    std::string_view key{};
    /// As a file spells them. With none, the other setting must be left out.
    std::vector<std::string> values{};
    /// Whether a file may keep the setting meanwhile, as it may for a painter that is switched off.
    bool mayRest = false;
};

template <class Enum>
std::vector<std::string> anyOf(std::initializer_list<Enum> values) {
    return EnumSet<Enum>(values).names();
}

}  // namespace oddfloor
