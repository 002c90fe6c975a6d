#include "core/edit/template_copy.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/edit/library.h"
#include "core/project/project_json.h"
#include "core/project/references.h"
#include "core/rules/project.h"

namespace oddfloor {

std::vector<std::string> copyTemplates(Json& document, const Json& other, const std::vector<std::string>& names) {
    Json chosen;
    for (const std::string& name : names) setAt(chosen, templatePath(name), *find(other, templatePath(name)));
    const Project here = readProject(document);
    for (const Referent referent : {Referent::ObjectKind, Referent::Theme}) {
        const std::vector<std::string> known = here.namesOf(referent);
        forEachReference(chosen, referent, [&](const Json& used) {
            if (!used.is_string() || std::ranges::count(known, used.get<std::string>()) > 0) return;
            const JsonPath path{libraryKey(referent), used};
            if (const Json* entry = find(other, path)) setAt(document, path, *entry);
        });
    }
    std::vector<std::string> copies;
    for (const std::string& name : names) {
        copies.push_back(freeName(keysAt(document, {"templates"}), name));
        setAt(document, templatePath(copies.back()), *find(chosen, templatePath(name)));
    }
    respell(document);
    return copies;
}

}  // namespace oddfloor
