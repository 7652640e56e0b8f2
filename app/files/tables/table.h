#pragma once

#include "app/files/tables/grid.h"
#include "app/files/tables/headings.h"

#include <memory>
#include <optional>

namespace chalkline {

/// A grid in which each record is a row and each number has a cell, with its header found.
class Table {
public:
    static constexpr std::size_t mostColumns = 1000;

    /// With `runsAcross`, the file has a record in each column. Throws a ReadFailure.
    Table(std::shared_ptr<const Grid> cells, bool runsAcross);

    const Grid& grid() const { return *m_grid; }
    std::optional<std::size_t> header() const { return m_header; }
    std::size_t firstRow() const { return m_firstRow; }
    /// The first row that has numbers. Any between `firstRow` and it are titles or faulty.
    std::size_t sampleRow() const { return m_sampleRow; }

    /// Empty if there is none.
    std::string_view heading(std::size_t column) const;
    /// Its heading in quotes, or else its number.
    std::string nameOf(std::size_t column) const;
    /// X or Y for the halves of a column of pairs, and Ignored for the rest.
    ColumnRole halfOfPair(std::size_t column) const;

    /// Whether a row is one of words alone, which stands over the rows that follow it.
    bool isTitle(std::size_t row) const;
    bool repeatsHeader(std::size_t row) const;
    /// The rows that are neither, from `firstRow` on.
    const std::vector<std::size_t>& records() const { return m_records; }

private:
    void splitPairs();
    void findHeader();

    std::shared_ptr<const Grid> m_grid;
    std::vector<ColumnRole> m_halves;
    std::optional<std::size_t> m_header;
    std::size_t m_firstRow = 0;
    std::size_t m_sampleRow = 0;
    std::vector<std::size_t> m_records;
};

} // namespace chalkline
