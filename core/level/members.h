#pragma once

#include <functional>
#include <tuple>

#include "core/level/level.h"

// Lists the members of each part of a level once, for writing, reading and hashing. A member at its default value is
// left out of all three, so adding one changes neither stored levels nor their hashes.
namespace oddfloor {

/// `Pointer` is a pointer to member, or a function from the record to a reference into it.
template <class Pointer>
struct Member {
    std::string_view key;
    Pointer pointer;
};
template <class Pointer>
Member(const char*, Pointer) -> Member<Pointer>;

/// A level of one storey is written with that storey's members as its own.
template <class T>
struct OfOnlyStorey {
    T Storey::*pointer;

    T& operator()(Level& level) const { return level.storeys.front().*pointer; }
    const T& operator()(const Level& level) const {
        static const T blank;
        return level.storeys.size() == 1 ? level.storeys.front().*pointer : blank;
    }
};
template <class T>
OfOnlyStorey(T Storey::*) -> OfOnlyStorey<T>;

/// A door or a portal is written with the members of its latch as its own.
template <class T>
struct OfLatch {
    T Latch::*pointer;

    auto& operator()(auto& owner) const { return owner.latch.*pointer; }
};
template <class T>
OfLatch(T Latch::*) -> OfLatch<T>;

struct SeveralStoreys {
    std::vector<Storey>& operator()(Level& level) const { return level.storeys; }
    const std::vector<Storey>& operator()(const Level& level) const {
        static const std::vector<Storey> none;
        return level.storeys.size() == 1 ? none : level.storeys;
    }
};

template <class T>
inline constexpr auto kMembers = nullptr;

template <class T>
concept Record = !std::is_null_pointer_v<std::remove_cv_t<decltype(kMembers<T>)>>;

/// Calls `visit(key, value)` for each member.
template <class T, class Visit>
void forEachMember(T& record, Visit visit) {
    std::apply([&](auto... member) { (visit(member.key, std::invoke(member.pointer, record)), ...); }, kMembers<T>);
}

/// Calls `visit(key, value)` for each member that is not at its default.
template <class T, class Visit>
void forEachSetMember(const T& record, Visit visit) {
    static const T blank;
    const auto visitIfSet = [&](auto member) {
        if (const auto& value = std::invoke(member.pointer, record); value != std::invoke(member.pointer, blank))
            visit(member.key, value);
    };
    std::apply([&](auto... member) { (visitIfSet(member), ...); }, kMembers<T>);
}

template <>
inline constexpr auto kMembers<Look> =
    std::tuple{Member{"plain", &Look::plain}, Member{"space", &Look::space}, Member{"time", &Look::time}};
template <>
inline constexpr auto kMembers<Signs> =
    std::tuple{Member{"stars", &Signs::stars}, Member{"grid", &Signs::grid}, Member{"grid_colour", &Signs::gridColour},
               Member{"portal_frame", &Signs::portalFrame}};

template <>
inline constexpr auto kMembers<Theme> =
    std::tuple{Member{"flooring", &Theme::flooring}, Member{"windows", &Theme::windows},
               Member{"lights", &Theme::lights}, Member{"looks", &Theme::looks}, Member{"signs", &Theme::signs}};
template <>
inline constexpr auto kMembers<Box> =
    std::tuple{Member{"at", &Box::at}, Member{"size", &Box::size}, Member{"material", &Box::material}};
template <>
inline constexpr auto kMembers<ObjectKind> =
    std::tuple{Member{"footprint", &ObjectKind::footprint},   Member{"role", &ObjectKind::role},
               Member{"solid", &ObjectKind::solid},           Member{"overhead", &ObjectKind::overhead},
               Member{"colour", &ObjectKind::colour},         Member{"boxes", &ObjectKind::boxes},
               Member{"properties", &ObjectKind::properties}, Member{"mount", &ObjectKind::mount},
               Member{"goes_with", &ObjectKind::goesWith},    Member{"bare", &ObjectKind::bare}};
template <>
inline constexpr auto kMembers<Catalog> =
    std::tuple{Member{"objects", &Catalog::objects}, Member{"themes", &Catalog::themes}};
template <>
inline constexpr auto kMembers<Room> =
    std::tuple{Member{"id", &Room::id},       Member{"kind", &Room::kind},      Member{"template", &Room::templateName},
               Member{"theme", &Room::theme}, Member{"turn", &Room::transform}, Member{"height", &Room::height},
               Member{"sky", &Room::sky},     Member{"role", &Room::role},      Member{"well", &Room::well},
               Member{"thin", &Room::thin},   Member{"plan", &Room::tiles}};
template <>
inline constexpr auto kMembers<Corridor> =
    std::tuple{Member{"cell", &Corridor::cell}, Member{"open", &Corridor::open}, Member{"pillars", &Corridor::pillars},
               Member{"tag", &Corridor::tag}};
template <>
inline constexpr auto kMembers<Door> = std::tuple{Member{"room", &Door::room},
                                                  Member{"to", &Door::to},
                                                  Member{"tiles", &Door::tiles},
                                                  Member{"facing", &Door::facing},
                                                  Member{"porch", &Door::porch},
                                                  Member{"lock", OfLatch{&Latch::locks}},
                                                  Member{"opens_from", OfLatch{&Latch::opensFrom}},
                                                  Member{"one_way", OfLatch{&Latch::oneWay}},
                                                  Member{"secret", OfLatch{&Latch::secret}},
                                                  Member{"thin", &Door::thin}};
template <>
inline constexpr auto kMembers<Surface> = std::tuple{
    Member{"floor", &Surface::floor},   Member{"ceiling", &Surface::ceiling},     Member{"rise", &Surface::rise},
    Member{"uphill", &Surface::uphill}, Member{"stairwell", &Surface::stairwell}, Member{"shut", &Surface::shut}};
template <>
inline constexpr auto kMembers<Stack> = std::tuple{Member{"tile", &Stack::tile}, Member{"surfaces", &Stack::surfaces}};
template <>
inline constexpr auto kMembers<ThinWall> = std::tuple{
    Member{"tile", &ThinWall::tile}, Member{"side", &ThinWall::side},       Member{"bottom", &ThinWall::bottom},
    Member{"top", &ThinWall::top},   Member{"railing", &ThinWall::railing}, Member{"screen", &ThinWall::screen}};
template <>
inline constexpr auto kMembers<Spot> = std::tuple{Member{"tile", &Spot::tile}, Member{"layer", &Spot::layer}};
template <>
inline constexpr auto kMembers<Object> =
    std::tuple{Member{"id", &Object::id}, Member{"kind", &Object::kind},     Member{"room", &Object::room},
               Member{"at", &Object::at}, Member{"facing", &Object::facing}, Member{"laps", &Object::laps}};
template <>
inline constexpr auto kMembers<Marker> =
    std::tuple{Member{"id", &Marker::id}, Member{"kind", &Marker::kind},     Member{"room", &Marker::room},
               Member{"at", &Marker::at}, Member{"facing", &Marker::facing}, Member{"properties", &Marker::properties}};
template <>
inline constexpr auto kMembers<Patrol> =
    std::tuple{Member{"guard", &Patrol::guard}, Member{"waypoints", &Patrol::waypoints}};

template <>
inline constexpr auto kMembers<PortalEnd> =
    std::tuple{Member{"storey", &PortalEnd::storey}, Member{"tiles", &PortalEnd::tiles},
               Member{"heading", &PortalEnd::heading}, Member{"recess", &PortalEnd::recess}};

template <>
inline constexpr auto kMembers<Portal> = std::tuple{Member{"red", &Portal::red},
                                                    Member{"blue", &Portal::blue},
                                                    Member{"doorway", &Portal::doorway},
                                                    Member{"lock", OfLatch{&Latch::locks}},
                                                    Member{"opens_from", OfLatch{&Latch::opensFrom}},
                                                    Member{"one_way", OfLatch{&Latch::oneWay}},
                                                    Member{"secret", OfLatch{&Latch::secret}}};

template <>
inline constexpr auto kMembers<Seam> = std::tuple{Member{"id", &Seam::id},
                                                  Member{"kind", &Seam::kind},
                                                  Member{"path", &Seam::path},
                                                  Member{"laps", &Seam::laps},
                                                  Member{"illusion", &Seam::illusion},
                                                  Member{"width", &Seam::width},
                                                  Member{"portals", &Seam::portals},
                                                  Member{"annex", &Seam::annex},
                                                  Member{"theme", &Seam::theme},
                                                  Member{"disguised", &Seam::disguised},
                                                  Member{"turn_back_on", &Seam::turnBackOn},
                                                  Member{"corners", &Seam::corners}};
template <>
inline constexpr auto kMembers<Storey> =
    std::tuple{Member{"elevation", &Storey::elevation}, Member{"rooms", &Storey::rooms},
               Member{"corridors", &Storey::corridors}, Member{"doors", &Storey::doors},
               Member{"stacks", &Storey::stacks},       Member{"walls", &Storey::walls},
               Member{"objects", &Storey::objects},     Member{"markers", &Storey::markers},
               Member{"seams", &Storey::seams},         Member{"anomalies", &Storey::anomalies}};

template <>
inline constexpr auto kMembers<Connector> =
    std::tuple{Member{"shaft", &Connector::shaft}, Member{"kind", &Connector::kind}, Member{"tiles", &Connector::tiles},
               Member{"facing", &Connector::facing}, Member{"from", &Connector::from}};

template <>
inline constexpr auto kMembers<GraphNode> = std::tuple{Member{"id", &GraphNode::id},
                                                       Member{"kind", &GraphNode::kind},
                                                       Member{"template", &GraphNode::templateName},
                                                       Member{"keys", &GraphNode::keys},
                                                       Member{"switches", &GraphNode::switches},
                                                       Member{"storey", &GraphNode::storey}};
template <>
inline constexpr auto kMembers<GraphLink> = std::tuple{Member{"from", &GraphLink::from},
                                                       Member{"to", &GraphLink::to},
                                                       Member{"locks", &GraphLink::locks},
                                                       Member{"one_way", &GraphLink::oneWay},
                                                       Member{"opens_from", &GraphLink::opensFrom},
                                                       Member{"secret", &GraphLink::secret},
                                                       Member{"lift", &GraphLink::lift},
                                                       Member{"portal", &GraphLink::portal}};
template <>
inline constexpr auto kMembers<FlowGraph> =
    std::tuple{Member{"nodes", &FlowGraph::nodes}, Member{"links", &FlowGraph::links}};
template <>
inline constexpr auto kMembers<Level> = std::tuple{Member{"name", &Level::name},
                                                   Member{"seed", &Level::seed},
                                                   Member{"size", &Level::size},
                                                   Member{"corridor_height", &Level::corridorHeight},
                                                   Member{"door_height", &Level::doorHeight},
                                                   Member{"corridor_theme", &Level::corridorTheme},
                                                   Member{"properties", &Level::properties},
                                                   Member{"rooms", OfOnlyStorey{&Storey::rooms}},
                                                   Member{"corridors", OfOnlyStorey{&Storey::corridors}},
                                                   Member{"doors", OfOnlyStorey{&Storey::doors}},
                                                   Member{"stacks", OfOnlyStorey{&Storey::stacks}},
                                                   Member{"walls", OfOnlyStorey{&Storey::walls}},
                                                   Member{"objects", OfOnlyStorey{&Storey::objects}},
                                                   Member{"markers", OfOnlyStorey{&Storey::markers}},
                                                   Member{"patrols", &Level::patrols},
                                                   Member{"seams", OfOnlyStorey{&Storey::seams}},
                                                   Member{"anomalies", OfOnlyStorey{&Storey::anomalies}},
                                                   Member{"storeys", SeveralStoreys()},
                                                   Member{"connectors", &Level::connectors},
                                                   Member{"outline", &Level::outline},
                                                   Member{"graph", &Level::graph},
                                                   Member{"catalog", &Level::catalog}};

template <>
inline constexpr auto kMembers<RoomSource> =
    std::tuple{Member{"room", &RoomSource::room},      Member{"template", &RoomSource::templateName},
               Member{"at", &RoomSource::at},          Member{"turn", &RoomSource::transform},
               Member{"seed", &RoomSource::seed},      Member{"bays", &RoomSource::bays},
               Member{"theme", &RoomSource::theme},    Member{"height", &RoomSource::height},
               Member{"sky", &RoomSource::sky},        Member{"plan", &RoomSource::tiles},
               Member{"objects", &RoomSource::objects}};
template <>
inline constexpr auto kMembers<KeptLevel> =
    std::tuple{Member{"level", &KeptLevel::level}, Member{"sources", &KeptLevel::sources}};

}  // namespace oddfloor
