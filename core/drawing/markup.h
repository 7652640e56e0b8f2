#pragma once

#include <string>
#include <vector>

namespace chalkline {

/// An element of SVG or HTML, or with no tag a piece of text. It is a tree and never a string, so a
/// user's text cannot become markup. A host's own library writes it out.
struct Markup {
    std::string tag;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::vector<Markup> children;
    std::string text;

    static Markup ofText(std::string content) { return {.text = std::move(content)}; }

    Markup& set(std::string name, std::string value) & {
        attributes.emplace_back(std::move(name), std::move(value));
        return *this;
    }
    Markup set(std::string name, std::string value) && {
        return std::move(set(std::move(name), std::move(value)));
    }

    /// An empty one is left out.
    Markup& add(Markup child) & {
        if (!child.tag.empty() || !child.text.empty())
            children.push_back(std::move(child));
        return *this;
    }
    Markup add(Markup child) && { return std::move(add(std::move(child))); }
};

} // namespace chalkline
