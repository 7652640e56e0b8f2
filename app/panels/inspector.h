#pragma once

#include "core/session/document.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QTableView;

namespace chalkline {

class CoordinateModel;
class FormulaDetails;
class NoteEditor;
class NumberFields;
class StyleFields;
class TextLine;

/// The selected object's name, colour and coordinates, ready to be typed over.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Document& document);

    void refresh();
    void fillSpareRoomWith(QWidget* widget);
    void startRenaming();

signals:
    void editRequested(const QString& definition);

private:
    QLayout* makeSwatches();
    void setUpTable();
    void connectEditors();
    void displayDetails();
    void explain(const std::optional<Error>& error);

    Document& m_document;
    ObjectPtr m_object; ///< Null unless exactly one is selected.
    TextLine* m_caption;
    QLineEdit* m_name;
    QWidget* m_colourRow;
    QButtonGroup* m_colours;
    CoordinateModel* m_coordinates;
    QTableView* m_table;
    QComboBox* m_fillRule;
    QCheckBox* m_endless;
    NoteEditor* m_text;
    FormulaDetails* m_formula;
    NumberFields* m_numbers;
    QLabel* m_problem;
    StyleFields* m_style;
};

} // namespace chalkline
