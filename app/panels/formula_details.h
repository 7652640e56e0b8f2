#pragma once

#include "core/session/document.h"

#include <QWidget>

class QComboBox;
class QLabel;

class QToolButton;

namespace chalkline {

/// The inspector's part for a formula: its working, and where it starts.
class FormulaDetails : public QWidget {
    Q_OBJECT

public:
    explicit FormulaDetails(Document& document);

    /// Hides itself unless the object is a formula. It may be null.
    void display(const ObjectPtr& object);

signals:
    void editRequested(const QString& definition);

private:
    void displayFormula(const Formula& formula);

    Document& m_document;
    ObjectPtr m_object;
    QLabel* m_definition;
    QToolButton* m_edit;
    QComboBox* m_start;
};

} // namespace chalkline
