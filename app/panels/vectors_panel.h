#pragma once

#include "app/panels/topic_panel.h"

class QScrollArea;

namespace chalkline {

class MeasureRow;
class WorkingView;

/// The measures of the two vectors in focus, and of the pair. One row at a time opens into its
/// working.
class VectorsPanel : public TopicPanel {
    Q_OBJECT

public:
    VectorsPanel(Document& document, const Topic& topic);

    /// The values in the row with this label, from left to right. Empty if there is no such row.
    QStringList valuesOf(const QString& label) const;

protected:
    void refresh(Changes changes) override;

private:
    static constexpr int rowsHeight = 305;

    struct Toggle {
        QToolButton* chip;
        bool Annotations::*flag;
    };

    struct Inputs {
        ObjectPtr first;
        ObjectPtr second;
        Notation notation;
        bool isSumDrawn = false;

        bool operator==(const Inputs&) const = default;
    };

    void addToggle(const QString& text, const QString& toolTip, bool Annotations::*flag);
    void addNames();
    MeasureRow* addRow(int valueCount);
    void open(MeasureRow* row);
    void askForHeight();
    void display(const Inputs& inputs);

    std::vector<Toggle> m_toggles;
    std::optional<Inputs> m_shown;
    QScrollArea* m_scroller;
    QVBoxLayout* m_rows;
    std::array<TextLine*, 2> m_names{};
    std::vector<MeasureRow*> m_singles;
    std::vector<MeasureRow*> m_pairs;
    TextLine* m_pairAdvice;
    MeasureRow* m_open = nullptr;
    WorkingView* m_working;
};

} // namespace chalkline
