#pragma once

#include <QCoreApplication>

namespace chalkline {

class Prompts;

enum class Overwrite { Write, WriteElsewhere, Cancel };

/// Remembers what a file held when it was opened or saved, so that a save cannot wipe out what
/// another window or program has written to it since.
class OverwriteGuard {
    Q_DECLARE_TR_FUNCTIONS(OverwriteGuard)

public:
    OverwriteGuard() = default;
    /// Of the file as it is now.
    static OverwriteGuard of(const QString& path);
    explicit OverwriteGuard(QByteArray digest) : m_digest(std::move(digest)) {}

    const QByteArray& digest() const { return m_digest; }

    /// What to suggest, with no ending, for a file to be written beside this one.
    static QString stemBeside(const QString& path);

    /// Asks the user only if the file has changed.
    Overwrite judge(const QString& path, Prompts& prompts) const;

private:
    QByteArray m_digest; ///< Empty for a file that cannot be read.
};

} // namespace chalkline
