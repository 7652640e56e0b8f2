#include "core/numbers/sentence.h"
#include "core/text/catalogue.h"
#include "tests/support/test.h"

#include <QProcess>

namespace chalkline {

class CatalogueTest : public QObject {
    Q_OBJECT

    static constexpr const char* polishRule =
        "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2";

    /// A small catalogue, compiled by gettext itself.
    static std::string compiled(const QString& byteOrder, const QByteArray& rule = polishRule) {
        QProcess msgfmt;
        msgfmt.start("msgfmt", {"--endianness=" + byteOrder, "--output-file=-", "-"});
        msgfmt.write(R"(
            msgid ""
            msgstr "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=3; plural=)" +
                     rule + R"(;\n"
            msgid "right"
            msgstr "prawa"
            msgctxt "correct"
            msgid "right"
            msgstr "dobrze"
            msgid "{1} covers {0} cell"
            msgid_plural "{1} covers {0} cells"
            msgstr[0] "{0} komórka pod {1}"
            msgstr[1] "{0} komórki pod {1}"
            msgstr[2] "{0} komórek pod {1}"
        )");
        msgfmt.closeWriteChannel();
        msgfmt.waitForFinished();
        return msgfmt.readAllStandardOutput().toStdString();
    }

    static std::string covers(std::size_t cells) {
        return trCounted("{1} covers {0} cell", "{1} covers {0} cells", cells, "r");
    }

private slots:
    void cleanup() { useCatalogue(nullptr); }

    void wordsAreLookedUpInEitherByteOrder() {
        for (const char* byteOrder : {"little", "big"}) {
            const auto catalogue = Catalogue::read(compiled(byteOrder));
            QVERIFY(catalogue);
            useCatalogue(&*catalogue);
            COMPARE_TEXT(chalkline::tr("right"), "prawa");
            COMPARE_TEXT(translated(std::string("right")), "prawa");
            COMPARE_TEXT(trAs("correct", "right"), "dobrze");
            COMPARE_TEXT(covers(1), "1 komórka pod r");
            COMPARE_TEXT(covers(22), "22 komórki pod r");
            COMPARE_TEXT(covers(112), "112 komórek pod r");
        }
    }

    void whatIsMissingStaysEnglish() {
        COMPARE_TEXT(covers(1), "r covers 1 cell");
        const auto catalogue = Catalogue::read(compiled("little", "n"));
        QVERIFY(catalogue);
        useCatalogue(&*catalogue);
        COMPARE_TEXT(chalkline::tr("left"), "left");
        COMPARE_TEXT(chalkline::tr(""), "");
        COMPARE_TEXT(trAs("an entitlement", "right"), "right");
        COMPARE_TEXT(covers(3), "r covers 3 cells");
    }

    void aDamagedCatalogueIsRefused() {
        const std::string whole = compiled("little");
        QVERIFY(Catalogue::read(whole));
        for (std::size_t size = 0; size + 1 < whole.size(); ++size)
            QVERIFY(!Catalogue::read(whole.substr(0, size)));
        QVERIFY(!Catalogue::read(std::string(whole).replace(8, 4, "\xff\xff\xff\xff")));
        QVERIFY(!Catalogue::read(compiled("little", "n +")));
    }

    void pluralRulesMeanWhatTheyDoInC() {
        const auto arabic = PluralRule::parse(
            "n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5");
        const auto sums =
            PluralRule::parse("!(n > 9) + 200 - n / 2 * 3 - 1 + (n != 4 || n < 2 && 0)");
        QVERIFY(arabic && sums);
        for (const auto& [count, form] :
             {std::pair(0U, 0U), {2U, 2U}, {103U, 3U}, {11U, 4U}, {100U, 5U}})
            QCOMPARE(arabic->formFor(count), form);
        QCOMPARE(sums->formFor(4), 194U);
        QCOMPARE(sums->formFor(11), 185U);
        QCOMPARE(PluralRule::parse("n / 0 + n % 0")->formFor(7), 0U);
        for (const char* malformed :
             {"", "n n", "(n", "n ? 1", "m", "n = 1", "99999999999999999999"})
            QVERIFY2(!PluralRule::parse(malformed), malformed);
        QVERIFY(!PluralRule::parse(std::string(100'000, '!') + 'n'));
    }
};

CHALKLINE_TEST(CatalogueTest)

} // namespace chalkline

#include "catalogue_test.moc"
