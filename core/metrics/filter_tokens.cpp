#include "core/metrics/filter_tokens.h"

#include <fmt/format.h>
#include <sstream>

#include "core/base/text.h"

namespace oddfloor {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

/// The longer first. Word processors and chat programs put in the last few.
constexpr std::array<Spelling, 24> kSymbols{
    {{"=<", "<="}, {"=>", ">="}, {"<=", "<="}, {">=", ">="}, {"==", "=="}, {"!=", "!="}, {"<>", "!="}, {"&&", "and"},
     {"||", "or"}, {"<", "<"},   {">", ">"},   {"=", "=="},  {"!", "not"}, {"(", "("},   {")", ")"},   {"+", "+"},
     {"-", "-"},   {"*", "*"},   {"/", "/"},   {"≤", "<="},  {"≥", ">="},  {"≠", "!="},  {"−", "-"},   {"\u00a0", ""}}};

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isOfName(char letter) {
    return isDigit(letter) || letter == '_' || letter == '.' || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z');
}

/// Each takes its token off the front of `rest`.
Result<Token> takeNumber(std::string_view& rest, int column) {
    Token token{Token::Kind::Number, {}, column};
    // libc++ 16, which a game may build with, has no from_chars for fractions.
    const size_t secondPoint = rest.find('.', std::min(rest.find('.'), rest.size()) + 1);
    token.text = rest.substr(0, std::min(rest.find_first_not_of("0123456789."), secondPoint));
    std::istringstream digits(token.text);
    digits.imbue(std::locale::classic());
    if (!(digits >> token.number))
        return failure("bad_filter", {.column = column}, "This is not a number.", "Write one like 150 or 0.25.");

    rest.remove_prefix(token.text.size());
    if (rest.size() > 1 && rest[0] == ',' && isDigit(rest[1]))
        return failure("bad_filter", {.column = column}, "A comma in a number could mean two things.",
                       "Write 0.5 with a point, and 1500 with nothing.");
    if (rest.starts_with('%')) {
        token.number /= 100;
        rest.remove_prefix(1);
    }
    return token;
}

Result<Token> takeQuoted(std::string_view& rest, int column) {
    Token token{Token::Kind::Name, {}, column};
    for (const char quote = rest.front(); rest.starts_with(quote);) {
        const size_t close = rest.find(quote, 1);
        if (close == std::string_view::npos)
            return failure("bad_filter", {.column = column}, "This quote is never closed.", "Add one after the name.");
        // Two in a row stand for one.
        token.text += rest.substr(token.text.empty() ? 1 : 0, close - (token.text.empty() ? 1 : 0));
        rest.remove_prefix(close + 1);
    }
    return token;
}

Result<Token> take(std::string_view& rest, int column) {
    if (isDigit(rest.front()) || rest.front() == '.') return takeNumber(rest, column);
    if (rest.front() == '"' || rest.front() == '\'') return takeQuoted(rest, column);
    const auto symbol = std::ranges::find_if(kSymbols, [&](Spelling one) { return rest.starts_with(one.first); });
    if (symbol != kSymbols.end()) {
        rest.remove_prefix(symbol->first.size());
        return Token{Token::Kind::Symbol, std::string(symbol->second), column};
    }
    const std::string word(rest.begin(), std::ranges::find_if_not(rest, isOfName));
    if (word.empty())
        return failure("bad_filter", {.column = column}, "This character means nothing in a filter.",
                       R"(Join conditions with "and" or "or", and put quotes round a name that has it.)");
    rest.remove_prefix(word.size());
    const std::string lower = lowerCase(word);
    const bool joins = lower == "and" || lower == "or" || lower == "not";
    return Token{joins ? Token::Kind::Symbol : Token::Kind::Name, joins ? lower : word, column};
}

}  // namespace

bool isPlainName(std::string_view name) {
    return std::ranges::all_of(name, isOfName);
}

Result<std::vector<Token>> tokenise(std::string_view filter) {
    std::vector<Token> tokens;
    for (std::string_view rest = filter;;) {
        rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n"), rest.size()));
        const int column = characterCount(filter.substr(0, filter.size() - rest.size())) + 1;
        if (rest.empty()) {
            tokens.push_back({Token::Kind::End, {}, column});
            return tokens;
        }
        Result<Token> token = take(rest, column);
        if (!token) return tl::unexpected(token.error());
        if (token->kind != Token::Kind::Symbol || !token->text.empty()) tokens.push_back(std::move(*token));
    }
}

}  // namespace oddfloor
