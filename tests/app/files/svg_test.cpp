#include "app/files/load.h"
#include "core/algorithms/coverage.h"
#include "tests/support/test.h"

#include <QPainter>
#include <QRandomGenerator>
#include <QSvgRenderer>

namespace chalkline {

class SvgTest : public QObject {
    Q_OBJECT

    static QByteArray picture(const QString& body) {
        return "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 400 200'>" + body.toUtf8() +
               "</svg>";
    }

    static Loaded read(const QString& body) {
        auto loaded = loadBytes(picture(body), "a.svg");
        if (!loaded)
            qWarning("%s", loaded.error().text().c_str());
        return loaded ? std::move(*loaded) : Loaded{};
    }

    static QString kindsIn(const QString& body) {
        QStringList kinds;
        const Loaded loaded = read(body);
        for (const ObjectPtr& object : loaded.scene.objects())
            kinds.append(QString::fromUtf8(kindName(object->kind())));
        return kinds.join(' ');
    }

    static QString randomPath(QRandomGenerator& dice) {
        const QList<std::pair<char, int>> commands{{'l', 2}, {'h', 1}, {'v', 1}, {'c', 6},
                                                   {'s', 4}, {'q', 4}, {'t', 2}, {'a', 2}};
        QString path = "M200 100";
        for (int i = 0; i < 5; ++i) {
            const auto [letter, count] = commands[dice.bounded(commands.size())];
            path += letter;
            if (letter == 'a')
                path += QString("%1 %2 %3 %4 %5")
                            .arg(dice.bounded(10, 50))
                            .arg(dice.bounded(10, 50))
                            .arg(dice.bounded(180))
                            .arg(dice.bounded(2))
                            .arg(dice.bounded(2));
            for (int k = 0; k < count; ++k)
                path += QString(" %1").arg(dice.bounded(-500, 500) / 10.0);
        }
        return path;
    }

private slots:
    void pathsCoverWhatQtsRendererPaints() {
        QRandomGenerator dice(1);
        int inside = 0;
        for (int round = 0; round < 60; ++round) {
            const QString body = QString("<path transform='rotate(%1 200 100) skewX(10)' d='%2z'/>")
                                     .arg(dice.bounded(360))
                                     .arg(randomPath(dice));
            QImage image(400, 200, QImage::Format_Grayscale8);
            image.fill(Qt::white);
            QPainter painter(&image);
            QSvgRenderer(picture(body)).render(&painter);
            const Polygon polygon = *read(body).scene.objects().at(0)->as<Polygon>();
            for (int i = 0; i < 300; ++i) {
                const QPoint at(dice.bounded(100, 300), dice.bounded(2, 198));
                const QImage around = image.copy(at.x() - 1, at.y() - 1, 3, 3);
                QImage same(around.size(), around.format());
                same.fill(qGray(image.pixel(at)) < 128 ? Qt::black : Qt::white);
                if (around != same)
                    continue;
                const bool isInside =
                    locate(polygon, {at.x() + 0.5, at.y() + 0.5}) == Location::Inside;
                QVERIFY2(isInside == (qGray(image.pixel(at)) < 128), qPrintable(body));
                inside += isInside ? 1 : 0;
            }
        }
        QVERIFY(inside > 300);
    }

    void plainCoordinatesStayTheFilesDecimals() {
        QVERIFY(read("<polygon points='0.123456789012,0 4000.7,0.1 3,9.87654321'/>")
                    .scene.objects()
                    .at(0)
                    ->as<Polygon>()
                    ->rings[0] == (Ring{{0.123456789012, 0}, {4000.7, 0.1}, {3, 9.87654321}}));
        QVERIFY(read("<path transform='translate(.1) scale(3)' d='m.1.1.2 0v.7z'/>")
                    .scene.objects()
                    .at(0)
                    ->as<Polygon>()
                    ->rings[0] == (Ring{{0.4, 0.3}, {1, 0.3}, {1, 2.4}}));
    }

    void unitsAndViewportsPlaceAShape() {
        for (const char* body :
             {"<rect x='24%' y='24%' width='1in' height='25.4mm'/>",
              "<rect x='72pt' y='3em' width='6pc' height='2.54cm'/>",
              "<g font-size='200%'><rect style='x:3em;y:48px;width:96px;height:3em'/></g>",
              "<svg x='96' y='48' width='96' height='200' viewBox='0 0 1 1' "
              "preserveAspectRatio='xMinYMin'><rect width='100%' height='1'/></svg>",
              "<symbol id='s' viewBox='0 0 2 2'><circle cx='1' cy='1' r='1'/></symbol><use "
              "href='#s' x='96' y='48' width='96' height='96'/>",
              "<rect x='208' y='56' width='96' height='96' "
              "style='transform:rotate(.5turn);transform-origin:center'/>"})
            QVERIFY2(boundsOf(read(body).scene) == (Box{{96, 48}, {192, 144}}), body);
    }

    void theCascadeDecidesWhatIsFilled() {
        const QString bent =
            "<g id='g' stroke='red'><title/><polyline class='a b' %1 points='0,0 9,9 20,0'/></g>";
        for (const auto& [rules, own] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"", "fill='transparent'"},
                 {"", "fill='rgba(0, 0, 0, 0)'"},
                 {"", "fill='hsl(9deg 5% 5% / 0%)'"},
                 {"", "fill='#0000'"},
                 {"", "fill-opacity='0'"},
                 {".a{fill:none}", "fill='blue'"},
                 {".a{fill:blue}", "style='fill:none'"},
                 {".a{fill:none!important}", "style='fill:blue'"},
                 {"#g *{fill:none} .a.b{fill:blue}", ""},
                 {".a{fill:blue} /* .a{} */ x, .b{fill:none}", ""},
                 {":root{--f:none} g > [points]{fill:var(--f, blue)} .a:hover{fill:blue}", ""},
                 {"g{fill:none} @media print{g{fill:blue}}", "fill='inherit'"},
                 {"title + :not(.c):last-child{fill:none}", ""}})
            QVERIFY2(kindsIn(QString("<style>%1</style>").arg(rules) + bent.arg(own)) == "chain",
                     qPrintable(QString(rules) + own));
        QCOMPARE(
            read("<line x2='9' stroke='hsla(240, 100%, 50%, 0.5)'/>").scene.objects().at(0)->colour,
            Colour::Blue);
    }

    void whatIsPaintedIsKeptAndThePaperIsNot() {
        QCOMPARE(
            kindsIn(
                "<rect width='40' height='30' fill='gold'/><line x2='40' y2='30' stroke='red'/>"),
            "polygon segment");
        QCOMPARE(kindsIn("<pattern id='p'><rect width='1' height='1'/></pattern><circle r='9' "
                         "fill='url(#p)'/>"),
                 "polygon");
        for (const char* paper : {"<rect width='100%' height='100%' fill='white'/>",
                                  "<path d='M0 0H400V200H0z' fill='#123'/>",
                                  "<rect x='9' width='99' height='99' fill='#fff'/>"})
            QCOMPARE(kindsIn(paper + QString("<line x2='40' stroke='red'/>")), "segment");
        QCOMPARE(kindsIn("<circle r='9'/><circle r='3' fill='white'/>"), "polygon polygon");
    }

    void whatIsNotUnderstoodIsListed() {
        QCOMPARE(skippedText(read(
                     "<style>@import 'a.css'; g:has(a){fill:none}</style><path d='M0 0H9V9L?'/>"
                     "<rect width='calc(1px + 2px)'/><g transform='spin(3)'/><blob/>"
                     "<circle r='1' fill='oklch(0.5 0.1 9)'/>")),
                 "1 × blob, 1 × colour that is not understood (black is used), 1 × g whose "
                 "transform is not understood, "
                 "1 × rect whose width is not understood, 1 × rest of a path, from an error in it, "
                 "2 × style rule that is not understood");
    }
};

CHALKLINE_TEST(SvgTest)

} // namespace chalkline

#include "svg_test.moc"
