#include "app/panels/topic_panel.h"

#include "core/text/words.h"
#include "core/topics/in_focus.h"

namespace chalkline {

TopicPanel::TopicPanel(Document& document, const Topic& topic, const QString& objectName)
    : Panel(document, QString::fromStdString(translated(topic.title)), objectName),
      m_shownTopic(topic) {
    if (topic.panelId)
        setId(*topic.panelId);
    setTopic(topic.kinds.front());
}

bool TopicPanel::isRelevant() const {
    if (document().presentation().isOn() || document().practice().exercise())
        return false;
    return topic().panel == Topic::Panel::Always ||
           chalkline::isRelevant(topic(), document().focus());
}

void TopicPanel::advise() {
    showAdvice(topic().advice ? QString::fromStdString(topic().advice(
                                    objectsInFocus(document().focus(), topic().kinds)))
                              : tr("The scene has nothing for this panel yet."));
}

} // namespace chalkline
