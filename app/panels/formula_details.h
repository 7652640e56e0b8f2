#pragma once

#include "app/document/document.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace chalkline {

/// The inspector's part for a formula (its value and where it starts) or a slider (its range).
class FormulaDetails : public QWidget {
    Q_OBJECT

public:
    explicit FormulaDetails(Document& document);

    /// Hides itself unless the object is one of those. It may be null.
    void display(const ObjectPtr& object);

signals:
    void editRequested(const QString& definition);
    void refused(const chalkline::Error& error);

private:
    enum Field { ValueField, StepField, MinField, MaxField, FieldCount };

    void displayFormula(const Formula& formula);
    void takeField(Field field);

    Document& m_document;
    ObjectPtr m_object;
    QLabel* m_definition;
    QToolButton* m_edit;
    QComboBox* m_start;
    QWidget* m_range;
    std::array<QLineEdit*, FieldCount> m_fields{};
};

} // namespace chalkline
