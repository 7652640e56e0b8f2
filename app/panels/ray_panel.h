#pragma once

#include "app/panels/topic_panel.h"

class QMenu;

namespace chalkline {

class Card;
class CardRow;
class CellList;
class FigureView;

/// The three ways of finding a ray's cells side by side, and what each of them hits.
class RayPanel : public TopicPanel {
    Q_OBJECT

public:
    RayPanel(Document& document, const Topic& topic);

protected:
    void refresh(Changes changes) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct MethodCard {
        Card* card;
        TextLine* count;
        FigureView* picture;
        CellList* list;
        TextLine* hit;
    };

    struct Inputs {
        ObjectPtr ray;
        ObjectPtr target;
        Settings settings;
        bool showsLists = false;
        bool isTall = false; ///< There is room for grids and lists together.

        bool operator==(const Inputs&) const = default;
    };

    MethodCard addCard(CardRow& row, CellMethod method);
    void fillSizeMenu(QMenu& menu);
    void display(const Inputs& inputs);

    Inputs m_shown;
    QToolButton* m_size;
    QToolButton* m_endless;
    QToolButton* m_lists;
    ByCellMethod<MethodCard> m_cards;
    TextLine* m_trueHit;
    TextLine* m_comparison;
};

} // namespace chalkline
