#pragma once

#include "core/drawing/markup.h"
#include "core/drawing/theme.h"
#include "core/format/json.h"
#include "core/session/tone.h"

#include <functional>

namespace chalkline::web {

/// A list of children. Unlike one in braces, it moves them.
template <class... Parts>
std::vector<Markup> parts(Parts... children) {
    std::vector<Markup> all;
    all.reserve(sizeof...(children));
    (all.push_back(std::move(children)), ...);
    return all;
}

/// `name` is a tag, and then any classes after full stops: "p.muted".
Markup element(std::string_view name, std::string text = {});
Markup element(std::string_view name, std::vector<Markup> children);

/// In an ink's colour for text.
Markup inked(Markup markup, Ink ink, const Theme& theme);

/// With a class for its tone.
Markup messageElement(std::string_view name, const Message& message);

/// A panel: a heading with what it is about, and any small buttons beside those.
Markup panel(const std::string& title, const std::string& subject, std::vector<Markup> chips = {});

/// A menu's label without the mark before its key, and without its shortcut.
std::string plainLabel(std::string label);

/// [tag, attributes, children…], or a string for text.
json::Value toJson(const Markup& markup);

/// Makes one region's buttons and fields, and keeps what each of them does. An attribute such as
/// "on-click" holds the number of its handler, which the page's script sends back.
class Controls {
public:
    using Act = std::function<void()>;
    using Take = std::function<void(const std::string& value)>;

    struct Item {
        std::string label;
        Act act; ///< With none it is the heading of those that follow.
        bool isEnabled = true;
    };

    void clear() { m_handlers.clear(); }
    void handle(std::size_t number, const std::string& value) const;

    Markup on(Markup markup, std::string_view event, Take take);

    Markup button(std::string_view name, std::string text, Act act, bool isEnabled = true);
    Markup iconButton(std::string_view icon, const std::string& label, Act act,
                      bool isEnabled = true);
    Markup toggle(std::string text, bool isOn, Act act);
    Markup tick(std::string label, bool isOn, std::function<void(bool)> set);
    Markup field(const std::string& label, const std::string& text, Take take,
                 std::string_view tag = "input");
    /// `settle` comes when the user lets go.
    Markup range(const std::string& label, std::size_t position, std::size_t last,
                 std::function<void(std::size_t)> move, Act settle = {});
    /// Enter in one of its fields submits it.
    Markup form(std::string_view name, std::vector<Markup> children, Act submit);

    /// A list that shows which item is chosen, and one that always shows its title.
    Markup chooser(const std::string& label, std::vector<Item> items, std::size_t chosen);
    Markup menu(const std::string& title, std::vector<Item> items);

private:
    std::vector<Take> m_handlers;
};

} // namespace chalkline::web
