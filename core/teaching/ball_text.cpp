#include "core/teaching/ball_text.h"

#include "core/numbers/decimal.h"
#include "core/numbers/punctuation.h"
#include "core/numbers/sentence.h"
#include "core/teaching/object_figure.h"

namespace chalkline {

std::string_view titleOf(BallMethod method) {
    const std::array<std::string_view, allBallMethods.size()> titles{
        tr("Rim add"), tr("Rim replace"), tr("Leading point"), tr("Push out"), tr("Swept")};
    return titles.at(static_cast<std::size_t>(method));
}

std::string_view summaryOf(BallMethod method) {
    const std::array<std::string_view, allBallMethods.size()> summaries{
        tr("Tests 360 points of the rim, and adds a kick away from them. A head-on hit stops "
           "dead."),
        tr("Tests 360 points of the rim, and heads straight away from them. It forgets the motion "
           "along the wall."),
        tr("Sweeps the point of the rim that is nearest to each wall. It misses the ends of "
           "walls."),
        tr("Moves, then pushes the ball out of what it overlaps. It tunnels when fast."),
        tr("Finds the exact moment of each impact. This is the reference, and always runs.")};
    return summaries.at(static_cast<std::size_t>(method));
}

Ink inkOf(BallMethod method, Colour ball) {
    constexpr std::array inks{Ink::Vermilion, Ink::Purple, Ink::Green, Ink::Orange};
    if (method == BallMethod::Swept)
        return inkOf(ball);
    const Ink ink = inks.at(static_cast<std::size_t>(method));
    return ink == inkOf(ball) ? Ink::Blue : ink;
}

Shown showMeasured(double value, const Notation& notation) {
    constexpr double greatestFixed = 1e9;
    constexpr double residue = 1e-9;
    if (!(std::abs(value) < greatestFixed))
        return showRounded(value, notation.decimals);
    const double nearest = withoutNegativeZero(std::round(value * 100) / 100);
    if (std::abs(value - nearest) < residue * std::max(1.0, std::abs(value) / 100))
        return showDecimal(Rational::fromDecimal(nearest), notation);
    if (notation.countsFigures)
        return showAsDecimal(Real::rounded(value), notation);
    return {numberText(value, notation.decimals), true};
}

Shown showMeasured(Vec2 v, const Notation& notation) {
    const Shown x = showMeasured(v.x, notation);
    const Shown y = showMeasured(v.y, notation);
    return {tupleText({x.text, y.text}), x.isRounded || y.isRounded};
}

std::string_view wordFor(Symptom symptom) {
    const std::array<std::string_view, allSymptoms.size()> words{tr("tunnels"), tr("sticks"),
                                                                 tr("gains energy")};
    return words.at(static_cast<std::size_t>(symptom));
}

std::string symptomSentence(BallMethod method, Symptom symptom) {
    const std::array<const char*, allSymptoms.size()> patterns{
        tr("{0} tunnels."), tr("{0} sticks."), tr("{0} gains energy.")};
    return sentence(patterns.at(static_cast<std::size_t>(symptom)), titleOf(method));
}

std::string onsetSentence(BallMethod method, Symptom symptom, double seconds) {
    const std::array<const char*, allSymptoms.size()> patterns{
        tr("{0} tunnels at {1} s."), tr("{0} sticks at {1} s."), tr("{0} gains energy at {1} s.")};
    return sentence(patterns.at(static_cast<std::size_t>(symptom)), titleOf(method),
                    numberText(seconds, 2));
}

std::vector<Symptom> symptomsBy(const Track& track, std::size_t frame) {
    std::vector<Symptom> symptoms;
    for (const Symptom symptom : allSymptoms)
        if (track.onsetOf(symptom) && *track.onsetOf(symptom) <= frame &&
            (symptom != Symptom::GainsEnergy || track.frames()[frame].hasSurplus))
            symptoms.push_back(symptom);
    std::stable_sort(symptoms.begin(), symptoms.end(),
                     [&](Symptom a, Symptom b) { return track.onsetOf(a) < track.onsetOf(b); });
    return symptoms;
}

VelocityParts partsOf(const Impact& impact) {
    const Vec2 across = impact.normal * dot(impact.incoming, impact.normal);
    return {impact.incoming - across, across};
}

std::array<ImpactRow, impactRowCount> impactRows(const Impact& impact, BallMethod method,
                                                 const Notation& notation) {
    const auto [along, across] = partsOf(impact);
    const auto withSpeed = [&](Vec2 v) {
        return sentence(tr("{0}, speed {1}"), showMeasured(v, notation).alone(),
                        showMeasured(length(v), notation).alone());
    };
    // The rim methods do not work with the two parts.
    const bool usesParts = method != BallMethod::RimAdd && method != BallMethod::RimReplace;
    const auto part = [&](Vec2 v, double factor) {
        return usesParts ? sentence(trAs("numbers multiplied", "{0} × {1} {2}"),
                                    showMeasured(v, notation).alone(),
                                    showMeasured(factor, notation).operand(),
                                    showMeasured(v * factor, notation).related())
                         : showMeasured(v, notation).alone();
    };
    return {{{tr("Contact point"), showMeasured(impact.point, notation).alone(), Ink::Highlight},
             {tr("Normal"), showMeasured(impact.normal, notation).alone(), Ink::Highlight},
             {tr("Incoming"), withSpeed(impact.incoming)},
             {tr("along the wall"), part(along, impact.surface.slide), Ink::Green},
             {tr("across it"), part(across, -impact.surface.bounce), Ink::Purple},
             {tr("Outgoing"), withSpeed(impact.outgoing), Ink::Vermilion}}};
}

} // namespace chalkline
