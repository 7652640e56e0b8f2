#pragma once

#include "core/session/document.h"

#include <QDockWidget>

class QHBoxLayout;
class QLabel;
class QStackedLayout;
class QToolButton;
class QVBoxLayout;

namespace chalkline {

class TextLine;

/// A dock with a header, and a body that gives way to advice while there is nothing to show.
class Panel : public QDockWidget {
    Q_OBJECT

public:
    /// The advice on screen, or an empty string while the body is.
    QString advice() const;
    bool hasContent() const { return advice().isEmpty(); }

    static constexpr int headerHeight = 28;
    /// With less than this its body scrolls, which it can down to `leastScrollingHeight`.
    int leastHeight() const;
    static constexpr int leastScrollingHeight = 96;
    int wantedHeight() const { return m_wantedHeight; }
    /// Whether the scene, the page or the exercise calls for it.
    bool isWanted() const;
    /// A folded panel is only its header.
    bool isFolded() const { return m_isFolded; }
    void setFolded(bool isFolded);

    /// Opens or closes a panel that is not always relevant, to suit the scene.
    void followRelevance();
    /// The same, also for one that the user has closed.
    void resetVisibility();
    /// It is never folded up to make room for another.
    bool isPinned() const { return m_isPinned; }

    void setVisible(bool isVisible) override;

signals:
    /// `hasContent` or `wantedHeight` has changed.
    void needsChanged();
    /// The user has turned to this panel, or to what it is about.
    void used();
    void aboutToOpen();

protected:
    enum class Overflow { Scrolls, Never };
    Panel(Document& document, const QString& title, const QString& objectName,
          Overflow overflow = Overflow::Scrolls);

    /// Called on every change to the document while the panel is open.
    virtual void refresh(Changes changes) = 0;

    /// A panel opens when this becomes true, and closes when it becomes false.
    virtual bool isRelevant() const { return true; }
    /// Whether it is refreshed as balls move.
    virtual bool followsMotion() const { return false; }

    Document& document() const { return m_document; }
    QVBoxLayout& body() const { return *m_body; }

    void setHeading(const QString& heading);
    void setHeadingShown(bool isShown);
    /// Names what the panel is about, beside its title.
    void setSubject(const QString& subject, const QString& brief = {});
    /// For a panel whose subject the user chooses.
    void replaceSubject(QWidget* chooser);
    void showAdvice(const QString& advice);
    void showBody();
    void setWantedHeight(int height);
    /// Selecting an object of this kind counts as using the panel.
    void setTopic(Kind kind) { m_topic = kind; }

    /// For a panel that a lesson's page can ask for.
    void setId(PanelId id) { m_id = id; }
    void pinOpen() { m_isPinned = true; }
    /// Adds a small button to the header.
    QToolButton* addChip(const QString& text, const QString& toolTip);
    /// The same for one that a menu has too, so that it may be left out where it does not fit.
    QToolButton* addSpareChip(const QString& text, const QString& toolTip);
    QHBoxLayout& header() const { return *m_header; }
    /// Puts another widget at the top, and gives the header for the body to take.
    QWidget* exchangeHeader(QWidget* top);

    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showPage(int page);
    void limitHeight();
    void prepare();

    Document& m_document;
    bool m_lacksScroller;
    std::optional<Kind> m_topic;
    int m_wantedHeight = 250;
    bool m_isFolded = false;
    bool m_wasRelevant = true;
    bool m_isPinned = false;
    std::optional<PanelId> m_id;
    QToolButton* m_unfold;
    QWidget* m_chips = nullptr;
    QList<QToolButton*> m_spareChips;
    QLabel* m_heading;
    QHBoxLayout* m_header;
    TextLine* m_subject;
    QStackedLayout* m_pages;
    TextLine* m_advice;
    QVBoxLayout* m_body;
};

/// An object's name for a panel: on one line, and not too long.
QString shownName(const Object& object);

} // namespace chalkline
