#pragma once

#include "app/panels/topic_panel.h"

namespace chalkline {

class WorkedRows;

/// A topic's rows with their working written out, as on a board.
class WorkingPanel : public TopicPanel {
    Q_OBJECT

public:
    WorkingPanel(Document& document, const Topic& topic);

protected:
    void refresh(Changes changes) override;

private:
    WorkedRows* m_rows;
    std::optional<ObjectId> m_subject;
};

} // namespace chalkline
