#include "app/window/overwrite_guard.h"

#include "app/window/prompts.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace chalkline {

// The content decides, since programs that synchronise folders change a file's time freely.
OverwriteGuard OverwriteGuard::of(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Md5);
    const bool isRead =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return OverwriteGuard(isRead ? hash.result().toHex() : QByteArray());
}

QString OverwriteGuard::stemBeside(const QString& path) {
    return tr("%1 (mine)").arg(QFileInfo(path).completeBaseName());
}

Overwrite OverwriteGuard::judge(const QString& path, Prompts& prompts) const {
    const QByteArray now = of(path).digest();
    if (now.isEmpty() || now == m_digest)
        return Overwrite::Write;
    const auto answer = prompts.askChoice(
        tr("%1 has been changed by another window or program since you last opened or saved it.")
            .arg(QFileInfo(path).fileName()),
        {tr("&Keep both…"), tr("&Replace it with mine")});
    return !answer        ? Overwrite::Cancel
           : *answer == 0 ? Overwrite::WriteElsewhere
                          : Overwrite::Write;
}

} // namespace chalkline
