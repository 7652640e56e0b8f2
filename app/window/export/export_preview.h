#pragma once

#include "app/export/formats.h"

#include <QWidget>

class QPlainTextEdit;
class QSlider;
class QStackedLayout;

namespace chalkline {

class TextLine;

/// Shows what an export will hold: its pages, with a slider if there are several, or its text.
class ExportPreview : public QWidget {
    Q_OBJECT

public:
    ExportPreview();

    /// False if the job cannot be done, in which case the reason is shown.
    bool display(const ExportFormat& format, const ExportJob& job);
    /// Sheets of white paper.
    void display(std::unique_ptr<Pages> pages);
    /// For a drawing whose size on paper is of no interest.
    void hideFacts();

private:
    class Paper;

    void showPage();
    std::optional<Error> showTable(const ExportFormat& format, ExportJob job);

    std::unique_ptr<Pages> m_pages;
    QStackedLayout* m_views;
    Paper* m_paper;
    QPlainTextEdit* m_text;
    TextLine* m_problem;
    QSlider* m_slider;
    TextLine* m_facts;
    bool m_isForPaper = false;
    bool m_showsOnlyLast = false;
    double m_pixelRatio = 1;
};

} // namespace chalkline
