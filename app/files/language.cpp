#include "app/files/language.h"

#include "core/text/catalogue.h"
#include "core/text/words.h"

#include <QCoreApplication>
#include <QFile>
#include <QLocale>
#include <QTranslator>

#include <array>
#include <list>

namespace chalkline {

namespace {

/// Qt's own words that its widgets show in our window, marked so that translators get them too.
[[maybe_unused]] constexpr std::array wordsOfQt{trLater("OK"),
                                                trLater("Cancel"),
                                                trLater("Close"),
                                                trLater("Save"),
                                                trLater("Discard"),
                                                trLater("Float"),
                                                trLater("Closes the dock widget"),
                                                trLater("Undocks and re-attaches the dock widget"),
                                                trLater("Scroll Left"),
                                                trLater("Scroll Right"),
                                                trLater("Unknown option '%1'."),
                                                trLater("Missing value after '%1'.")};

QByteArray& bytesOfCatalogue() {
    static QByteArray bytes;
    return bytes;
}

class CatalogueTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char* className, const char* english, const char* meaning,
                      int /*count*/) const override {
        // The key called "Left" or "Delete" need not be what our words of that spelling mean.
        const Catalogue* catalogue = currentCatalogue();
        if (!catalogue || qstrcmp(className, "QShortcut") == 0)
            return {};
        return QString::fromUtf8(meaning ? catalogue->findAs(meaning, english)
                                         : catalogue->find(english));
    }
};

} // namespace

QString catalogueFor(const QStringList& languages, const QString& folder) {
    for (QString language : languages) {
        language.replace('-', '_');
        const QString general = language.section('_', 0, 0);
        for (const QString& name : {language, general})
            if (QString path = folder + '/' + name + ".mo"; QFile::exists(path))
                return path;
        if (general == "en")
            break;
    }
    return {};
}

std::optional<Error> chooseLanguage() {
    static std::list<Catalogue> everChosen; // Their words may still be held.
    useCatalogue(nullptr);
    bytesOfCatalogue().clear();
    const QString wanted = qEnvironmentVariable("CHALKLINE_LANGUAGE");
    const QStringList languages =
        wanted.isEmpty() ? QLocale::system().uiLanguages() : QStringList{wanted};
    const QString path =
        wanted.endsWith(".mo") ? wanted : catalogueFor(languages, ":/translations");
    if (path.isEmpty())
        return std::nullopt;

    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{path.toStdString(), file.errorString().toStdString()};
    const QByteArray bytes = file.readAll();
    auto catalogue = Catalogue::read(bytes.toStdString());
    if (!catalogue)
        return Error{path.toStdString(), "this is not a catalogue that msgfmt has compiled"};
    bytesOfCatalogue() = bytes;
    useCatalogue(&everChosen.emplace_back(std::move(*catalogue)));
    return std::nullopt;
}

const QByteArray& chosenCatalogue() {
    return bytesOfCatalogue();
}

void shareCatalogueWithQt() {
    QCoreApplication::installTranslator(new CatalogueTranslator(QCoreApplication::instance()));
}

} // namespace chalkline
