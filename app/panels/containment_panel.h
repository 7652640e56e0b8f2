#pragma once

#include "app/panels/panel.h"

namespace chalkline {

class Callout;
class FigureView;

/// The three containment tests side by side, for the point and polygon in focus.
class ContainmentPanel : public Panel {
    Q_OBJECT

public:
    explicit ContainmentPanel(Document& document);

protected:
    void refresh(Changes changes) override;

private:
    struct MethodCard {
        FigureView* picture;
        TextLine* verdict;
        TextLine* reason;
    };

    struct Inputs {
        ObjectPtr point;
        ObjectPtr polygon;
        Notation notation;

        bool operator==(const Inputs&) const = default;
    };

    Inputs m_shown;
    std::vector<MethodCard> m_cards;
    Callout* m_callout;
    TextLine* m_headline;
    TextLine* m_detail;
};

} // namespace chalkline
