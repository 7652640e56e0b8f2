#pragma once

#include "app/document/document.h"
#include "app/files/import.h"
#include "core/formula/tokens.h"

#include <QCoreApplication>

#include <functional>

namespace chalkline {

/// The edits that menus, keys, tools and panels share. Each is one undo step.
class Editing {
    Q_DECLARE_TR_FUNCTIONS(Editing)

public:
    explicit Editing(Document& document) : m_document(document) {}

    /// The committed scene with a new object in it, selected. Not yet previewed or committed.
    Edit adding(Shape shape) const;

    static QString addDescription(Kind kind);

    /// Carries out lines for the input line, all as one step, or none if one has a fault.
    std::optional<Fault> define(const std::vector<std::string>& lines);

    /// Changes one object, unless it is gone.
    std::optional<Error> change(ObjectId id, const QString& description,
                                const std::function<void(Object&)>& adjust);
    std::optional<Error> changeSelected(const QString& description,
                                        const std::function<void(Object&)>& adjust);

    std::optional<Error> rename(ObjectId id, const QString& name);
    void setHidden(ObjectId id, bool hidden);
    void setEndless(ObjectId ray, bool endless);
    void setYAxis(YAxis yAxis);
    std::optional<Error> setCellSize(double size);

    std::optional<Error> setEnvironment(const Environment& environment);

    /// Sets a note's text. Blank text deletes the note.
    void setText(ObjectId id, const QString& text);

    void insertVertex(ObjectId id, VertexIndex edge, Vec2 at);
    void removeRing(ObjectId id, std::size_t ring);

    /// Deletes the selected vertex if there is one, else the selected objects.
    void deleteSelection();
    void selectAll();

    /// Moves the selected vertex or objects. While a key is held, the moves make one step.
    void nudge(Vec2 offset, bool continuesLast);

    void copy();
    void cut();
    /// Adds what was read from elsewhere, as one step. False if it is refused.
    bool insert(const Loaded& loaded, const QString& description);
    void duplicate();

private:
    Scene selectedScene() const;
    bool insertCopies(const Scene& source, const QString& description);

    Document& m_document;
};

} // namespace chalkline
