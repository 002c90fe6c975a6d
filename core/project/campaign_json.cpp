#include "core/project/campaign_json.h"

#include <fmt/format.h>

#include "core/base/json.h"
#include "core/project/field_table.h"
#include "core/project/modifying.h"

namespace oddfloor {
namespace {

const FieldTable<Modifier>& modifierTable() {
    static const auto table = [] {
        FieldTable<Modifier> t;
        t.add(&Modifier::set, {.key = "set",
                               .label = "Set",
                               .type = FieldType::Changes,
                               .fallback = "{}",
                               .help = "New values, by the paths that --set takes. A * in place of a kind of room "
                                       "stands for each that is asked for."});
        t.add(&Modifier::add,
              {.key = "add",
               .label = "Add",
               .type = FieldType::Changes,
               .fallback = "{}",
               .help = "Numbers to add to rules, after those are set. To a list, such as quests, it adds a name."});
        t.add(&Modifier::multiply, {.key = "multiply",
                                    .label = "Multiply",
                                    .type = FieldType::Changes,
                                    .fallback = "{}",
                                    .help = "Factors, applied last. Sums and products stop at the limits of the rule, "
                                            "and are rounded once, after the last modifier."});
        t.add(&Modifier::properties, {.key = "properties",
                                      .label = "Properties",
                                      .type = FieldType::Properties,
                                      .fallback = "{}",
                                      .help = "Buffs, debuffs and the like, handed on to the game with the level."});
        return t;
    }();
    return table;
}

const FieldTable<Quest>& questTable() {
    static const auto table = [] {
        FieldTable<Quest> t;
        t.add(&Quest::rooms,
              {.key = "rooms",
               .label = "Rooms",
               .type = FieldType::Names,
               .most = 100,
               .fallback = R"(["end"])",
               .help = "Where each objective lies, in order: the id of a room or a node, or a kind of room."});
        t.add(&Quest::properties, {.key = "properties",
                                   .label = "Properties",
                                   .type = FieldType::Properties,
                                   .fallback = "{}",
                                   .help = "Handed on to the game, on the marker of each of its objectives."});
        return t;
    }();
    return table;
}

const FieldTable<CampaignStage>& stageTable() {
    static const auto table = [] {
        FieldTable<CampaignStage> t;
        t.add(&CampaignStage::level, {.key = "level",
                                      .label = "Level",
                                      .type = FieldType::Reference,
                                      .refersTo = Referent::Level,
                                      .help = "Whose rules it is generated from."});
        t.add(&CampaignStage::repeat, {.key = "repeat",
                                       .label = "Times",
                                       .least = 1,
                                       .most = kMostCampaignLevels,
                                       .fallback = "1",
                                       .help = "How many levels in a row it gives."});
        t.add(&CampaignStage::difficulty, {.key = "difficulty",
                                           .label = "Difficulty",
                                           .least = 1,
                                           .most = 5,
                                           .whenAbsent = "as the level",
                                           .help = "It is set before the modifiers apply."});
        t.add(&CampaignStage::modifiers, {.key = "modifiers",
                                          .label = "Modifiers",
                                          .type = FieldType::References,
                                          .most = 100,
                                          .refersTo = Referent::Modifier,
                                          .fallback = "[]",
                                          .help = "Applied in order, after the level's own."});
        return t;
    }();
    return table;
}

const FieldTable<Campaign>& campaignTable() {
    static const auto table = [] {
        FieldTable<Campaign> t;
        t.add(&Campaign::seed, {.key = "seed",
                                .label = "Seed",
                                .most = UINT32_MAX,
                                .fallback = "1",
                                .help = "The seed of each of its levels follows from this."});
        t.add(&Campaign::fixedSeed,
              {.key = "fixed_seed",
               .label = "Fixed seed",
               .type = FieldType::Flag,
               .fallback = "false",
               .help = "It is a challenge, the same for everyone, so no other seed may be asked for."});
        t.add(&Campaign::sameSeed,
              {.key = "same_seed",
               .label = "Same seed",
               .type = FieldType::Flag,
               .fallback = "false",
               .help = "Every level has the campaign's own seed, as the laps of a figure eight must."});
        t.add(&Campaign::stack, {.key = "stack",
                                 .label = "Stack",
                                 .type = FieldType::Flag,
                                 .fallback = "false",
                                 .help = "Each level also has the modifiers of all levels before it."});
        t.add(&Campaign::properties, {.key = "properties",
                                      .label = "Properties",
                                      .type = FieldType::Properties,
                                      .fallback = "{}",
                                      .help = "A loadout and the like, handed on to the game in the index."});
        t.add({.key = "stages",
               .label = "Stages",
               .type = FieldType::List,
               .fallback = "[]",
               .help = "Its levels, in the order in which they are played."});
        return t;
    }();
    return table;
}

}  // namespace

Fields modifierFields() {
    return modifierTable().fields();
}

Fields questFields() {
    return questTable().fields();
}

Fields campaignFields() {
    return campaignTable().fields();
}

Fields stageFields() {
    return stageTable().fields();
}

Modifier readModifier(const std::string& name, const Json& json, Problems& problems) {
    Modifier modifier = modifierTable().read(json, JsonPath{"modifiers"} / name, problems);
    modifier.name = name;
    append(problems, checkModifier(modifier));
    return modifier;
}

Quest readQuest(const std::string& name, const Json& json, Problems& problems) {
    Quest quest = questTable().read(json, JsonPath{"quests"} / name, problems);
    quest.name = name;
    return quest;
}

Campaign readCampaign(const std::string& name, const Json& json, Problems& problems) {
    Campaign campaign = campaignTable().read(json, campaignPath(name), problems);
    campaign.name = name;
    campaign.stages = stageTable().readList(json, campaignPath(name), "stages", problems);
    int64_t levels = 0;
    for (const CampaignStage& stage : campaign.stages) levels += stage.repeat;
    if (levels > kMostCampaignLevels)
        problems.push_back(error(
            "past_limit", {campaignPath(name) / "stages"},
            fmt::format("The campaign has {} levels, and may have {}.", levels, kMostCampaignLevels), "Repeat fewer."));
    return campaign;
}

}  // namespace oddfloor
