#pragma once

#include "app/panels/panel.h"
#include "core/topics/topic.h"

namespace chalkline {

/// A panel that takes its title, its advice and its results from a topic.
class TopicPanel : public Panel {
    Q_OBJECT

protected:
    TopicPanel(Document& document, const Topic& topic, const QString& objectName);

    bool isRelevant() const override;

    const Topic& topic() const { return m_shownTopic; }
    /// Says what to draw next, while the topic lacks its objects.
    void advise();

private:
    const Topic& m_shownTopic;
};

} // namespace chalkline
