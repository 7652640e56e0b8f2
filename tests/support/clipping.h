#pragma once

#include "app/widgets/text_line.h"
#include "tests/support/scenes.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QApplication>

/// Looks for what a reader could not read.
namespace chalkline::test {

/// Each pair of texts whose letters run into each other, and each that leaves the page.
inline QStringList collisionsIn(const Picture& picture) {
    const auto lettersOf = [](const page::Words& words) {
        const Vec2 half{words.box.size().x / 2 - 1, words.font.size * 0.36};
        return Box{words.box.centre() - half, words.box.centre() + half};
    };
    const Box sheet = Box{{}, picture.size}.grown(1);
    const std::vector<page::Words> all = wordsIn(picture);
    QStringList found;
    for (auto a = all.begin(); a != all.end(); ++a) {
        const Box letters = lettersOf(*a);
        if (!sheet.contains(letters.min) || !sheet.contains(letters.max))
            found.append(QString::fromStdString("off the page: " + a->text));
        for (auto b = a + 1; b != all.end(); ++b)
            if (letters.meets(lettersOf(*b)))
                found.append(QString::fromStdString(a->text + " overlaps " + b->text));
    }
    return found;
}

/// Above or below its place in a scroll area, a widget can still be brought into view.
inline bool isWithinReach(const QWidget& widget) {
    QRect place = widget.rect();
    for (const QWidget* inner = &widget; !inner->isWindow(); inner = inner->parentWidget()) {
        const QWidget* outer = inner->parentWidget();
        place.translate(inner->pos());
        if (const auto* area = qobject_cast<const QAbstractScrollArea*>(outer->parentWidget());
            area && area->viewport() == outer)
            place = {place.left(), 0, place.width(), 1};
        if (!outer->rect().adjusted(-1, -1, 1, 1).contains(place))
            return false;
    }
    return true;
}

/// Each label and button of a window that is cut short, squeezed or out of reach.
inline QStringList clippedIn(const QWidget& window) {
    for (int i = 0; i < 5; ++i) // Each round of layout may ask for another.
        QApplication::processEvents();
    QStringList found;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        const QString text = label ? label->text() : button ? button->text() : QString();
        const auto isFolded = [&] {
            const QWidget* outer = widget;
            while (outer && outer->maximumHeight() > 0)
                outer = outer->parentWidget();
            return outer != nullptr;
        };
        if (text.isEmpty() || !widget->isVisible() || widget->window() != &window || isFolded())
            continue;
        const auto* line = qobject_cast<const TextLine*>(widget);
        const bool isSqueezed = line ? !line->fits()
                                : label && label->wordWrap()
                                    ? label->heightForWidth(label->width()) > label->height()
                                    : widget->width() + 6 < widget->sizeHint().width();
        if (isSqueezed || !isWithinReach(*widget))
            found.append((isSqueezed ? "cut short: " : "out of reach: ") + text);
    }
    return found;
}

} // namespace chalkline::test
