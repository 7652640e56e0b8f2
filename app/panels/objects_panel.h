#pragma once

#include "app/panels/panel.h"

class QListView;

namespace chalkline {

class FormulaInput;
class Inspector;
class LessonList;
class ObjectListModel;

/// Lists the objects, with an inspector for the selected one beneath.
class ObjectsPanel : public Panel {
    Q_OBJECT

public:
    explicit ObjectsPanel(Document& document);

    /// Puts the keyboard in the selected object's name.
    void startRenaming();

    /// Puts the keyboard in the input line.
    void startFormula();

signals:
    void lessonChosen(const QString& path);
    void menuRequested(const QPoint& globalPosition);

protected:
    void refresh(Changes changes) override;
    /// A student has no list of objects unless the author turns it on, so a preview has none.
    bool isRelevant() const override {
        return !document().presentation().isOn() && !document().practice().exercise() &&
               !document().lesson().student();
    }

private:
    void takeSelectionFromList();
    void showSelectionInList();

    FormulaInput* m_input;
    ObjectListModel* m_model;
    QListView* m_list;
    Inspector* m_inspector;
    LessonList* m_lessons;
    bool m_isRefreshing = false;
};

} // namespace chalkline
