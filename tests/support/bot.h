#pragma once

#include "core/walk/walker.h"

namespace oddfloor::test {

/// Gets about a level as a player does: by turning, and holding the keys to walk, jump and crouch.
class Bot {
public:
    Bot(const Terrain& terrain, Walker& walker) : map_(terrain.map()), walker_(walker) {}

    /// It goes on trying where it would need that, but finds a way round a lift.
    void forbid(Gait gait) { forbidden_ = gait; }

    /// False if there is no way there.
    bool headFor(Location goal);
    /// Plays one frame. False once it has arrived.
    bool play(double seconds);
    /// Whether it arrived, in no more time than the way should take.
    bool walkTo(Location goal);
    /// From the start to the exit, with the keys and switches that it takes. Whether it got there.
    bool finishLevel();
    /// Walks up to the seam and through it, onward or back, with all its laps. Returns what went wrong, if anything.
    std::string pass(const Seam& seam, Side side);

private:
    /// Towards `heading` until one is on `to`.
    struct Leg {
        Location from;
        Location to;
        Dir heading;
        Gait gait;
    };

    std::vector<Leg> legsOf(const std::vector<Location>& way) const;
    bool countsLap(const Leg& leg) const;
    void planLap();
    void follow(const std::vector<Location>& way);
    bool finish(int steps);

    const LevelMap& map_;
    Walker& walker_;
    std::vector<Leg> legs_;
    std::optional<Gait> forbidden_;
    size_t next_ = 0;
};

}  // namespace oddfloor::test
