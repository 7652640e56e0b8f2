#include "app/panels/topic_panels.h"

#include "app/panels/balls/challenge_panel.h"
#include "app/panels/balls/collision_panel.h"
#include "app/panels/findings_panel.h"
#include "app/panels/ray_panel.h"
#include "app/panels/vectors_panel.h"
#include "app/panels/working_panel.h"

namespace chalkline {

namespace {

Panel* makeTopicPanel(Document& document, const Topic& topic) {
    if (topic.panelId == PanelId::Vectors)
        return new VectorsPanel(document, topic);
    if (topic.panelId == PanelId::Figures)
        return new WorkingPanel(document, topic);
    if (topic.panelId == PanelId::Rays)
        return new RayPanel(document, topic);
    if (topic.panelId == PanelId::Collision)
        return new CollisionPanel(document);
    if (topic.panelId == PanelId::Deflection)
        return new ChallengePanel(document);
    return new FindingsPanel(document, topic);
}

} // namespace

QList<Panel*> makeTopicPanels(Document& document) {
    QList<Panel*> panels;
    for (const Topic& topic : allTopics()) {
        if (topic.panel == Topic::Panel::Always)
            panels.append(makeTopicPanel(document, topic));
        else if (topic.panel == Topic::Panel::WhenRelevant)
            panels.prepend(makeTopicPanel(document, topic));
    }
    return panels;
}

} // namespace chalkline
