#pragma once

#include "app/panels/panel.h"
#include "core/teaching/intersection_text.h"

namespace chalkline {

class Callout;
class Card;

/// The ways to intersect two segments side by side, with their equations filled in.
class IntersectionPanel : public Panel {
    Q_OBJECT

public:
    explicit IntersectionPanel(Document& document);

protected:
    void refresh(Changes changes) override;
    bool isRelevant() const override { return document().focus().comparesSegments; }

private:
    struct MethodCard {
        Card* card;
        std::array<TextLine*, IntersectionCard::lineCount> lines;
        TextLine* verdict;
    };

    std::vector<MethodCard> m_cards;
    QToolButton* m_pitfall;
    Callout* m_callout;
    TextLine* m_summary;
};

} // namespace chalkline
