#include "core/classroom/response_reader.h"

#include "core/formula/definition.h"

#include <regex>

namespace chalkline {
namespace {

Result<Response> valueOfTyped(const std::string& typed) {
    const auto outcome = define({}, typed);
    if (std::holds_alternative<Fault>(outcome))
        return Error{{}, "write numbers only, as in 3.61, sqrt(13) or (3, -4)"};
    const Shape& shape = std::get<Definition>(outcome).scene.objects().front()->shape;
    if (const auto arrow = arrowOf(shape))
        return {arrow->components};
    if (const auto* point = std::get_if<Point>(&shape))
        return {point->at};
    if (const auto* slider = std::get_if<Slider>(&shape))
        return {slider->value};
    const Quantity& value = std::get<Formula>(shape).worked.value;
    if (const auto* undefined = std::get_if<Undefined>(&value))
        return Error{{}, undefined->reason};
    return {std::get<Number>(value).value.toDouble()};
}

Result<Response> cellsOfTyped(const std::string& typed) {
    const Error unclear{{}, "write each cell as two whole numbers, as in (0, 0) (1, 0)"};
    std::vector<Cell> cells;
    for (std::size_t open = 0; (open = typed.find('(', open)) != std::string::npos; ++open) {
        const auto value = valueOfTyped(typed.substr(open, typed.find(')', open) + 1 - open));
        const Vec2* at = value ? std::get_if<Vec2>(&*value) : nullptr;
        if (!at || at->x != std::floor(at->x) || at->y != std::floor(at->y))
            return unclear;
        cells.push_back({static_cast<std::int64_t>(at->x), static_cast<std::int64_t>(at->y)});
    }
    if (cells.empty())
        return unclear;
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return {cells};
}

/// Rewrites the habits of handwriting as a formula would have them.
std::string respelled(std::string text, Asks asks) {
    const auto rewrite = [&text](const char* pattern, const char* replacement) {
        text = std::regex_replace(text, std::regex(pattern, std::regex::icase), replacement);
    };
    rewrite("−", "-");
    rewrite(R"(\[|\{|<|⟨)", "(");
    rewrite(R"(\]|\}|>|⟩)", ")");
    rewrite(";| and ", ", ");
    rewrite("degrees?", "°");
    rewrite(R"((?:sqrt|root) *([\d.]+|(?=\()))", "√$1");
    rewrite(R"(^ *x *= *(.+?),? *y *= *(.+)$)", "($1, $2)");
    rewrite(R"(^ *y *= *(.+?),? *x *= *(.+)$)", "($2, $1)");
    rewrite("^.*(=|≈)", ""); // Of "|u| = √13 ≈ 3.61", the last part is the answer.
    if (asks == Asks::Vector || asks == Asks::Point)
        rewrite(R"(^ *\(? *(-?[\d./]+) +(-?[\d./]+) *\)? *$)", "($1, $2)");
    else
        rewrite(R"(^( *-?\d+),(\d+ *(°)? *)$)", "$1.$2");
    return text;
}

} // namespace

Result<Response> readResponse(const std::string& typed, Asks asks) {
    constexpr std::size_t longest = 400; // std::regex recurses once for each character.
    if (typed.size() > longest)
        return Error{{}, "it is too long to be an answer"};
    if (asks == Asks::Cells)
        return cellsOfTyped(typed);
    const std::string text = respelled(typed, asks);
    auto value = valueOfTyped(text);
    return value || text.find(',') == std::string::npos ? value : valueOfTyped("(" + text + ")");
}

} // namespace chalkline
