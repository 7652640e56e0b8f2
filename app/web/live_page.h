#pragma once

#include "app/web/controls.h"
#include "app/web/paint_list.h"
#include "app/web/workspace.h"
#include "core/format/json_node.h"

namespace chalkline::web {

/// The page's side of the conversation with its script. page/messages.ts has the types of what is
/// said.
class LivePage {
public:
    LivePage(LiveContent content, Browser& browser);

    /// Carries out one message, and answers it.
    json::Value call(const json::Value& message);

    Workspace& workspace() { return m_work; }

private:
    struct Region {
        const char* id; ///< Of the element that it fills.
        Markup (*make)(Workspace&, Controls&);
        bool followsPointer = false; ///< It can change while the document does not.
        Controls controls;
        std::optional<std::string> shown;
    };

    void takeEvent(const std::string& kind, const JsonNode& message);
    json::Value answerQuestion(const std::string& kind, const JsonNode& message);
    json::Value frame();
    json::Value colours() const;

    Workspace m_work;
    std::vector<Region> m_regions;
    PaintList m_paint;
    double m_now = 0;
    bool m_hasStarted = false;
    bool m_arePanelsStale = true;
    bool m_hasWorkToKeep = false;
    std::optional<ThemeId> m_shownTheme;
};

} // namespace chalkline::web
