#include "core/topics/result_json.h"

namespace chalkline {

namespace {

json::Object located(Location location) {
    constexpr std::array<std::string_view, 3> words{"outside", "boundary", "inside"};
    return json::Object().add("result", json::string(words.at(static_cast<std::size_t>(location))));
}

json::Value unlessOnBoundary(Location location, int count) {
    return location == Location::Boundary ? json::Value{} : json::number(count);
}

} // namespace

json::Value toJson(const CrossingResult& result) {
    return located(result.location).add("count", unlessOnBoundary(result.location, result.count));
}

json::Value toJson(const WindingResult& result) {
    return located(result.location).add("number", unlessOnBoundary(result.location, result.number));
}

json::Value toJson(const ConvexResult& result) {
    return located(result.location).add("applies", json::boolean(result.applies()));
}

json::Value toJson(const std::vector<Cell>& cells) {
    return json::list(cells, [](Cell cell) { return toJson(cell); });
}

json::Value toJson(Cell cell) {
    return {json::Items{json::whole(cell.column), json::whole(cell.row)}};
}

json::Value toJson(const RayHit& hit) {
    // An endless ray with a tiny arrow can need more arrow lengths than a double holds.
    const double t = hit.t.toDouble();
    return json::Object()
        .add("t", std::isfinite(t) ? json::number(t) : json::Value{})
        .add("at", toJson(hit.at))
        .add("normal", toJson(hit.normal));
}

json::Value toJson(const NamedIntersection& intersection) {
    constexpr std::array<std::string_view, 3> words{"none", "point", "overlap"};
    const auto& [kind, shared] = intersection.result;
    json::Object entry;
    entry.add("a", json::string(intersection.a))
        .add("b", json::string(intersection.b))
        .add("result", json::string(words.at(static_cast<std::size_t>(kind))));
    if (kind == Intersection::Kind::Point)
        entry.add("at", toJson(shared.from));
    else if (kind == Intersection::Kind::Overlap)
        entry.add("from", toJson(shared.from)).add("to", toJson(shared.to));
    return entry;
}

json::Value toJson(const BallResult& ball) {
    return json::Object()
        .add("name", json::string(ball.name))
        .add("at", toJson(ball.state.ball.at))
        .add("velocity", toJson(ball.state.ball.velocity))
        .add("bounces", json::whole(ball.state.bounces));
}

json::Value toJson(Angle angle) {
    return json::number(angle.degrees());
}

json::Value toJson(Vec2 v) {
    return json::pair(v);
}

json::Value toJson(const RealVec2& v) {
    return json::pair(rounded(v));
}

} // namespace chalkline
