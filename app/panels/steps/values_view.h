#pragma once

#include "core/teaching/steps/step.h"

#include <QWidget>

namespace chalkline {

/// A step's variables on two lines. Those that have just changed are bold, on a wash.
class ValuesView : public QWidget {
    Q_OBJECT

public:
    ValuesView();

    /// `before` is the step before, or empty at the start.
    void display(const std::vector<Value>& values, const std::vector<Value>& before);

    /// Such as "count 2", for each variable that is marked.
    QStringList changed() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry {
        QString name;
        QString text;
        bool hasChanged;
    };

    /// Where each entry goes at this size of type. They may run past the second line.
    std::vector<QRectF> flow(int fontSize) const;

    std::vector<Entry> m_entries;
};

} // namespace chalkline
