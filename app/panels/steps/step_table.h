#pragma once

#include "core/session/playback.h"

#include <QWidget>

class QTabBar;
class QTableView;

namespace chalkline {

class StepTableModel;

/// The table that a student would fill in by hand, with a tab for each method. A click goes to
/// that step.
class StepTable : public QWidget {
    Q_OBJECT

public:
    explicit StepTable(Playback& playback);

    void refresh();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The selected rows if there are several, else all.
    void copy();
    void widenColumns();

    Playback& m_playback;
    QTabBar* m_methods;
    StepTableModel* m_model;
    QTableView* m_view;
};

} // namespace chalkline
