#include "core/topics/report.h"

#include "core/analysis/report.h"
#include "core/numbers/limits.h"
#include "core/numbers/sentence.h"

#include <algorithm>
#include <unordered_set>

namespace chalkline {
namespace {

/// Every way to take one object of each kind. Objects of one kind come in scene order.
class Choices {
public:
    Choices(std::span<const Kind> kinds, const ReportList& list,
            const std::vector<ObjectPtr>& objects)
        : m_kinds(kinds) {
        for (const Kind kind : kinds) {
            std::vector<ObjectPtr>& some = m_candidates.emplace_back();
            for (const ObjectPtr& object : objects)
                if (list.takes ? list.takes(*object) : serves(*object, kind))
                    some.push_back(object);
        }
    }

    const std::vector<std::vector<ObjectPtr>>& candidates() const { return m_candidates; }

    /// A double, since it may be past any whole type.
    double count() const {
        double product = 1;
        for (std::size_t i = 0; i < m_kinds.size(); ++i) {
            const auto earlier = m_kinds.first(i);
            const auto taken =
                static_cast<double>(std::count(earlier.begin(), earlier.end(), m_kinds[i]));
            product *= std::max(static_cast<double>(m_candidates[i].size()) - taken, 0.0);
            product /= taken + 1;
        }
        return product;
    }

    /// `chosen` has a place for each kind, and perhaps more, which are left alone.
    template <class Visit>
    void forEach(std::vector<ObjectPtr>& chosen, const Visit& visit, std::size_t place = 0) const {
        if (place == m_kinds.size())
            return visit();
        const std::vector<ObjectPtr>& some = m_candidates[place];
        auto next = some.begin();
        for (std::size_t i = 0; i < place; ++i)
            if (m_kinds[i] == m_kinds[place])
                next = std::find(next, some.end(), chosen[i]) + 1;
        for (; next != some.end(); ++next) {
            chosen[place] = *next;
            forEach(chosen, visit, place + 1);
        }
    }

private:
    static bool serves(const Object& object, Kind kind) {
        return object.kind() == kind || roleOf(object.shape) == kind;
    }

    std::span<const Kind> m_kinds;
    std::vector<std::vector<ObjectPtr>> m_candidates;
};

Choices choicesFor(const Topic& topic, const ReportList& list,
                   const std::vector<ObjectPtr>& objects) {
    return {std::span(topic.kinds).first(list.objects), list, objects};
}

std::optional<Error> checkReportSize(const std::vector<ObjectPtr>& objects) {
    double pairs = 0;
    for (const Topic& topic : allTopics())
        for (const ReportList& list : topic.reportLists)
            pairs += list.objects > 1 ? choicesFor(topic, list, objects).count() : 0;
    if (pairs <= limits::reportPairs)
        return std::nullopt;
    constexpr std::size_t most = std::numeric_limits<std::size_t>::max() / 2;
    return Error{
        {},
        sentence(tr("{0} pairs of objects are over the limit of {1} pairs; give the names "
                    "of the objects to report on"),
                 groupedText(static_cast<std::size_t>(std::min(pairs, static_cast<double>(most)))),
                 groupedText(limits::reportPairs))};
}

} // namespace

std::optional<Error> reportFindings(const Scene& scene, const std::vector<std::string>& names,
                                    const ReportPrinter& print, std::string_view onlyList) {
    const auto named = objectsNamed(scene, names);
    if (!named)
        return named.error();
    const std::unordered_set<ObjectPtr> wanted(named->begin(), named->end());
    std::vector<ObjectPtr> objects = scene.objects();
    if (!names.empty())
        std::erase_if(objects, [&](const ObjectPtr& object) { return !wanted.contains(object); });
    if (auto error = onlyList.empty() ? checkReportSize(objects) : std::nullopt)
        return error;

    const Focus none;
    const Inquiry inquiry{scene, none, {.yAxis = scene.settings.yAxis}, {}, defaultView(scene)};
    for (const Topic& topic : allTopics()) {
        for (const ReportList& list : topic.reportLists) {
            const Choices choices = choicesFor(topic, list, objects);
            if (choices.count() == 0 || (!onlyList.empty() && list.key != onlyList))
                continue;
            const Analyser analyse =
                list.prepare ? list.prepare(choices.candidates()) : topic.analyse;
            std::vector<ObjectPtr> chosen(topic.kinds.size());
            choices.forEach(chosen, [&] { print(list, *analyse(inquiry, chosen)); });
        }
    }
    return std::nullopt;
}

Result<json::Value> reportJson(const Scene& scene) {
    json::Fields lists;
    const auto error =
        reportFindings(scene, {}, [&](const ReportList& list, const Findings& entry) {
            if (lists.empty() || lists.back().key != list.key)
                lists.push_back({std::string(list.key), {json::Items()}});
            std::get<json::Items>(lists.back().value.content).push_back(entry.fields());
        });
    if (error)
        return *error;
    return json::Value{std::move(lists)};
}

} // namespace chalkline
