#include "app/panels/topic_panel.h"

#include "core/session/panel_choice.h"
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
    return suitsScene(topic(), document());
}

void TopicPanel::advise() {
    showAdvice(topic().advice ? QString::fromStdString(
                                    topic().advice(objectsOfTopic(topic(), document().focus())))
                              : tr("The scene has nothing for this panel yet."));
}

} // namespace chalkline
