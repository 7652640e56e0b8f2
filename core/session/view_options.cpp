#include "core/session/view_options.h"

namespace chalkline {

ViewOptions withLook(ViewOptions options, const PageLook& look) {
    options.annotations = look.annotations;
    options.regionMap = look.regionMap;
    options.shadedCells = look.shadedCells;
    if (look.notation) {
        options.angleUnit = look.notation->angleUnit;
        options.vectorForm = look.notation->vectorForm;
        options.decimals = look.notation->decimals;
        options.hasSignedDirections = look.notation->hasSignedDirections;
    }
    return options;
}

PageLook lookOf(const ViewOptions& options, const PageLook& like) {
    const Notation notation{options.angleUnit, YAxis::Up, options.vectorForm, options.decimals,
                            options.hasSignedDirections};
    return {options.annotations, options.regionMap, options.shadedCells,
            like.notation ? std::optional(notation) : std::nullopt};
}

} // namespace chalkline
