#pragma once

#include <map>

#include "core/generate/layout/method.h"
#include "core/generate/methods/squares/square_options.h"

namespace oddfloor {

/// A square that is to have a room.
struct Seat {
    /// Each leads into the next square's room.
    DirSet doors{};
    std::string id{};
    const RoomTemplate* room = nullptr;
    const SquareOption* option = nullptr;
};

/// The squares of a level, and the rooms that they are given.
class Seats {
public:
    explicit Seats(Rect squares) : seats_(squares) {}

    const Rect& bounds() const { return seats_.bounds(); }
    const Seat& operator[](Point square) const { return seats_[square]; }
    /// In the order in which they got their first door.
    const std::vector<Point>& used() const { return used_; }

    void join(Point square, Dir side);
    /// Draws its room by weight. The pool must offer its doors.
    void seat(Point square, const Pool& pool, bool exactly, Random& random);
    /// Gives each template that the supply requires the first of `squares` that is vacant and has just its doors.
    Result<void> seatRequired(const KindSupply& supply, std::span<const Point> squares, const LevelRules& rules,
                              Random& random);
    /// Adds those of `squares`, which must be seated, with the south-west square of `frame` at the level's origin.
    void addRooms(std::span<const Point> squares, Rect frame, const PreparedRules& prepared, Draft& draft) const;

private:
    Grid<Seat> seats_;
    std::vector<Point> used_;
    std::map<std::string_view, int> ordinals_;
};

/// The most squares of that many tiles that a level has room for in a row.
int mostSquaresOf(int side);
/// Shows the stage with only these rooms, and leaves the draft as it was.
void showOutline(const Seats& seats, std::span<const Point> squares, Rect frame, const PreparedRules& prepared,
                 const Attempt& attempt, Draft& draft);

}  // namespace oddfloor
