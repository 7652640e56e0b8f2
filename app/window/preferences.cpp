#include "app/window/preferences.h"

#include <QCryptographicHash>
#include <QSettings>

namespace chalkline {

namespace {

const QStringList vectorFormNames{"pair", "column", "basis", "polar"};

QByteArray sealOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5);
}

/// Calls visit(key, flag) for each option that is on or off.
template <class Options, class Visit>
void forEachFlag(Options& options, Visit&& visit) {
    visit("snap/toPoints", options.snap.toPoints);
    visit("snap/toLengthAndAngle", options.snap.toLengthAndAngle);
    visit("steps/animate", options.animatesSteps);
    visit("notation/signedDirections", options.hasSignedDirections);
    visit("draw/sum", options.annotations.sum);
    visit("draw/angle", options.annotations.angle);
    visit("draw/lengths", options.annotations.lengths);
}

} // namespace

ViewOptions readViewOptions(const QSettings& settings) {
    ViewOptions options;
    forEachFlag(options, [&](const char* key, bool& flag) {
        const QString stored = settings.value(key).toString();
        if (stored == "true" || stored == "false")
            flag = stored == "true";
    });

    const QVariant grid = settings.value("snap/grid");
    if (grid == "off")
        options.snap.gridStep.reset();
    else if (std::find(gridSteps.begin(), gridSteps.end(), grid.toDouble()) != gridSteps.end())
        options.snap.gridStep = grid.toDouble();

    if (settings.value("angles") == "radians")
        options.angleUnit = AngleUnit::Radians;
    if (const auto form = vectorFormNames.indexOf(settings.value("notation/vectors").toString());
        form >= 0)
        options.vectorForm = static_cast<VectorForm>(form);
    if (const int decimals = settings.value("notation/decimals").toInt();
        decimals >= 1 && decimals <= mostDecimals)
        options.decimals = decimals;
    for (const ThemeId theme : {ThemeId::Dark, ThemeId::HighContrast})
        if (settings.value("theme") == QString::fromUtf8(idOf(theme)))
            options.theme = theme;
    return options;
}

QByteArray readSealed(const QSettings& settings, const char* key) {
    const QByteArray sealed = QByteArray::fromHex(settings.value(key).toString().toLatin1());
    const QByteArray bytes = sealed.mid(sealOf({}).size());
    return sealed.startsWith(sealOf(bytes)) ? bytes : QByteArray();
}

void writeSealed(QSettings& settings, const char* key, const QByteArray& bytes) {
    settings.setValue(key, QString::fromLatin1((sealOf(bytes) + bytes).toHex()));
}

void writeViewOptions(QSettings& settings, const ViewOptions& options) {
    forEachFlag(options, [&](const char* key, bool flag) { settings.setValue(key, flag); });
    settings.setValue("snap/grid",
                      options.snap.gridStep ? QVariant(*options.snap.gridStep) : "off");
    settings.setValue("notation/vectors", vectorFormNames.at(static_cast<int>(options.vectorForm)));
    settings.setValue("notation/decimals", options.decimals);
    settings.setValue("theme", QString::fromUtf8(idOf(options.theme)));
    settings.setValue("angles", options.angleUnit == AngleUnit::Radians ? "radians" : "degrees");
}

} // namespace chalkline
