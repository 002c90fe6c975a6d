#pragma once

#include "core/metrics/metrics.h"
#include "core/metrics/seed_report.h"

namespace oddfloor {

/// Quoted where it must be, and with an apostrophe in front if a spreadsheet would take it for a formula.
std::string csvText(std::string_view text);
std::string csvHeader(const Metrics& metrics);
std::string csvRow(const SeedReport& report, const Metrics& metrics);

}  // namespace oddfloor
