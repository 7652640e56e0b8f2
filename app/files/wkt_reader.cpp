#include "app/files/wkt_reader.h"

#include "app/files/text_input.h"
#include "core/numbers/limits.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/scene/validation.h"

#include <QRegularExpression>

namespace chalkline {

namespace {

/// The end of a geometry's name, and its start. With a comma in the first pair, it is GeoGebra's.
const QString geometryPattern =
    R"((?:POLYGON|POINT|STRING|RING|TRIANGLE|COLLECTION|CURVE|SURFACE|\bTIN)\s*(?:Z|M|ZM)?\s*)"
    R"((?:EMPTY|\((?!\(?\s*[-−\d./]+\s*,\s*[-−\d./]+\s*\))))";

class WktReader {
public:
    WktReader(std::string_view text, ImportBuilder& builder, std::string name = {})
        : m_text(text), m_builder(builder), m_name(std::move(name)) {}

    void read() {
        while (skipSpace(), m_at < m_text.size()) {
            if (take(';') || take(',') || take('"') || take('\'') || skipHeading())
                continue;
            Feature feature;
            readGeometry(feature, 0);
            m_builder.add(std::move(feature), m_name);
        }
    }

private:
    static bool isLetter(char c) { return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z'); }

    std::string_view rest() const { return m_text.substr(m_at); }
    void skipLine() { m_at = std::min(m_text.find('\n', m_at), m_text.size()); }

    void skipSpace() {
        while (m_at < m_text.size()) {
            if (m_text[m_at] == ' ' || m_text[m_at] == '\n' || m_text[m_at] == '\t')
                ++m_at;
            else if (rest().starts_with("\u00A0"))
                m_at += 2;
            else if (rest().starts_with('#') || rest().starts_with("//") ||
                     rest().starts_with("```") || rest().starts_with("-- "))
                skipLine();
            else
                return;
        }
    }

    /// Passes over a title or a column heading: a line of words that no bracket follows.
    bool skipHeading() {
        const std::size_t start = m_at;
        const std::size_t stop = rest().find_first_of("()\n");
        const std::string word = takeWord();
        m_at = start;
        if (word.empty() || word == "SRID" || geometryType(word) ||
            (stop != std::string_view::npos && rest()[stop] != '\n'))
            return false;
        skipLine();
        m_builder.skip(tr("line of plain text"));
        return true;
    }

    bool take(char c) {
        skipSpace();
        const bool found = rest().starts_with(c);
        m_at += found ? 1 : 0;
        return found;
    }

    /// In capitals.
    std::string takeWord() {
        skipSpace();
        std::string word;
        for (; m_at < m_text.size() && isLetter(m_text[m_at]); ++m_at)
            word +=
                static_cast<char>(m_text[m_at] >= 'a' ? m_text[m_at] - 'a' + 'A' : m_text[m_at]);
        return word;
    }

    [[noreturn]] void fail(std::size_t at, const std::string& cause) const {
        throw ReadFailure{{placeInText(m_text, at), cause}};
    }

    /// `complaint` has a slot for what was found instead.
    [[noreturn]] void failExpecting(std::string_view complaint) const {
        constexpr std::size_t longestQuote = 24;
        const std::string_view next = rest().substr(0, longestQuote);
        const std::string found =
            next.empty() ? tr("the end of the file")
                         : sentence("\"{0}\"", next.substr(0, next.find_first_of(" \n", 1)));
        fail(m_at, sentence(complaint, found));
    }

    bool takeEmpty() {
        const std::size_t start = m_at;
        if (takeWord() == "EMPTY") {
            m_builder.skip(tr("empty geometry"));
            return true;
        }
        m_at = start;
        return false;
    }

    /// Passes over a geometry's brackets and all that is between them.
    void skipBrackets() {
        if (takeEmpty())
            return;
        if (!take('('))
            failExpecting(tr("expected \"(\", but found {0}"));
        for (int depth = 1; depth > 0; depth += m_text[m_at++] == '(' ? 1 : -1) {
            m_at = std::min(m_text.find_first_of("()", m_at), m_text.size());
            if (m_at == m_text.size())
                failExpecting(tr("expected \")\", but found {0}"));
        }
    }

    /// "(item, item)", or EMPTY.
    template <class ReadItem>
    void readList(ReadItem&& readItem) {
        if (takeEmpty())
            return;
        if (!take('('))
            failExpecting(tr("expected \"(\", but found {0}"));
        do {
            readItem();
        } while (take(',') && (skipSpace(), !rest().starts_with(')')));
        if (!take(')'))
            failExpecting(tr("expected \",\" or \")\", but found {0}"));
    }

    std::string_view nextToken() {
        skipSpace();
        // 0xC2 is the first byte of a no-break space.
        return rest().substr(0, rest().find_first_of(" \n\t,()\xC2"));
    }

    double readCoordinate(std::string_view complaint) {
        const std::string_view token = nextToken();
        const auto value = parseNumber(token);
        if (!value)
            failExpecting(complaint);
        if (const auto problem = coordinateProblem(*value))
            fail(m_at, *problem);
        m_at += token.size();
        return *value;
    }

    /// x and y. A height and a measure may follow, and are dropped. All positions of a geometry
    /// must have as many ordinates, which is what shows up a forgotten comma.
    Vec2 readPosition() {
        skipSpace();
        const std::size_t start = m_at;
        const Vec2 position{
            readCoordinate(tr("expected a number, but found {0}")),
            readCoordinate(tr(
                "expected a space and the y coordinate (decimals take a point), but found {0}"))};
        int ordinates = 2;
        for (; ordinates < 4 && parseNumber(nextToken()); ++ordinates)
            m_at += nextToken().size();
        if (m_ordinates && ordinates != *m_ordinates)
            fail(start,
                 sentence(tr("this position has {0} numbers, but those before have {1}; is a "
                             "comma missing, or used as a decimal point?"),
                          std::to_string(ordinates), std::to_string(*m_ordinates)));
        m_ordinates = ordinates;
        if (ordinates > 2)
            m_builder.change(tr("dropped each position's height or measure"));
        return position;
    }

    Ring readPositions() {
        Ring positions;
        readList([&] { positions.push_back(readPosition()); });
        return positions;
    }

    Ring readRing() {
        skipSpace();
        const std::size_t start = m_at;
        Ring ring = readPositions();
        if (const auto problem = ringProblem(ring); problem && !ring.empty())
            fail(start, *problem);
        return ring;
    }

    void readPart(Feature& feature) {
        std::vector<Ring> rings;
        readList([&] { rings.push_back(readRing()); });
        feature.addPart(std::move(rings));
    }

    void readPoint(Feature& feature) {
        if (takeEmpty())
            return;
        const bool isBracketed = take('(');
        feature.points.push_back(readPosition());
        if (isBracketed && !take(')'))
            failExpecting(tr("expected \")\", but found {0}"));
    }

    enum class Type { Polygon, Polygons, Ring, Points, Line, Lines, Collection, Curved, Surfaces };

    /// Also for words with Z, M or ZM run on, such as POLYGONZ.
    static std::optional<Type> geometryType(const std::string& word) {
        static const std::map<std::string, Type> types{{"POLYGON", Type::Polygon},
                                                       {"TRIANGLE", Type::Polygon},
                                                       {"MULTIPOLYGON", Type::Polygons},
                                                       {"LINEARRING", Type::Ring},
                                                       {"POINT", Type::Points},
                                                       {"MULTIPOINT", Type::Points},
                                                       {"LINESTRING", Type::Line},
                                                       {"MULTILINESTRING", Type::Lines},
                                                       {"GEOMETRYCOLLECTION", Type::Collection},
                                                       {"GEOMCOLLECTION", Type::Collection},
                                                       {"MULTISURFACE", Type::Surfaces},
                                                       {"POLYHEDRALSURFACE", Type::Surfaces},
                                                       {"TIN", Type::Surfaces},
                                                       {"CIRCULARSTRING", Type::Curved},
                                                       {"COMPOUNDCURVE", Type::Curved},
                                                       {"CURVEPOLYGON", Type::Curved},
                                                       {"MULTICURVE", Type::Curved}};
        const auto found = types.find(word.substr(0, word.find_last_not_of("ZM") + 1));
        return found == types.end() ? std::nullopt : std::optional(found->second);
    }

    Type readType() {
        skipSpace();
        std::size_t start = m_at;
        std::string word = takeWord();
        if (word == "SRID" && take('=')) {
            m_at = std::min(m_text.find_first_not_of("0123456789 ;", m_at), m_text.size());
            start = m_at;
            word = takeWord();
        }
        const auto type = geometryType(word);
        if (!type) {
            m_at = start;
            failExpecting(
                tr("expected a geometry such as POLYGON, MULTIPOLYGON or POINT, but found {0}"));
        }
        const std::size_t afterType = m_at;
        if (const std::string tag = takeWord(); tag != "Z" && tag != "M" && tag != "ZM")
            m_at = afterType;
        return *type;
    }

    void readGeometry(Feature& feature, int depth) {
        constexpr int deepest = 50;
        if (depth > deepest)
            fail(m_at,
                 sentence(tr("collections are nested over {0} deep"), std::to_string(deepest)));
        m_ordinates.reset();
        switch (readType()) {
        case Type::Polygon:
            return readPart(feature);
        case Type::Polygons:
            return readList([&] { readPart(feature); });
        case Type::Ring:
            return feature.addPart({readRing()});
        case Type::Points:
            return readList([&] { readPoint(feature); });
        case Type::Line:
            readPositions();
            return m_builder.skip("LINESTRING");
        case Type::Lines:
            readList([&] { readPositions(); });
            return m_builder.skip("MULTILINESTRING");
        case Type::Curved:
            skipBrackets();
            return m_builder.skip(tr("curved geometry"));
        case Type::Collection:
        case Type::Surfaces:
            return readList([&] {
                Feature member;
                if (takeEmpty())
                    return;
                if (skipSpace(), rest().starts_with('('))
                    readPart(member);
                else
                    readGeometry(member, depth + 1);
                m_builder.add(std::move(member), m_name);
            });
        }
    }

    std::string_view m_text;
    std::size_t m_at = 0;
    std::optional<int> m_ordinates;
    ImportBuilder& m_builder;
    std::string m_name;
};

} // namespace

Result<Loaded> readWkt(std::string_view text, const std::string& fallbackName) {
    return catchingFailure([&] {
        ImportBuilder builder(fallbackName);
        WktReader(text, builder).read();
        return builder.finish();
    });
}

std::optional<Error> addWkt(ImportBuilder& builder, std::string_view text,
                            const std::string& name) {
    try {
        WktReader(text, builder, name).read();
    } catch (const ReadFailure& failure) {
        return Error{{}, failure.error.cause};
    }
    return std::nullopt;
}

bool startsWithWkt(std::string_view cell) {
    constexpr std::size_t headBytes = 200;
    static const QRegularExpression start("^(SRID=\\d+;)?[A-Z]*" + geometryPattern,
                                          QRegularExpression::CaseInsensitiveOption);
    return !cell.empty() && std::isalpha(static_cast<unsigned char>(cell.front())) != 0 &&
           QString::fromUtf8(cell.substr(0, headBytes)).contains(start);
}

bool looksLikeWkt(const QString& head) {
    constexpr auto options =
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption;
    static const QRegularExpression anywhere(geometryPattern, options);
    // A separator with a cell before it and a geometry after it, or the other way round.
    static const QRegularExpression besideOtherCells(
        QString(R"re(^(?!SRID)[^()\n]*[^()\s][^()\n]*[,;|\t] *"?[A-Z]*%1|)re"
                R"re(\)"?[,;|\t] *"?(?![A-Z]*%1|EMPTY|SRID|--|#|//)[^\s("][^()\n]*$)re")
            .arg(geometryPattern),
        options);
    return head.contains(anywhere) && !head.contains(besideOtherCells);
}

} // namespace chalkline
