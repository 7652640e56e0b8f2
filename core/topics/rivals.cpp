#include "core/topics/rivals.h"

#include "core/numbers/limits.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/text/words.h"

namespace chalkline {

namespace {

class RivalFindings : public Findings {
public:
    RivalFindings(const Inquiry& inquiry, std::vector<ObjectPtr> objects,
                  std::shared_ptr<const Rivals> rivals)
        : Findings(inquiry, std::move(objects)), m_rivals(std::move(rivals)) {}

    std::string subject() const override {
        return questionText(m_rivals->form.question, objects());
    }

    std::vector<ResultCard> cards() const override {
        std::vector<ResultCard> all;
        for (const Algorithm* algorithm : shownAlgorithms()) {
            const std::shared_ptr<const Trace> trace = runOf(*algorithm);
            const Outcome& outcome = trace->outcome();
            ResultCard& card = all.emplace_back(ResultCard{.title = std::string(algorithm->title),
                                                           .verdict = outcome.verdict,
                                                           .reason = outcome.reason,
                                                           .ink = outcome.ink,
                                                           .isPitfall = algorithm->isPitfall});
            card.thumbnail = [trace, shown = thumbnailObjects(m_rivals->form.question, objects(),
                                                              inquiry().scene)] {
                const std::size_t last = trace->size() - 1;
                return Thumbnail{thumbnailFigure(*trace, last, shown), trace->frame(last)};
            };
        }
        return all;
    }

    /// What the drawn method says, and then the pitfall, or else the first rival that says
    /// otherwise.
    Summary summary() const override {
        const auto lastWords = [](const Trace& trace) { return trace.step(trace.size() - 1).text; };
        const Trace& main = *runOf(drawn());
        Summary upshot{lastWords(main), {}, {}, !main.outcome().applies, true};
        for (const Algorithm* algorithm : shownAlgorithms()) {
            const Trace& rival = *runOf(*algorithm);
            const bool isFirstToDiffer =
                upshot.detail.empty() && rival.outcome().verdict != main.outcome().verdict;
            if (main.outcome().applies && (isFirstToDiffer || algorithm->isPitfall))
                upshot.detail = algorithm->isPitfall
                                    ? sentence(tr("Pitfall: {0}"), lastWords(rival))
                                    : sentence(tr("{0}: {1}"), algorithm->title, lastWords(rival));
        }
        return upshot;
    }

    Figure marks() const override {
        const Algorithm& last = *shownAlgorithms().back();
        const Trace& trace = *runOf(last.isPitfall ? last : drawn());
        return trace.figure(trace.size() - 1, 1);
    }

    Readings readings() const override {
        Readings all;
        for (const Algorithm& algorithm : m_rivals->algorithms)
            for (const auto& [name, reading] : runOf(algorithm)->outcome().readings)
                all.emplace(name, reading);
        return all;
    }

private:
    const Algorithm& drawn() const {
        return *std::find_if(m_rivals->algorithms.begin(), m_rivals->algorithms.end(),
                             [&](const Algorithm& one) { return one.id == m_rivals->drawn; });
    }

    std::vector<const Algorithm*> shownAlgorithms() const {
        std::vector<const Algorithm*> shown;
        for (const Algorithm& algorithm : m_rivals->algorithms)
            if (!algorithm.isPitfall || inquiry().showsPitfalls)
                shown.push_back(&algorithm);
        return shown;
    }

    const std::shared_ptr<const Trace>& runOf(const Algorithm& algorithm) const {
        std::shared_ptr<const Trace>& trace = m_runs[algorithm.id];
        if (!trace)
            trace = traceOf(algorithm, {objects(), inquiry().scene, {}, notation()});
        return trace;
    }

    std::shared_ptr<const Rivals> m_rivals;
    mutable std::map<std::string_view, std::shared_ptr<const Trace>> m_runs;
};

} // namespace

Topic topicOf(Rivals rivals) {
    const auto kept = std::make_shared<const Rivals>(std::move(rivals));
    return {.id = kept->id,
            .title = kept->title,
            .kinds = kept->form.kinds,
            .analyse =
                [kept](const Inquiry& inquiry, std::vector<ObjectPtr> objects) {
                    return std::make_unique<RivalFindings>(inquiry, std::move(objects), kept);
                },
            .questions = {kept->form},
            .algorithms = kept->algorithms,
            .readings = kept->readings,
            .advice = [kept](const std::vector<ObjectPtr>&) { return tr(kept->advice); },
            .readsWholeScene = kept->form.readsWholeScene,
            .choose = kept->form.choose,
            .pitfallCard = kept->algorithms.back().isPitfall ? trLater("Pitfall") : nullptr,
            .waitsToBeAsked = true};
}

std::optional<std::string> pastQuadraticLimit(const Subject& subject) {
    std::size_t points = 0;
    for (const ObjectPtr& object : subject.objects)
        points += pointCountOf(object->shape);
    return pastQuadraticLimit(points);
}

std::optional<std::string> pastQuadraticLimit(std::size_t points) {
    if (points <= limits::quadraticPoints)
        return std::nullopt;
    return sentence(tr("{0} points are over this method's limit of {1}, as its work can grow with "
                       "their square"),
                    groupedText(points), groupedText(limits::quadraticPoints));
}

} // namespace chalkline
