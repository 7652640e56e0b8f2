#pragma once

#include "app/panels/panel.h"

class QButtonGroup;

namespace chalkline {

class ImpactsPage;
class MethodsPage;
class RunTransport;
class WorldPage;

/// Runs the balls, and has a page each for the methods, the impacts and the world.
class CollisionPanel : public Panel {
    Q_OBJECT

public:
    explicit CollisionPanel(Document& document);

protected:
    void refresh(Changes changes) override;
    bool isRelevant() const override { return document().focus().ball != nullptr; }
    bool followsMotion() const override { return true; }

private:
    RunTransport* m_transport;
    QStackedLayout* m_views;
    MethodsPage* m_methods;
    ImpactsPage* m_impacts;
    WorldPage* m_world;
};

} // namespace chalkline
