#include "core/project/schema.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/project/campaign_json.h"
#include "core/project/catalog.h"
#include "core/project/faction_json.h"
#include "core/project/flow_graph_json.h"
#include "core/project/hand_edits_json.h"
#include "core/project/key_json.h"
#include "core/project/kit_json.h"
#include "core/project/level_rules_json.h"
#include "core/project/pin_json.h"
#include "core/project/project_json.h"
#include "core/project/room_box_json.h"
#include "core/project/room_template_json.h"
#include "core/project/seam_pin_json.h"
#include "core/project/star_json.h"
#include "core/rules/project.h"

namespace oddfloor {
namespace {

Json listOf(Json item) {
    return {{"type", "array"}, {"items", std::move(item)}};
}

Json tupleOf(Json item, int length) {
    Json tuple = listOf(std::move(item));
    tuple["minItems"] = length;
    tuple["maxItems"] = length;
    return tuple;
}

Json valuesOf(const Field& field) {
    Json whole{{"type", "integer"}, {"minimum", field.least}, {"maximum", field.most}};
    Json name{{"type", "string"}, {"minLength", 1}, {"maxLength", kLongestName}};
    Json choice{{"enum", field.choices}};
    switch (field.type) {
        case FieldType::Integer:
            return whole;
        case FieldType::Count:
            return {{"anyOf", Json::array({whole, tupleOf(whole, 2)})}};
        case FieldType::Chance:
            return {{"type", "number"}, {"minimum", 0}, {"maximum", 1}};
        case FieldType::Height:
            return {{"type", "number"},
                    {"minimum", encodeValue(field, field.least)},
                    {"maximum", encodeValue(field, field.most)}};
        case FieldType::Size:
        case FieldType::Tile:
            return tupleOf(whole, 2);
        case FieldType::Choice:
            return choice;
        case FieldType::Choices:
            return listOf(choice);
        case FieldType::Text:
            return {{"type", "string"}};
        case FieldType::Name:
        case FieldType::Reference:
            return name;
        case FieldType::Flag:
            return {{"type", "boolean"}};
        case FieldType::Colour:
            return {{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}};
        case FieldType::Vector:
            return tupleOf(whole, 3);
        case FieldType::Decimals: {
            const Json number{{"type", "number"},
                              {"minimum", 1.0 * field.least / kDecimalsPerUnit},
                              {"maximum", 1.0 * field.most / kDecimalsPerUnit}};
            return {{"anyOf", Json::array({number, tupleOf(number, 3)})}};
        }
        case FieldType::Numbers:
            return {{"anyOf", Json::array({whole, listOf(whole)})}};
        case FieldType::Tiles:
            return listOf(tupleOf(whole, 2));
        case FieldType::Properties:
            return {{"type", "object"},
                    {"additionalProperties", {{"type", Json::array({"string", "number", "boolean"})}}}};
        case FieldType::Names:
        case FieldType::References:
            return listOf(name);
        case FieldType::NameOrNames:
            return {{"anyOf", Json::array({name, listOf(name)})}};
        case FieldType::Rows:
            return listOf({{"type", "string"}, {"maxLength", field.most}});
        case FieldType::List:
            return {{"type", "array"}};
        case FieldType::Changes:
        case FieldType::Entries:
            return {{"type", "object"}};
    }
    return {};
}

Json schemaOf(Fields table) {
    const Json closedObject{{"type", "object"}, {"additionalProperties", false}};
    Json schema = closedObject;
    for (const Field& field : table) {
        Json* node = &schema;
        for (const std::string& key : split(field.key, '.')) {
            if (node->is_null()) *node = closedObject;
            node = &(*node)["properties"][key];
        }
        *node = valuesOf(field);
        (*node)["description"] = field.help;
        if (!field.fallback.empty()) (*node)["default"] = Json::parse(field.fallback);
        if (field.required() && field.when.key.empty() && field.scope.variants.empty())
            schema["required"].push_back(field.key);
    }
    return schema;
}

}  // namespace

std::string projectSchema() {
    Json room = schemaOf(templateFields());
    room["properties"]["objects"]["items"] = schemaOf(objectFields());
    room["properties"]["slots"]["items"] = schemaOf(slotMarkFields());
    Json level = schemaOf(levelFields());
    Json& rooms = level["properties"]["rooms"];
    for (const std::string& kind : {kStartKind, kEndKind}) rooms["properties"][kind] = schemaOf(roomRuleFields(kind));
    rooms["additionalProperties"] = schemaOf(roomRuleFields({}));

    for (const auto& [key, fields] : {std::pair{"pins", pinFields()}, {"boxes", roomBoxFields()}}) {
        Json edited = schemaOf(fields);
        edited["properties"]["tiles"]["items"] = schemaOf(tileEditFields());
        for (const char* objects : {"added", "removed"})
            edited["properties"][objects]["items"] = schemaOf(pinnedObjectFields());
        level["properties"][key]["additionalProperties"] = std::move(edited);
    }
    Json seamPin = schemaOf(seamPinFields());
    seamPin["properties"]["objects"]["items"] = schemaOf(lapObjectFields());
    level["properties"]["seam_pins"]["additionalProperties"] = std::move(seamPin);
    level["properties"]["stars"]["additionalProperties"] = schemaOf(starFields());
    level["properties"]["keys"]["additionalProperties"] = schemaOf(keyFields());
    level["properties"]["graph"]["properties"]["nodes"]["additionalProperties"] = schemaOf(nodeFields());
    level["properties"]["graph"]["properties"]["links"]["items"] = schemaOf(linkFields());

    Json campaign = schemaOf(campaignFields());
    campaign["properties"]["stages"]["items"] = schemaOf(stageFields());
    Json kind = schemaOf(objectKindFields());
    kind["properties"]["boxes"]["items"] = schemaOf(boxFields());

    Json kit = schemaOf(kitFields());
    for (const KitList list : valuesOf<KitList>())
        kit["properties"][std::string(nameOf(list))]["items"] = schemaOf(kitRowFields(list));

    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "Oddfloor project"}};
    schema.update(schemaOf(projectFields()));
    schema["properties"]["templates"]["additionalProperties"] = std::move(room);
    schema["properties"]["levels"]["additionalProperties"] = std::move(level);
    schema["properties"]["objects"]["additionalProperties"] = std::move(kind);
    schema["properties"]["themes"]["additionalProperties"] = schemaOf(themeFields());
    schema["properties"]["factions"]["additionalProperties"] = schemaOf(factionFields());
    schema["properties"]["modifiers"]["additionalProperties"] = schemaOf(modifierFields());
    schema["properties"]["quests"]["additionalProperties"] = schemaOf(questFields());
    schema["properties"]["campaigns"]["additionalProperties"] = std::move(campaign);
    schema["properties"]["kits"]["additionalProperties"] = std::move(kit);
    return formatJson(schema);
}

}  // namespace oddfloor
