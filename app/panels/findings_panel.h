#pragma once

#include "app/panels/topic_panel.h"

namespace chalkline {

class Callout;
class ResultCardView;

/// The panel of any topic that has no richer one: its cards side by side, and its summary.
class FindingsPanel : public TopicPanel {
    Q_OBJECT

public:
    FindingsPanel(Document& document, const Topic& topic);

protected:
    void refresh(Changes changes) override;
    bool followsMotion() const override { return topic().readsWholeScene; }

private:
    struct Inputs {
        std::vector<ObjectPtr> objects;
        Notation notation;
        Settings settings;
        bool showsPitfalls = false;

        bool operator==(const Inputs&) const = default;
    };

    void addPitfallChip();
    void makeViews(const std::vector<ResultCard>& cards);
    void display(const Findings& findings);

    std::optional<Inputs> m_shown;
    QToolButton* m_pitfall = nullptr;
    QWidget* m_cards;
    std::vector<ResultCardView*> m_views;
    Callout* m_callout;
    TextLine* m_headline;
    TextLine* m_detail;
};

} // namespace chalkline
