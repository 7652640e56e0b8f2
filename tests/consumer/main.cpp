#include "core/algorithms/locator.h"
#include "core/formula/functions.h" // A released header that has moved.

#include <iostream>

int main() {
    using namespace chalkline;
    const Locator triangle(Polygon{{{{0, 0}, {1, 0}, {0, 1}}}});
    const bool isOnEdge = triangle.locate(Vec2{0.95, 0.05}) == Location::Boundary;
    std::cout << (isOnEdge ? "on the edge" : "off the edge") << '\n';
    return isOnEdge ? 0 : 1;
}
