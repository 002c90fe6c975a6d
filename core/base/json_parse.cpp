#include <fmt/format.h>
#include <set>
#include <sstream>

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"

namespace oddfloor {
namespace {

constexpr size_t kDeepestNesting = 64;
constexpr size_t kMostKeysPerObject = 10'000;
constexpr size_t kMostValues = 3'000'000;
/// Short rows are padded, so a few bytes can stand for a large grid.
constexpr size_t kMostPaintedCells = size_t{32} << 20;

Place placeAt(std::string_view text, size_t bytesRead) {
    const std::string_view before = text.substr(0, bytesRead > 0 ? bytesRead - 1 : 0);
    return {.line = static_cast<int>(std::ranges::count(before, '\n')) + 1,
            .column = characterCount(before.substr(before.rfind('\n') + 1)) + 1};
}

/// The library's own sentence, without its error code, position and echo of the input.
std::string reasonIn(std::string_view what) {
    for (const std::string_view lead : {" - ", "] "})
        if (const size_t start = what.find(lead); start != std::string_view::npos) {
            what.remove_prefix(start + lead.size());
            break;
        }
    return std::string(what.substr(0, what.find("; last read")));
}

Problem syntaxError(std::string_view text, size_t bytesRead, std::string_view what) {
    constexpr std::string_view kBlank = " \t\r\n";
    if (text.find_first_not_of(kBlank) == std::string_view::npos)
        return error("empty_file", {.line = 1}, "The file is empty.",
                     "Restore it from a backup, or start a new project.");
    const size_t at = std::min(bytesRead > 0 ? bytesRead - 1 : 0, text.size());
    const std::string_view rest = text.substr(at);
    const size_t previous = text.substr(0, at).find_last_not_of(kBlank);
    if (rest.starts_with("<<<<<<<") || rest.starts_with("=======") || rest.starts_with(">>>>>>>"))
        return error("merge_conflict", placeAt(text, bytesRead), "The file holds a merge conflict marker.",
                     "Finish the merge first.");
    if ((rest.starts_with('}') || rest.starts_with(']')) && previous != std::string_view::npos && text[previous] == ',')
        return error("bad_json", placeAt(text, previous + 1), "This comma has nothing after it.", "Remove the comma.");
    if (rest.starts_with("//") || rest.starts_with("/*"))
        return error("bad_json", placeAt(text, bytesRead), "JSON has no comments.", "Remove the comment.");
    return error("bad_json", placeAt(text, bytesRead), fmt::format("This is not valid JSON: {}.", reasonIn(what)),
                 "Check the commas, straight quotes and brackets up to here, and that the file is saved as UTF-8.");
}

/// Reads the text once without building anything, and stops at the first fault.
class JsonChecker : public nlohmann::json_sax<Json> {
public:
    explicit JsonChecker(std::string_view text) : text_(text), stream_(std::string(text)) {}

    std::optional<Problem> run() {
        Json::sax_parse(stream_, this);
        return fault_;
    }

    bool null() override { return count(); }
    bool boolean(bool /*value*/) override { return count(); }
    bool number_integer(number_integer_t /*value*/) override { return count(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(); }
    bool string(string_t& value) override {
        ++rows_;
        widest_ = std::max(widest_, value.size());
        return count();
    }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(size_t /*size*/) override { return open(); }
    bool start_array(size_t /*size*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override {
        painted_ += rows_ * widest_;
        return painted_ <= kMostPaintedCells
                   ? close()
                   : stop("past_limit", fmt::format("More than {} tiles and cells are painted.", kMostPaintedCells),
                          "Split the project.");
    }

    bool key(string_t& name) override {
        if (!keys_.back().insert(name).second)
            return stop("duplicate_key", fmt::format("The key {} appears twice.", excerpt(name)),
                        "Remove or rename one of the two.");
        return keys_.back().size() <= kMostKeysPerObject ||
               stop("past_limit", fmt::format("This object has more than {} keys.", kMostKeysPerObject),
                    "Split the project.");
    }

    bool parse_error(size_t position, const std::string& /*token*/, const Json::exception& fault) override {
        fault_ = syntaxError(text_, position, fault.what());
        return false;
    }

private:
    bool count() {
        return ++values_ <= kMostValues ||
               stop("past_limit", fmt::format("The file has more than {} values.", kMostValues), "Split it.");
    }

    bool open() {
        keys_.emplace_back();
        rows_ = widest_ = 0;
        return keys_.size() <= kDeepestNesting
                   ? count()
                   : stop("past_limit", fmt::format("Brackets nest more than {} deep.", kDeepestNesting),
                          "Remove the extra brackets.");
    }

    bool close() {
        keys_.pop_back();
        rows_ = widest_ = 0;
        return true;
    }

    bool stop(ProblemCode code, std::string message, std::string remedy) {
        const Place place{.line = placeAt(text_, static_cast<size_t>(stream_.tellg())).line};
        fault_ = error(code, place, std::move(message), std::move(remedy));
        return false;
    }

    std::string_view text_;
    std::istringstream stream_;
    std::vector<std::set<std::string>> keys_;
    size_t values_ = 0;
    /// The strings since the last bracket, and the area of all lists of strings.
    size_t rows_ = 0;
    size_t widest_ = 0;
    size_t painted_ = 0;
    std::optional<Problem> fault_;
};

}  // namespace

Result<void> checkJson(std::string_view text) {
    if (text.size() > kLargestFileBytes)
        return failure("past_limit", {}, fmt::format("It is larger than {} MB.", kLargestFileBytes >> 20), "Split it.");
    if (auto fault = JsonChecker(text).run()) return tl::unexpected(std::move(*fault));
    return {};
}

Result<Json> parseJson(std::string_view text) {
    return checkJson(text).map([&] { return Json::parse(text); });
}

}  // namespace oddfloor
