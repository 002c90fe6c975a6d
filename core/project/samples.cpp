#include "core/project/samples.h"

#include <fmt/format.h>

#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/base/text.h"

namespace oddfloor {
namespace {

/// Empty for a resource that is not a sample.
std::string sampleNameOf(const Resource& resource) {
    return resource.path.starts_with("samples/") ? toUtf8(pathFromUtf8(resource.path).stem()) : "";
}

}  // namespace

std::vector<std::string> sampleNames() {
    std::vector<std::string> names;
    for (const Resource& resource : builtInResources())
        if (std::string name = sampleNameOf(resource); !name.empty()) names.push_back(std::move(name));
    return names;
}

Result<std::string> sampleText(std::string_view name) {
    for (const Resource& resource : builtInResources())
        if (!name.empty() && sampleNameOf(resource) == lowerCase(name)) return std::string(resource.bytes);
    return failure("unknown_name", {}, fmt::format("There is no sample \"{}\".", name),
                   fmt::format("The samples are: {}.", joined(sampleNames())));
}

}  // namespace oddfloor
