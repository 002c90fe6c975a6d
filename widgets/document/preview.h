#pragma once

#include "core/generate/generate.h"
#include "core/nav/tile_map.h"
#include "core/plan/plan.h"
#include "widgets/document/background_job.h"
#include "widgets/document/workspace.h"

namespace oddfloor {

/// A level with what the views derive from it.
struct ShownLevel {
    ShownLevel(Level generated, PlanStyle style);
    ShownLevel(const ShownLevel&) = delete;
    ShownLevel& operator=(const ShownLevel&) = delete;
    ~ShownLevel() = default;

    const Room* findRoom(std::string_view id) const;
    /// Of that storey, or of the top one while the level has not caught up with its rules.
    const TileMap& mapOf(int storey) const { return map[std::min(storey, level.storeyCount() - 1)]; }
    const Plan& planOf(int storey) const { return plans[mapOf(storey).storeyNumber()]; }

    const Level level;
    const LevelMap map;
    const std::vector<Plan> plans;
    const std::string hash;
};

/// How the plan is to be looked at.
struct PlanView {
    Stage stage = Stage::Population;
    bool corridorsByTag = false;
    GuideSet guides = kUsualGuides;

    bool operator==(const PlanView&) const = default;
};

/// Keeps the workspace's level generated, in the background.
class Preview : public QObject {
    Q_OBJECT

public:
    struct Generated {
        std::shared_ptr<const ShownLevel> shown{};
        std::shared_ptr<const ShownLevel> staged{};
        std::vector<Pin> pins{};
        std::shared_ptr<const Project> project{};
        /// It points into that project.
        std::shared_ptr<const PreparedRules> prepared{};
        std::vector<std::string> outdated{};
        std::vector<Seam> wouldFit{};
        int attempts = 0;
        bool whole = false;
        bool refused = false;
        std::optional<Problem> failure{};
        Problems problems{};
        /// Those of them that are not the level's own.
        Problems others{};
    };

    explicit Preview(Workspace& workspace);

    /// The level, or how far its last attempt got. If its rules were refused, what it gave before; else null.
    std::shared_ptr<const ShownLevel> shown() const { return result_.shown; }
    /// The same as the chosen stage left it.
    std::shared_ptr<const ShownLevel> staged() const { return result_.staged; }
    /// The level's own pin of that id, or else the one that would hold the room on show. The entrance has none,
    /// nor has any room of a method without pins.
    std::optional<Pin> pinFor(std::string_view id) const;
    /// What the level was generated from; null if the project has no level.
    const PreparedRules* prepared() const { return result_.prepared.get(); }
    /// The ids of kept rooms whose templates have changed.
    const std::vector<std::string>& outdated() const { return result_.outdated; }
    /// Why the rules and seed give no level, or the first check that a kept level fails.
    const std::optional<Problem>& failure() const { return result_.failure; }
    /// Whether shown() is up to date and went through every stage, even if it has errors.
    bool isWhole() const { return result_.whole; }
    int attempts() const { return result_.attempts; }
    /// Whether no seed could give a level.
    bool isRefused() const { return result_.refused; }
    /// Where the seams that lack Space would go.
    const std::vector<Seam>& wouldFit() const { return result_.wouldFit; }
    /// Whether shown() is from before the failure.
    bool isStale() const { return stale_; }
    /// Of the whole project, errors first.
    const Problems& problems() const { return result_.problems; }
    bool isBusy() const { return job_.isBusy(); }

    const PlanView& view() const { return view_; }
    void setView(PlanView view);

Q_SIGNALS:
    void started();
    void updated();

private:
    void regenerate();

    Workspace& workspace_;
    std::shared_ptr<const Project> requestedProject_;
    std::string requestedLevel_;
    PlanView view_;
    Generated result_;
    bool stale_ = false;
    bool keepShown_ = false;
    BackgroundJob job_;
};

}  // namespace oddfloor
