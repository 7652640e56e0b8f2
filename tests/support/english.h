#pragma once

#include "core/drawing/picture.h"

#include <QMap>
#include <QSet>
#include <QStringList>

class QAbstractItemModel;
class QWidget;

namespace chalkline::test {

/// Looks for text that missed the catalogue. The pseudo-language has an accent on every vowel, so a
/// word with a plain vowel is English, unless it is mathematics or somebody's name.
class EnglishFinder {
public:
    EnglishFinder();

    /// Words that are the same in every language, such as the names of a scene's objects.
    void allow(const QString& words);

    void read(const QString& text);
    void read(const Picture& picture);
    /// The text between the tags of SVG or HTML.
    void readMarkup(const QString& markup);
    /// Every widget and action of the application, shown or not.
    void readWidgets();

    /// Each English word, with a text that it was found in.
    QStringList findings() const;
    /// How many different texts had a word of the pseudo-language.
    int translatedCount() const { return m_translatedCount; }

private:
    void readWidget(const QWidget& widget);
    void readModel(const QAbstractItemModel& model);

    QSet<QString> m_allowed;
    QSet<QString> m_seen;
    QMap<QString, QString> m_found;
    int m_translatedCount = 0;
};

} // namespace chalkline::test
