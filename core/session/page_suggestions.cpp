#include "core/session/page_suggestions.h"

#include "core/formula/tokens.h"
#include "core/numbers/sentence.h"
#include "core/scene/challenge.h"
#include "core/text/words.h"

namespace chalkline {

namespace {

class Suggestions {
public:
    explicit Suggestions(const LessonPage& page)
        : focus(focusOn(page.scene, {}, idsOf(page.focus, page.scene))) {}

    /// {0} and {1} stand for the two vectors in focus.
    void add(bool suits, std::string_view formula, const char* meaning) {
        const auto nameOf = [](const ObjectPtr& vector) {
            return vector ? nameInFormula(vector->name) : "";
        };
        if (suits)
            all.push_back({sentence(formula, nameOf(focus.firstVector), nameOf(focus.secondVector)),
                           meaning});
    }

    const Focus focus;
    const bool hasVector = focus.firstVector != nullptr;
    const bool hasPair = focus.secondVector != nullptr;
    std::vector<Suggestion> all;
};

} // namespace

std::vector<Suggestion> suggestedChecks(const LessonPage& page) {
    Suggestions checks(page);
    const Focus& focus = checks.focus;
    checks.add(checks.hasVector, "|{0}| = 5", tr("it has this length"));
    checks.add(checks.hasPair, "dot({0}, {1}) = 0", tr("they are at a right angle"));
    checks.add(checks.hasPair, "{0} + {1} = (2, 5)", tr("they have this sum"));
    checks.add(focus.point && focus.polygon, "inside", tr("the point is in the shape"));
    checks.add(focus.point && focus.polygon, "crossings = 2", tr("its ray crosses two edges"));
    checks.add(focus.ray && focus.polygon, "trueHit", tr("the ray hits the shape"));
    checks.add(focus.comparesSegments, "meet", tr("the two segments meet"));
    checks.add(focus.ball != nullptr, "bounces > 2", tr("the ball has bounced three times"));
    checks.add(goalOf(page.scene) != nullptr, "scored", tr("the ball has reached the goal"));
    checks.add(page.steps.has_value(), "finished", tr("the last step is shown"));
    return std::move(checks.all);
}

std::vector<Suggestion> suggestedAnswers(const LessonPage& page) {
    Suggestions answers(page);
    answers.add(answers.hasVector, "|{0}|", tr("its length"));
    answers.add(answers.hasVector, "angle({0})", tr("its direction"));
    answers.add(answers.hasVector, "bearing({0})", tr("its bearing"));
    answers.add(answers.hasVector, "unit({0})", tr("its unit vector"));
    answers.add(answers.hasPair, "{0} + {1}", tr("their sum"));
    answers.add(answers.hasPair, "|{0} + {1}|", tr("the length of their sum"));
    answers.add(answers.hasPair, "{0} - {1}", tr("their difference"));
    answers.add(answers.hasPair, "dot({0}, {1})", tr("their dot product"));
    answers.add(answers.hasPair, "between({0}, {1})", tr("the angle between them"));
    return std::move(answers.all);
}

} // namespace chalkline
