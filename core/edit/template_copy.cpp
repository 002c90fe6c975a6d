#include "core/edit/template_copy.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/edit/library.h"
#include "core/project/references.h"
#include "core/rules/project.h"

namespace oddfloor {

std::vector<std::string> copyTemplates(Json& document, const Json& other, const std::vector<std::string>& names) {
    Json chosen;
    for (const std::string& name : names) setAt(chosen, templatePath(name), *find(other, templatePath(name)));

    for (const Referent referent : {Referent::ObjectKind, Referent::Theme}) {
        forEachReference(chosen, referent, [&](const Json& used) {
            if (!used.is_string() || !isUnusedName(document, referent, used)) return;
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
