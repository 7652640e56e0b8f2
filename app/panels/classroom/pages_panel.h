#pragma once

#include "app/panels/panel.h"
#include "core/session/page_form.h"

class QListWidget;

namespace chalkline {

/// The pages of the user's own lesson: to open, reorder, rewrite and preview.
class PagesPanel : public Panel {
    Q_OBJECT

public:
    explicit PagesPanel(Document& document);

signals:
    void turnRequested(std::size_t index);
    void writingRequested(chalkline::PageToWrite which);
    void deletionRequested();
    void sharingRequested();
    /// The open scene may have to be saved first.
    void moveRequested(std::size_t from, std::size_t to);

protected:
    void refresh(Changes changes) override;
    bool isRelevant() const override {
        return document().lesson().isUsersOwn() && !document().presentation().isOn();
    }

private:
    QLayout* makeButtons();
    void previewAsNextStudent();
    void displayPages(const Lesson& lesson);

    QListWidget* m_list;
    QList<QToolButton*> m_onPage;
    QList<QToolButton*> m_editing;
    QToolButton* m_unlock = nullptr;
    QToolButton* m_preview = nullptr;
    QToolButton* m_another = nullptr;
    std::size_t m_previews = 0;
    std::vector<LessonPage> m_shown;
    ThemeId m_shownTheme = ThemeId::Light;
};

} // namespace chalkline
