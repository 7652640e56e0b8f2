#pragma once

#include "core/topics/findings.h"

namespace chalkline {

class VectorFindings : public Findings {
public:
    using Findings::Findings;

    std::string heading() const override;
    std::vector<ResultCard> cards() const override;
    /// Those results whose constructions are drawn.
    std::vector<Headline> headlines() const override;
    Figure marks() const override;

    Passage passage() const override;
    json::Value fields() const override;
    std::vector<SheetRow> sheetRows() const override;

private:
    RealVec2 value(std::size_t index) const { return vectorValueOf(object(index).shape); }
};

} // namespace chalkline
