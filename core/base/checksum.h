#pragma once

#include <optional>
#include <string>

// A line in an exported text that tells whether someone has edited it since.

namespace oddfloor {

/// Adds it as the second line, between the marks that open and close a comment.
std::string withChecksum(std::string text, std::string_view open, std::string_view close = {});

/// As the first key of an object that formatJson laid out.
std::string withChecksumKey(std::string json);

/// Whether the rest of the text is as it was; empty if it has no checksum. Its lines must end in \n alone.
std::optional<bool> matchesChecksum(std::string_view text);

}  // namespace oddfloor
