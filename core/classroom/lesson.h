#pragma once

#include "core/analysis/ball_run.h"
#include "core/teaching/constructions.h"
#include "core/teaching/region_map.h"
#include "core/topics/panel_id.h"

#include <map>

namespace chalkline {

/// Something to do, which the program notices.
struct Task {
    std::string text;
    std::string check;  ///< See task_check.h. If it is empty, nothing is noticed.
    std::string praise; ///< What is said once it is done.

    bool operator==(const Task&) const = default;
};

/// A question whose answer is typed.
struct Ask {
    /// A direction and a bearing must be given from 0° up to 360°.
    enum class As { Number, Vector, Angle, Direction, Bearing };

    std::string text;
    std::string answer; ///< A formula over the page's scene.
    As as = As::Number;
    std::optional<double> within; ///< If none, as in Practice.
    std::string unit;

    bool operator==(const Ask&) const = default;
};

/// Generated questions, in place of a page's scene.
struct PracticeSet {
    static constexpr std::size_t mostQuestions = 60;

    std::vector<std::string> topics; ///< The ids of Practice's, which take turns.
    std::size_t count = 5;

    bool operator==(const PracticeSet&) const = default;
};

struct LessonPage {
    struct Steps {
        std::string algorithm;
        std::optional<std::size_t> step; ///< Without one, the run is ready but not begun.

        bool operator==(const Steps&) const = default;
    };

    std::string title;
    std::string text; ///< Markdown.
    Task task;
    Scene scene;
    std::vector<PanelId> panels;
    Annotations constructions;
    std::vector<std::string> selection;
    std::optional<Steps> steps;
    RegionMap regions = RegionMap::Off;
    std::vector<BallMethod> ghosts;
    double framesPerSecond = usualFramesPerSecond;
    std::vector<std::string> focus;   ///< The objects last worked on, which the panels are about.
    std::optional<Notation> notation; ///< If none, the reader's own. Its y axis is the scene's.
    std::optional<Box> view;          ///< If none, the whole scene.
    std::vector<std::string> locked;  ///< Givens, which cannot be moved, redefined or deleted.
    std::optional<Ask> ask;
    std::vector<std::string> vary; ///< Sliders that take a stop chosen from the student's name.
    std::optional<PracticeSet> practice;

    /// Whether what it asks depends on who is asked.
    bool isPersonal() const { return !vary.empty() || practice; }

    bool needs(PanelId panel) const {
        return std::find(panels.begin(), panels.end(), panel) != panels.end();
    }
    bool operator==(const LessonPage&) const = default;
};

struct Lesson {
    std::string id;
    std::string title;
    std::string group;
    std::vector<LessonPage> pages;

    bool operator==(const Lesson&) const = default;
};

/// The ids of those of the names that the scene has, and the other way round.
std::vector<ObjectId> idsOf(const std::vector<std::string>& names, const Scene& scene);
std::vector<std::string> namesOf(const std::vector<ObjectId>& ids, const Scene& scene);

/// Scenes that were changed on a lesson's pages and are not part of it yet, by the page's index.
using PageChanges = std::map<std::size_t, Scene>;

/// Whether a page's scene has had anything added or written in it. Dragging is only trying it out.
bool holdsOwnWork(const Scene& changed, const Scene& original);

} // namespace chalkline
