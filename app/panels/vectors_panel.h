#pragma once

#include "app/panels/panel.h"

namespace chalkline {

/// The measures of the two vectors in focus, and of the pair.
class VectorsPanel : public Panel {
    Q_OBJECT

public:
    explicit VectorsPanel(Document& document);

    /// The values in the row with this label, from left to right. Empty if there is no such row.
    QStringList valuesOf(const QString& label) const;

protected:
    void refresh(Changes changes) override;

private:
    struct Line {
        TextLine* label;
        std::vector<TextLine*> values;
    };

    struct Toggle {
        QToolButton* chip;
        bool Annotations::*flag;
    };

    void addToggle(const QString& text, const QString& toolTip, bool Annotations::*flag);
    static Line addLine(QVBoxLayout& rows, int valueCount);
    void displayColumn(std::size_t column, const ObjectPtr& vector);
    void displayPair(const Object& a, const Object& b);

    std::vector<Toggle> m_toggles;
    Line m_names;
    std::vector<Line> m_singles;
    std::vector<Line> m_pairs;
    QStackedLayout* m_pairPages;
};

} // namespace chalkline
