#pragma once

#include "tests/gui/editor_fixture.h"

namespace oddfloor::test {

/// The steps of docs/tutorial.md, for its test and for its pictures.
class Tutorial : public Editor {
protected:
    void paintAnOffice() {
        startFrom("Empty");
        press("Ctrl+T");
        type("office");
        press("Shift+X");
        for (const auto& [ink, from, to] : {std::tuple{"Door slot", Point{3, 5}, Point{3, 6}},
                                            {"Window", {5, 8}, {6, 8}},
                                            {"Desk", {5, 7}, {5, 7}},
                                            {"Plant", {4, 4}, {4, 4}},
                                            {"Enemy point", {5, 5}, {5, 5}}}) {
            chooseInk(ink);
            drag({from, to});
        }
        press("Shift+X");
    }

    void askForALevel() {
        click("use_in_level");
        openEntry("level");
        fillIn(widget("count", &widget("rooms.office")), "20");
        click("fix");
        fillIn(widget("count", &widget("rooms.office")), "8", 1);
        fillIn(widget("enemies.count"), "5");
        fillIn(widget("locks.count"), "1");
        choose("anomalies.painter", "blobs");
        fillIn(widget("anomalies.loops"), "1");
        fillIn(widget("anomalies.stairs"), "1");
    }
};

}  // namespace oddfloor::test
