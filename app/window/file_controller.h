#pragma once

#include "app/document/document.h"

class QSettings;

namespace chalkline {

class Prompts;

/// New, open, save and export, with the questions that go with them. Whatever fails leaves the
/// open scene and the files on disk as they were.
class FileController : public QObject {
    Q_OBJECT

public:
    FileController(Document& document, QSettings& settings, Prompts& prompts, QObject* parent);

    void startNew();
    void openExample();
    /// False if the user would rather keep the open scene.
    bool openBuiltIn(Scene scene);
    void chooseAndOpen();
    void open(const QString& path);

    /// False if the scene was not saved.
    bool save();
    bool saveAs();

    /// `ending` is one of the export formats'.
    void exportAs(const QString& ending);

    /// Asks about unsaved changes, if there are any. True if the scene may be let go.
    bool mayDiscard();

    /// What to call the scene in the title bar.
    QString displayName() const;

    /// The newest first.
    QStringList recentFiles() const;
    void clearRecentFiles();

signals:
    /// The scene is about to be read or let go, so typing under way must be put into it.
    void aboutToUseScene();
    void nameChanged();
    void done(const QString& message);

private:
    void adopt(Scene scene, const QString& source, bool isNative);
    bool write(const QString& path);
    QString askPath(const QString& title, const QString& ending);
    void remember(const QString& path);

    Document& m_document;
    QSettings& m_settings;
    Prompts& m_prompts;
    QString m_source;        ///< The file that the scene came from or was saved to, if any.
    bool m_isNative = false; ///< Save may write to `m_source`.
};

} // namespace chalkline
