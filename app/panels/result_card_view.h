#pragma once

#include "app/widgets/card.h"
#include "core/topics/findings.h"

namespace chalkline {

class FigureView;
class TextLine;

/// Draws a `ResultCard`. It has a widget for each part of the card that it was made for.
class ResultCardView : public Card {
    Q_OBJECT

public:
    explicit ResultCardView(const ResultCard& card);

    /// Whether it has the parts that this card needs.
    bool suits(const ResultCard& card) const;
    void display(const ResultCard& card, YAxis yAxis);

    /// In a stack of cards, the words of one with a picture go beside that.
    void setStacked(bool isStacked);

private:
    TextLine* addLine(TextLine* line, const char* name);

    bool m_isPitfall;
    QVBoxLayout* m_words; ///< Below the picture, or beside it.
    TextLine* m_title;
    FigureView* m_picture = nullptr;
    std::vector<TextLine*> m_rows;
    TextLine* m_verdict;
    TextLine* m_reason;
};

} // namespace chalkline
