#pragma once

#include "core/generate/methods/flow/occupancy.h"
#include "core/generate/methods/flow/schedule.h"

namespace oddfloor {

/// With so many, the rooms round a node need more space than its doors leave between them.
inline constexpr size_t kLinksOfHub = 6;

/// A room as it is put down.
struct NodeRoom {
    const RoomOption* option = nullptr;
    Point at{};
    /// For each of its links, in the schedule's order, which of the option's doors it has.
    std::vector<int> doors{};

    Rect box() const { return Rect::at(at, option->placement.boxCells()); }
    CellPlacement placement() const {
        return {option->placement.form, option->placement.alignment, option->placement.transform, at};
    }
    Port port(int door) const { return {at + option->ports[door].cell, option->ports[door].facing}; }
};

/// A flow as far as it is built. Each link that waits at a placed room holds a stub of corridor before its door, and no
/// move is taken that would leave a stub without a way into the open.
class FlowLayout {
public:
    /// A node and one of its links.
    using End = std::pair<int, int>;

    /// What is built must fit within `limit`.
    FlowLayout(std::span<const Edge> links, const Schedule& schedule, Rect ground, Size limit);

    /// How loosely to build: longer stubs, wider gaps and corridors that keep their distance.
    void setSlack(int slack) { slack_ = slack; }
    /// How far apart the stubs of a hub are to end; 0 for no fans.
    void setPitch(int pitch) { pitch_ = pitch; }
    /// Where the room at the other end of a link that waits should be sought from.
    Port endOfLane(End end) const;
    const Occupancy& occupancy() const { return occupancy_; }
    /// Round all that is built.
    Rect frame() const { return moves_.empty() ? Rect{} : moves_.back().frame; }
    const NodeRoom& roomOf(int node) const { return rooms_[node]; }
    Port portOf(int node, int link) const { return rooms_[node].port(rooms_[node].doors[indexAt(node, link)]); }
    /// In tiles.
    Door doorOf(int node, int link) const;
    size_t indexAt(int node, int link) const;
    /// Empty where its rooms meet door to door.
    const Path& pathOf(int link) const { return paths_[link]; }

    /// With the corridor of `link`, which is -1 for the first room. Each changes nothing if it fails.
    bool place(int node, int link, NodeRoom nodeRoom, int longestCorridor);
    /// Door to door with the room at the other end of `link`.
    bool placeTouching(int node, int link, NodeRoom nodeRoom);
    bool close(int link);
    /// From the door of a link that waits; empty if it is shut in.
    Path wayOutOf(End end);

    size_t moveCount() const { return moves_.size(); }
    void undoTo(size_t moveCount);

    /// Once all is built: lays each corridor again between whichever spare doors make it shortest, but not below
    /// `shortest`.
    void tighten(int shortest);

private:
    struct Move {
        /// -1 for none.
        int node;
        int link;
        Rect frame;
        /// Those that the link's corridor took the place of.
        std::vector<std::pair<End, Path>> liftedStubs;
    };

    Move begin(int link);
    /// With stubs for its links other than `link`.
    bool putRoom(int node, int link, NodeRoom nodeRoom);
    /// For each of its links, where its stub would run if nothing were in the way.
    std::vector<Path> lanesOf(int node) const;
    bool putStub(End end, Path stub);
    Path liftStub(End end);
    bool putCorridor(int link, int mostCells);
    /// A stub that has no way out.
    std::optional<End> shutIn();

    Rect window() const;
    bool fitsLimit() const { return frame().width <= limit_.width && frame().height <= limit_.height; }
    std::vector<Port> sparePorts(int node, int link) const;

    std::span<const Edge> links_;
    const Schedule& schedule_;
    Size limit_;
    int slack_ = 0;
    int pitch_ = 0;
    Occupancy occupancy_;
    std::vector<NodeRoom> rooms_;
    std::vector<Path> paths_;
    std::map<End, Path> stubs_;
    std::vector<Move> moves_;
};

}  // namespace oddfloor
