#include "core/session/input_line.h"

#include "core/formula/definition.h"
#include "core/numbers/sentence.h"
#include "core/session/editing.h"
#include "core/teaching/object_text.h"
#include "core/text/words.h"

namespace chalkline {

std::string InputLine::lineToSave(const std::string& typed) const {
    return m_document.options().notation.angleUnit == AngleUnit::Radians
               ? withAngleUnits(m_document.committed(), typed, AngleUnit::Radians)
               : typed;
}

InputLine::Feedback InputLine::preview(const std::string& typed) {
    const auto outcome = define(m_document.committed(), lineToSave(typed));
    if (const auto* fault = std::get_if<Fault>(&outcome)) {
        endPreview();
        // A line that is only unfinished is not yet wrong.
        if (trimmed(typed).empty() || tokenise(typed).size() == 2)
            return {};
        return {{fault->message, fault->place.end >= typed.size() ? Tone::Advice : Tone::Problem},
                fault->place};
    }
    const auto& definition = std::get<Definition>(outcome);
    const ObjectPtr object = definition.scene.find(definition.id);
    const Formula* formula = object->definition();
    m_isPreviewing = true;
    m_document.preview(definition.scene, Selection::of(definition.id));
    if (const Undefined* undefined = formula ? formula->worked.whyUndefined() : nullptr)
        return {{sentence(tr("No value: {0}"), undefined->reason), Tone::Problem}};
    return {{valueSentence(*object, m_document.notation()), Tone::Result}};
}

std::optional<InputLine::Feedback> InputLine::enter(const std::string& typed) {
    if (const auto fault = Editing(m_document).define({lineToSave(typed)}))
        return Feedback{{fault->message, Tone::Problem}, fault->place};
    m_isPreviewing = false;
    return std::nullopt;
}

bool InputLine::endPreview() {
    const bool wasPreviewing = std::exchange(m_isPreviewing, false);
    if (wasPreviewing)
        m_document.cancelPreview();
    return wasPreviewing;
}

} // namespace chalkline
