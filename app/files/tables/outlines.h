#pragma once

#include "app/files/import.h"
#include "app/files/tables/table_reading.h"

#include <map>

namespace chalkline {

/// Gathers the vertices in one pair of a table's columns, and finds where one shape ends and the
/// next begins.
class Outlines {
public:
    struct Vertex {
        Vec2 at;
        std::size_t line = 0;
        Break before = Break::None;
        std::string_view title; ///< Of the block that it starts.
        std::string_view group; ///< Its value in the column of shapes. Empty goes on with the last.
    };

    void add(const Vertex& vertex);
    /// Throws a ReadFailure if there are too few rows, or if the blocks could mean two things.
    void addTo(ImportBuilder& builder, TableReading::Blocks blocks, const std::string& name);

private:
    struct Piece {
        Ring ring;
        std::string name;
        std::size_t line = 0;
        Break before = Break::None;
    };

    void splitWhereClosed();
    bool standApart() const;
    void join();

    std::vector<Piece> m_pieces;
    std::map<std::string_view, std::size_t> m_groups;
    std::size_t m_current = 0;
};

} // namespace chalkline
