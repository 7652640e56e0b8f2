#include "app/files/tables/outlines.h"

#include "app/files/text_input.h"
#include "core/numbers/sentence.h"
#include "core/text/words.h"

namespace chalkline {
namespace {

bool isClosed(const Ring& ring) {
    return ring.size() > 3 && ring.front() == ring.back() && ring.back() != ring.end()[-2];
}

} // namespace

void Outlines::add(const Vertex& vertex) {
    const auto start = [&](std::string_view name, Break before) {
        m_current = m_pieces.size();
        m_pieces.push_back({{}, std::string(name), vertex.line, before});
    };
    if (!vertex.group.empty()) {
        const auto [entry, isNew] = m_groups.emplace(vertex.group, m_pieces.size());
        m_current = entry->second;
        if (isNew)
            start(vertex.group, Break::Firm);
    } else if (m_pieces.empty() || (m_groups.empty() && vertex.before != Break::None)) {
        start(vertex.title, vertex.before);
    }
    m_pieces[m_current].ring.push_back(vertex.at);
}

// An outline that comes back to its start with rows still to go may be followed by another.
void Outlines::splitWhereClosed() {
    std::vector<Piece> pieces;
    for (Piece& piece : m_pieces) {
        if (isClosed(piece.ring)) {
            pieces.push_back(std::move(piece));
            continue;
        }
        pieces.push_back({{}, piece.name, piece.line, piece.before});
        for (const Vec2 vertex : piece.ring) {
            if (isClosed(pieces.back().ring))
                pieces.push_back({{}, {}, piece.line, Break::Gap});
            pieces.back().ring.push_back(vertex);
        }
    }
    m_pieces = std::move(pieces);
}

bool Outlines::standApart() const {
    const auto holds = [this](auto&& test) {
        return std::all_of(m_pieces.begin() + 1, m_pieces.end(), test);
    };
    const auto closes = [](const Piece& piece) { return isClosed(piece.ring); };
    const auto suffices = [](const Piece& piece) { return piece.ring.size() >= 3; };
    if (holds([](const Piece& piece) { return piece.before == Break::Firm; }) ||
        (closes(m_pieces.front()) && holds(closes)))
        return true;
    if (std::count_if(m_pieces.begin(), m_pieces.end(), suffices) >= 2)
        failOnLine(
            m_pieces[1].line,
            sentence(tr("the rows could be one polygon, or {0} that stand apart; take out the "
                        "gaps, or end each shape with its first vertex"),
                     std::to_string(m_pieces.size())));
    return false;
}

void Outlines::join() {
    Ring& whole = m_pieces.front().ring;
    for (auto piece = m_pieces.begin() + 1; piece != m_pieces.end(); ++piece)
        whole.insert(whole.end(), piece->ring.begin(), piece->ring.end());
    m_pieces.resize(1);
}

void Outlines::addTo(ImportBuilder& builder, TableReading::Blocks blocks, const std::string& name) {
    using Blocks = TableReading::Blocks;
    if (m_pieces.empty())
        return;
    if (m_groups.empty()) {
        splitWhereClosed();
        if (blocks == Blocks::Together || (blocks == Blocks::IfClear && !standApart()))
            join();
    }
    const auto suffices = [](const Piece& piece) { return piece.ring.size() >= 3; };
    if (std::none_of(m_pieces.begin(), m_pieces.end(), suffices))
        throw ReadFailure{
            {{}, tr("a polygon needs at least 3 rows; take these as points or vectors instead")}};
    for (Piece& piece : m_pieces) {
        const bool isTitled = !piece.name.empty() && (m_pieces.size() > 1 || !m_groups.empty());
        if (!suffices(piece))
            failOnLine(
                piece.line,
                sentence(isTitled
                             ? tr("the shape \"{0}\" has under 3 rows; is its name spelt two ways?")
                             : tr("the block that starts here has under 3 rows"),
                         piece.name));
        Feature feature;
        feature.addPart({std::move(piece.ring)});
        builder.add(std::move(feature), isTitled ? piece.name : name);
    }
}

} // namespace chalkline
