#include "app/files/load.h"
#include "tests/support/test.h"

namespace chalkline {

class TablesTest : public QObject {
    Q_OBJECT

    static QString numbersOf(Vec2 v) {
        return QString("%1,%2")
            .arg(std::round(v.x * 100) / 100 + 0.0)
            .arg(std::round(v.y * 100) / 100 + 0.0);
    }

    /// Each object as "name: x,y x,y", or the refusal.
    static QString reading(const QByteArray& text, std::optional<TableUse> use = {}) {
        const auto loaded = loadBytes(text, "S.txt", {use});
        if (!loaded)
            return QString::fromStdString(loaded.error().text());
        QStringList objects;
        for (const ObjectPtr& object : loaded->scene.objects()) {
            QStringList parts{QString::fromStdString(object->name) + ':'};
            if (const auto* polygon = object->as<Polygon>())
                for (const Vec2 vertex : polygon->rings.front())
                    parts.append(numbersOf(vertex));
            if (const auto* point = object->as<Point>())
                parts.append(numbersOf(point->at));
            if (const auto* vector = object->as<Vector>())
                parts.append((vector->tail.isZero() ? "" : numbersOf(vector->tail)) + '>' +
                             numbersOf(vector->components));
            objects.append(parts.join(' '));
        }
        return objects.join("; ");
    }

    static void addRows(const char* expected, std::initializer_list<const char*> texts,
                        std::optional<TableUse> use = {}) {
        for (const char* text : texts)
            QTest::newRow(QByteArray(text).replace('\n', '/') + expected)
                << QByteArray(text) << (use ? static_cast<int>(*use) : -1) << expected;
    }

    static void addColumns() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("use");
        QTest::addColumn<QString>("expected");
    }

    static QString fetchedReading() {
        QFETCH(QByteArray, text);
        QFETCH(int, use);
        return reading(text, use < 0 ? std::nullopt : std::optional(static_cast<TableUse>(use)));
    }

private slots:
    void aTableMeansWhatItsAuthorMeant_data() {
        addColumns();
        addRows(
            "S: 1,2 4,0 4,3",
            {"x,1,4,4\ny,2,0,3",
             "Plot\nPoint;A;B;C\ny;2;0;3\nx;1;4;4",
             "A\tB\tC\n1\t4\t4\n2\t0\t3",
             "| Vertex | 1 | 2 | 3 |\n|:-|-:|-:|-:|\n| **x** | 1 | 4 | 4 |\n| **y** | 2 | 0 | 3 |",
             "North,East\n2,1\n0,4\n3,4",
             "N (m),E (m)\n2,1\n0,4\n3,4",
             "# y x\n2 1\n0 4\n3 4",
             "lat,lon\n2,1\n0,4\n3,4",
             "y,t\n2,1\n0,4\n3,4",
             "x,y,x error,y error\n1,2,9,9\n4,0,8,8\n4,3,7,7",
             "x,y\n1 cm,2 cm\n4 cm,0 cm\n4 cm,3 cm",
             "x_{1}\ty_{1}\n1\t2\n4\t0\n4\t3",
             R"(\left(1,2\right),\left(4,0\right),\left(4,3\right))",
             R"(L=\left[\left(1,\frac{4}{2}\right),\ \left(4,0\right),\left(4,3\right)\right])",
             R"(\operatorname{polygon}\left(\left(1,2\right),\left(4,0\right),\left(4,3\right)\right))",
             "{(1, 2), (4, 0), (4, 3)}",
             "l1 = {{1, 2}, {4, 0}, {4, 3}}",
             "Polygon((1, 2), (4, 0), (4, 3))",
             "[[1, 2],\n [4, 0],\n [4, 3]]",
             "[\n[1,2],\n[4,0],\n[4,3]\n]",
             "A(1|2), B(4|0) and C(4|3).",
             "$x$ & $y$ \\\\\n\\hline\n1 & 2 \\\\\n4 & 0 \\\\\n4 & 3 \\\\",
             "Point,Coordinates,Quadrant\nA,\"(1, 2)\",I\nB,\"(4, 0)\",none\nC,\"(4, 3)\",I",
             "Point,(x, y)\nA,(1, 2)\nB,(4, 0)\nC,(4, 3)",
             "Point\tA\tB\tC\nAt\t(1, 2)\t(4, 0)\t(4, 3)",
             "P;x;y\nA;1;2\nB;4;0\nC;4;3\nYhteensä;9;5",
             "P,x,y\nA,1,2\nB,4,0\nC,4,3\n总共,9,5",
             "P,x,y\nA,1,2\nB,4,0\nC,4,3\n,9,5",
             "x,y\n1,2\n4,0\n4,3\n\n9,5",
             "P,x,y\nA,1,2\nB,4,0\nC,4,3\nRazem,9,5\nŚrednia,3,1.67",
             "x,y\n1,2\n4,0\n4,3\n\nSource: a book",
             "x,y\n\n1,2\n\n4,0\n\n4,3\n",
             "id\tWKT\n7\tPOLYGON ((1 2, 4 0, 4 3, 1 2))"});
        addRows("S: 0,0 4,0 4,3 -1,3",
                {"|x|y|\n|---|---|\n|0|0|\n|4|0|\n|4|3|\n|-1|3|", "0 4 4 -1\n0 0 3 3"});
        addRows("S: 0.33,0.33 4.33,0.33 4.33,3.33",
                {"P,x,y\nA,0.33,0.33\nB,4.33,0.33\nC,4.33,3.33\nRazem,9.00,4.00"});
        addRows("u: >3,4",
                {"Vector,x,y\nu,3,4", "Name,Length,Angle (anti-clockwise from x)\nu,5,53.13"});
        addRows("S: 0,0 4,0 1,3 5,3", {"P,x,y\nA,0,0\nB,4,0\nC,1,3\nD,5,3", "0,0\n4,0\n1,3\n5,3",
                                       "P,x,y\nPost 1,0,0\nPost 2,4,0\nPost 3,1,3\nPost 4,5,3"});
        addRows("a: 0,0 4,0 0,3; b: 9,0 12,0 12,2",
                {"shape,x,y\na,0,0\na,4,0\na,0,3\nb,9,0\nb,12,0\nb,12,2",
                 "shape,x,y\na,0,0\nb,9,0\na,4,0\nb,12,0\na,0,3\nb,12,2",
                 "Kuvio,x,y\na,0,0\n,4,0\n,0,3\nb,9,0\n,12,0\n,12,2",
                 "a\nx,y\n0,0\n4,0\n0,3\n\nb\nx,y\n9,0\n12,0\n12,2",
                 "a,,b,\nx,y,x,y\n0,0,9,0\n4,0,12,0\n0,3,12,2",
                 "a x,a y,b x,b y\n0,0,9,0\n4,0,12,0\n0,3,12,2",
                 "P,a,b\nA,(0, 0),(9, 0)\nB,(4, 0),(12, 0)\nC,(0, 3),(12, 2)",
                 "a: (0,0), (4,0), (0,3)\nb: (9,0), (12,0), (12,2)",
                 "a = {(0, 0), (4, 0), (0, 3)}\nb = {(9, 0), (12, 0), (12, 2)}",
                 "name,wkt\na,\"POLYGON ((0 0, 4 0, 0 3))\"\nb,\"POLYGON ((9 0, 12 0, 12 2))\""});
        addRows("S: 0,0 4,0 0,3; S 2: 9,0 12,0 12,2 9,2",
                {"0,0\n4,0\n0,3\n0,0\n\n9,0\n12,0\n12,2\n9,2\n9,0",
                 "0,0\n4,0\n0,3\n0,0\n9,0\n12,0\n12,2\n9,2\n9,0",
                 "x1,y1,x2,y2\n0,0,9,0\n4,0,12,0\n0,3,12,2\n,,9,2",
                 "0,0,,9,0\n4,0,,12,0\n0,3,,12,2\n,,,9,2"});
        addRows("F: >8.66,5; G: >0,5", {"Force,Magnitude (N),Angle (deg)\nF,10,30\nG,5,90",
                                        "Kraft;Winkel;Betrag\nF;30;10\nG;90;5",
                                        "F,10 N,30°\nG,5 N,90°", "Name,Size,θ\nF,10,π/6\nG,5,pi/2",
                                        "Name,Force,Angle (rad)\nF,10,0.5236\nG,5,1.5708",
                                        "Leg,Bearing,Distance\nF,060,10\nG,000,5",
                                        "Leg,Direction,Distance\nF,N 60° E,10\nG,N,5",
                                        "Name,Fx,Fy,|F|,Angle\nF,8.66,5,10,30\nG,0,5,5,90",
                                        ",F,G\nmagnitude,10,5\nangle,30,90"});
        addRows("u: 1,1>3,4; v: 2,0>1,2", {"name,x,y,dx,dy\nu,1,1,3,4\nv,2,0,1,2",
                                           "name,start x,start y,end x,end y\nu,1,1,4,5\nv,2,0,3,2",
                                           "Vector,From,To\nu,(1, 1),(4, 5)\nv,(2, 0),(3, 2)"});
        addRows("u: >3,4; v: >1,2",
                {",u,v\nx,3,1\ny,4,2", "u = <3, 4>\nv = ⟨1, 2⟩", "V,j,i\nu,4,3\nv,2,1"},
                TableUse::Vectors);
        addRows("S: 0,0 4,0 4,3", {"dx,dy\n4,0\n0,3\n-4,-3", "bearing,distance\n90,4\n0,3"},
                TableUse::Polygon);
    }

    void aTableMeansWhatItsAuthorMeant() { QTEST(fetchedReading(), "expected"); }

    void twoReadingsAreRefusedWithBoth_data() {
        addColumns();
        addRows("one polygon, or 2 that stand apart",
                {"0,0\n4,0\n0,3\n\n9,0\n12,0\n12,2", "(0,0) (4,0) (0,3)\n(9,0) (12,0) (12,2)",
                 "x,y\n0,0\n4,0\n0,3\nx,y\n9,0\n12,0\n12,2"});
        addRows("one polygon, or one for each value",
                {"x,y,z\n0,0,1\n4,0,1\n0,3,1\n9,0,2\n12,0,2\n12,2,2"});
        addRows("line 5: the shape \"A\" has under 3 rows",
                {"shape,x,y\na,0,0\na,4,0\na,0,3\nA,0,2"});
        addRows("could count anticlockwise from +x",
                {"Distance,Angle from y-axis\n10,30", "r,Angle (clockwise)\n10,30",
                 "r,Angle (gon)\n10,30", "Range,Bearing (mils)\n10,30"});
        addRows("or cm turned into m", {"x (m),y (cm)\n0,0\n4,0\n4,300"});
        addRows("in degrees or in radians", {"r,angle\n1,0.52\n2,1.57\n3,3.14"});
        addRows("forwards or backwards", {"south,east\n1,2\n3,4\n5,7"});
        addRows("two vectors, or the tail and tip", {"x1,y1,x2,y2\n1,1,4,5"}, TableUse::Vectors);
        addRows("or each column could", {"u,v\n3,1\n4,2"}, TableUse::Vectors);
        addRows("two numbered rows, or a row of x", {"1,4,4\n2,0,3"}, TableUse::Points);
        addRows("line 3: \"none\" is not a number",
                {"P,A,B,C\nx,1,4,4\ny,2,none,3", "x,y\n0,0\nnone\n4,2\n5,5"});
        addRows("line 3: \"4 m\" is not in cm", {"x,y\n1 cm,2\n4 m,0\n4 cm,3"});
    }

    void twoReadingsAreRefusedWithBoth() {
        QFETCH(QString, expected);
        VERIFY_CONTAINS(fetchedReading(), expected);
    }

    void whatIsAssumedOrChangedIsSaid() {
        VERIFY_CONTAINS(remarksOn(*loadBytes("0,0\n4,0\n4,3\n0,3\n8,6", "a.csv")),
                        "Kept the last row");
        QCOMPARE(remarksOn(*loadBytes("Time,Height,Note\n0,0,a\n0,3,b\n4,0,c\n4,3,Kopā", "a.csv")),
                 "Skipped: 3 × cell of the column \"Note\", 1 × row of totals (\"Kopā\"). Took the "
                 "column "
                 "\"Time\" as x and "
                 "the column \"Height\" as y. Turned outlines to run anticlockwise, and holes "
                 "clockwise.");
    }
};

CHALKLINE_TEST(TablesTest)

} // namespace chalkline

#include "tables_test.moc"
