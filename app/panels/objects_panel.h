#pragma once

#include "app/panels/panel.h"

class QListView;
class QScrollArea;

namespace chalkline {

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

signals:
    /// The user wants to change this line in the input line.
    void editRequested(const QString& line);
    void lessonChosen(const QString& path);
    void menuRequested(const QPoint& globalPosition);

protected:
    void refresh(Changes changes) override;
    void resizeEvent(QResizeEvent* event) override;
    void shareRoom();
    /// A student has no list of objects unless the author turns it on, so a preview has none.
    bool isRelevant() const override {
        return !document().presentation().isOn() && !document().practice().exercise() &&
               !document().lesson().student();
    }

private:
    void takeSelectionFromList();
    void showSelectionInList();

    ObjectListModel* m_model;
    QListView* m_list;
    Inspector* m_inspector;
    LessonList* m_lessons;
    QScrollArea* m_scroller;
    bool m_isRefreshing = false;
};

} // namespace chalkline
