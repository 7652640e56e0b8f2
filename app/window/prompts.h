#pragma once

#include <QCoreApplication>
#include <QStringList>

class QWidget;

namespace chalkline {

class BackgroundLoad;
class TableDialog;

/// Every question that the window asks of the user. Tests answer them from a script.
class Prompts {
public:
    enum class Unsaved { Save, Discard, Cancel };

    virtual ~Prompts() = default;

    /// These two give an empty string if the user cancels.
    virtual QString askFileToOpen(const QString& title, const QString& folder,
                                  const QStringList& endings) = 0;
    virtual QString askFileToWrite(const QString& title, const QString& suggestedPath) = 0;

    virtual Unsaved askAboutUnsaved(const QString& name) = 0;
    /// The index of the answer, or none if the user cancels. The first is the default.
    virtual std::optional<int> askChoice(const QString& question, const QStringList& answers) = 0;
    /// Shows how a table will be read. False if the user cancels.
    virtual bool confirmTable(TableDialog& dialog) = 0;
    /// Returns once the file has been read. False if the user cancels first.
    virtual bool waitFor(const BackgroundLoad& load, const QString& name) = 0;
    virtual void showProblem(const QString& headline, const QString& detail) = 0;
    virtual void showInformation(const QString& headline, const QString& detail) = 0;
    /// Starts the program once more, on this file if one is named.
    virtual void startAnotherWindow(const QString& path) = 0;
};

/// Asks through dialogs.
class DialogPrompts : public Prompts {
    Q_DECLARE_TR_FUNCTIONS(DialogPrompts)

public:
    void setParent(QWidget* parent) { m_parent = parent; }

    QString askFileToOpen(const QString& title, const QString& folder,
                          const QStringList& endings) override;
    QString askFileToWrite(const QString& title, const QString& suggestedPath) override;
    Unsaved askAboutUnsaved(const QString& name) override;
    std::optional<int> askChoice(const QString& question, const QStringList& answers) override;
    bool confirmTable(TableDialog& dialog) override;
    bool waitFor(const BackgroundLoad& load, const QString& name) override;
    void showProblem(const QString& headline, const QString& detail) override;
    void showInformation(const QString& headline, const QString& detail) override;
    void startAnotherWindow(const QString& path) override;

private:
    QWidget* m_parent = nullptr;
};

} // namespace chalkline
