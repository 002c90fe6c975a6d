#include "core/generate/methods/flow/casting.h"

#include <algorithm>
#include <fmt/format.h>
#include <numeric>

#include "core/base/text.h"
#include "core/generate/layout/template_tally.h"
#include "core/generate/methods/flow/play_checks.h"

namespace oddfloor {
namespace {

using Choices = std::vector<const TemplateOptions*>;

/// By weight. Of templates that weigh the same, it avoids those that a neighbour has drawn.
const TemplateOptions* drawTemplate(Choices choices, const Choices& ofNeighbours, StreamKey key) {
    const auto drawFrom = [](const Choices& some, StreamKey own) {
        std::vector<int> weights(some.size());
        std::ranges::transform(some, weights.begin(),
                               [](const TemplateOptions* one) { return std::max(one->room->weight, 1); });
        return some[Random(own).weighted(weights)];
    };
    const int weight = drawFrom(choices, key / "weight")->room->weight;
    std::erase_if(choices, [&](const TemplateOptions* one) { return one->room->weight != weight; });
    Choices fresh = choices;
    std::erase_if(fresh, [&](const TemplateOptions* one) { return std::ranges::count(ofNeighbours, one) > 0; });
    return drawFrom(fresh.empty() ? choices : fresh, key);
}

std::vector<std::string_view> sharedTypes(const TemplateOptions& one, const TemplateOptions& other) {
    std::vector<std::string_view> types;
    for (const auto& [type, count] : one.types)
        if (other.types.contains(type)) types.push_back(type);
    return types;
}

class Caster {
public:
    Caster(const PreparedFlow& flow, const LevelRules& rules, StreamKey key)
        : flow_(flow),
          rules_(rules),
          key_(key),
          linksOf_(flow.choices.size()),
          cast_{Choices(flow.choices.size()), std::vector<std::string_view>(flow.links.size())} {
        for (int link = 0; link < std::ssize(flow.links); ++link)
            for (const int node : {flow.links[link].from, flow.links[link].to}) linksOf_[node].push_back(link);
    }

    Result<Cast> draw() && {
        std::vector<int> nodes(flow_.choices.size());
        std::iota(nodes.begin(), nodes.end(), 0);
        const auto isLimited = [](const Choices& choices) {
            return std::ranges::any_of(choices, [](const TemplateOptions* one) { return one->room->most.has_value(); });
        };
        // Any node may get a template that is limited, but those with fewest to choose from draw first.
        if (std::ranges::any_of(flow_.choices, isLimited)) {
            Random(key_ / "order").shuffle(nodes);
            std::ranges::stable_sort(nodes, {}, [&](int node) { return flow_.choices[node].size(); });
        }
        for (const int node : nodes)
            if (const Result<void> drawn = drawFor(node); !drawn) return tl::unexpected(drawn.error());
        drawTypes();
        for (const int node : nodes)
            if (const Result<void> enough = checkTypes(node); !enough) return tl::unexpected(enough.error());
        return std::move(cast_);
    }

private:
    /// Whether each neighbour has a slot of a type that the template has, and each that it requires has a neighbour.
    bool meetsNeighbours(int node, const TemplateOptions& own) const {
        std::set<std::string_view> met;
        int plainLinks = 0;
        for (const int link : linksOf_[node]) {
            const int other = flow_.links[link].otherEnd(node);
            bool meets = false;
            bool mayBeTyped = false;
            for (const TemplateOptions* theirs :
                 cast_.templates[other] ? std::span(&cast_.templates[other], 1) : std::span(flow_.choices[other])) {
                if (own.room->drawing.marks.empty() && theirs->types.contains("")) {
                    meets = true;
                    break;
                }
                for (const std::string_view type : sharedTypes(own, *theirs)) {
                    met.insert(type);
                    meets = true;
                    mayBeTyped = mayBeTyped || !type.empty();
                }
            }
            if (!meets || (!mayBeTyped && ++plainLinks > own.plainDoors())) return false;
        }
        return std::ranges::all_of(own.room->drawing.marks,
                                   [&](const SlotMark& mark) { return !mark.mustOpen() || met.contains(mark.type); });
    }

    Result<void> drawFor(int node) {
        const std::string& id = flow_.idOf(node);
        Choices choices = flow_.choices[node];
        std::erase_if(choices, [&](const TemplateOptions* one) { return !tally_.allows(*one->room); });
        if (choices.empty())
            return failure(
                "template_limit", {pathOfNode(rules_, id)},
                fmt::format("The level already has as many as it may of each template that suits node {}.", id),
                "Raise \"most\" of one, or add a template.");
        std::erase_if(choices, [&](const TemplateOptions* one) { return !meetsNeighbours(node, *one); });
        if (choices.empty())
            return failure(
                "slots_differ", {pathOfNode(rules_, id)},
                fmt::format("No template for node {} has door slots of the types that its neighbours have.", id),
                "Give the rooms at both ends of each link a slot of one type.");

        Choices ofNeighbours;
        for (const int link : linksOf_[node]) ofNeighbours.push_back(cast_.templates[flow_.links[link].otherEnd(node)]);
        cast_.templates[node] = drawTemplate(std::move(choices), ofNeighbours, key_ / "template" / id);
        tally_.add(*cast_.templates[node]->room);
        return {};
    }

    /// How much the room at that end wants the link to be of the type: not at all once those slots are taken.
    int wishFor(int node, int link, std::string_view type) const {
        const Drawing& drawing = cast_.templates[node]->room->drawing;
        if (drawing.marks.empty()) return 0;
        const auto wayIn = std::ranges::find_if(drawing.marks, &SlotMark::wayIn);
        if (wayIn != drawing.marks.end() && flow_.waysIn[node] == link) return wayIn->type == type ? 8 : -8;
        // The link of the way in has a slot of its own.
        const int entry = wayIn == drawing.marks.end() ? -1 : flow_.waysIn[node];
        const auto taken = std::ranges::count_if(
            linksOf_[node], [&](int other) { return other < link && other != entry && cast_.types[other] == type; });
        const auto countOf = [&](bool isRequired) {
            return std::ranges::count_if(drawing.marks, [&](const SlotMark& mark) {
                return mark.type == type && (entry < 0 || !mark.wayIn) && (!isRequired || mark.mustOpen());
            });
        };
        if (taken < countOf(true)) return 4;
        if (type.empty()) return std::ssize(linksOf_[node]) > cast_.templates[node]->plainDoors() ? -4 : 0;
        return taken < countOf(false) ? 0 : -8;
    }

    void drawTypes() {
        Random random(key_ / "types");
        for (int link = 0; link < std::ssize(flow_.links); ++link) {
            const Edge ends = flow_.links[link];
            int best = INT_MIN;
            for (const std::string_view type : sharedTypes(*cast_.templates[ends.from], *cast_.templates[ends.to]))
                if (const int wish = wishFor(ends.from, link, type) + wishFor(ends.to, link, type) + random.below(4);
                    wish > best)
                    std::tie(best, cast_.types[link]) = std::pair{wish, type};
        }
    }

    Result<void> checkTypes(int node) const {
        const TemplateOptions& own = *cast_.templates[node];
        for (const auto& [type, most] : own.types) {
            const auto isOfType = [&, wanted = std::string_view(type)](int link) {
                return cast_.types[link] == wanted;
            };
            if (const auto links = std::ranges::count_if(linksOf_[node], isOfType); links > most)
                return failure("slots_differ", {pathOfNode(rules_, flow_.idOf(node))},
                               fmt::format("Node {} has {} to slots of {}, and template {} has {} of those.",
                                           flow_.idOf(node), counted(links, "link"),
                                           type.empty() ? "no type" : "type " + type, own.room->name, most),
                               "Give the rooms at both ends of each link a slot of one type.");
        }
        return {};
    }

    const PreparedFlow& flow_;
    const LevelRules& rules_;
    StreamKey key_;
    std::vector<std::vector<int>> linksOf_;
    TemplateTally tally_;
    Cast cast_;
};

}  // namespace

PartCast Cast::of(const FlowPart& part, const PreparedFlow& flow, const LevelRules& rules) const {
    PartCast own{{}, {}, {}, std::vector(part.nodes.size(), -1)};
    std::vector<int> degrees(part.nodes.size());
    for (int place = 0; const int link : part.links) {
        own.types.push_back(types[link]);
        own.touches.push_back(rules.flowSpacing == 0 &&
                              std::max(flow.links[link].from, flow.links[link].to) < std::ssize(flow.graph.nodes));
        for (const int end : {part.edges[place].from, part.edges[place].to}) {
            ++degrees[end];
            if (flow.waysIn[part.nodes[end]] == link) own.waysIn[end] = place;
        }
        ++place;
    }
    for (size_t place = 0; const int node : part.nodes) own.options.push_back(templates[node]->with(degrees[place++]));
    return own;
}

Result<Cast> drawCast(const PreparedFlow& flow, const LevelRules& rules, StreamKey key) {
    return Caster(flow, rules, key).draw();
}

}  // namespace oddfloor
