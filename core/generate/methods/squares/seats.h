#pragma once

#include <map>

#include "core/generate/layout/method.h"
#include "core/generate/layout/template_tally.h"
#include "core/generate/methods/squares/square_options.h"

namespace oddfloor {

/// A square that is to have a room.
struct Seat {
    /// Each leads into the next square's room.
    DirSet doors{};
    std::string id{};
    const RoomTemplate* room = nullptr;
    const SquareOption* option = nullptr;
    /// Without a template it is a bare square: the room of this shaft, or else a gallery or a spare room.
    const Shaft* shaft = nullptr;
    /// In place of `option`, for a pinned room.
    std::optional<Placement> pinned{};

    bool isUsed = false;

    /// The side from which it was grown.
    std::optional<Dir> entry{};

    bool isTaken() const { return !id.empty(); }
};

/// The squares of a storey, and the rooms that they are given.
class Seats {
public:
    Seats(Rect squares, int storey) : seats_(squares), storey_(storey), roofs_(squares) {}
    /// Those of the next storey, whose rooms are numbered on from these.
    Seats above(const Level& level) const;

    int storey() const { return storey_; }
    /// Whether a room below reaches up into the square.
    bool isOverAtrium(Point square) const { return roofs_[square] > 0; }

    const Rect& bounds() const { return seats_.bounds(); }
    const Seat& operator[](Point square) const { return seats_[square]; }
    /// In the order in which they got their first door.
    const std::vector<Point>& used() const { return used_; }

    void join(Point square, Dir side);
    /// Makes it one of those that are used, even if it gets no door.
    void use(Point square);
    bool suitsMarks(Point square, const SquareOption& option) const;
    /// Gives it a south door for the entrance, and keeps the squares south of it empty for the lane from there.
    void openToEntrance(Point square);
    void seatBare(Point square, const LevelRules& rules, const Shaft* shaft = nullptr);
    /// Draws its room by weight. The pool must offer its doors.
    void seat(Point square, const Pool& pool, bool exactly, Random& random);
    /// Gives each template that the supply requires the first of `squares` that is vacant and has just its doors.
    Result<void> seatRequired(const KindSupply& supply, std::span<const Point> squares, const LevelRules& rules,
                              Random& random);
    /// Once all are seated: each pinned room of the storey takes the place of a room of its kind, or else of a bare
    /// one.
    /// It takes the nearest to its pin that it has the doors for.
    Result<void> seatPins(Rect frame, const PreparedRules& prepared);
    /// Adds those of `squares`, which must be seated, with the south-west square of `frame` at the level's origin.
    void addRooms(std::span<const Point> squares, Rect frame, const PreparedRules& prepared, Draft& draft) const;

private:
    Grid<Seat> seats_;
    int storey_;
    /// How far over this floor the rooms below reach.
    Grid<int> roofs_;
    std::vector<Point> used_;
    std::map<std::string_view, int> ordinals_;
    TemplateTally tally_;
};

/// If the rules ask for the front or the back entrance, leads it to the south door of the start room.
Result<void> addEntranceToStart(const PreparedRules& prepared, const Attempt& attempt, Draft& draft);

/// The most squares of that many tiles that a level has room for in a row.
int mostSquaresOf(int side);
/// Shows the stage with only these rooms, and leaves the draft as it was.
void showOutline(const Seats& seats, std::span<const Point> squares, Rect frame, const PreparedRules& prepared,
                 const Attempt& attempt, Draft& draft);

}  // namespace oddfloor
