#include "core/metrics/csv.h"

#include <fmt/format.h>

namespace oddfloor {

std::string csvText(std::string_view text) {
    std::string cell = text.find_first_of("=+-@\t\r") == 0 ? "'" : "";
    for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
    // Some spreadsheets split at semicolons.
    return cell.find_first_of(",;\"\t\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

std::string csvHeader(const Metrics& metrics) {
    std::string header = "seed,status,hash,";
    for (const Metric& metric : metrics.all()) header += csvText(metric.name) + ',';
    return header + "problem\n";
}

std::string csvRow(const SeedReport& report, const Metrics& metrics) {
    if (report.failure)
        return fmt::format("{},failed,,{}{}\n", report.seed, std::string(metrics.all().size(), ','),
                           csvText(report.failure->message));
    std::string row = fmt::format("{},ok,{},", report.seed, report.hash);
    for (size_t i = 0; i < report.values.size(); ++i) row += metrics.all()[i].text(report.values[i]) + ',';
    return row + '\n';
}

}  // namespace oddfloor
