#pragma once

#include "core/base/problem.h"

namespace oddfloor {

struct Token {
    enum class Kind : uint8_t { Number, Name, Symbol, End };

    Kind kind;
    /// A name without its quotes. A symbol in one spelling: "and" for "&&" and "AND".
    std::string text;
    /// In characters, from 1.
    int column;
    double number = 0;
};

bool isPlainName(std::string_view name);
/// The last is an End.
Result<std::vector<Token>> tokenise(std::string_view filter);

}  // namespace oddfloor
