#pragma once

#include "core/physics/ball_method.h"
#include "core/session/tone.h"
#include "core/teaching/notation.h"

/// What is said about the balls' run and about a level, and what a player can do in one.
namespace chalkline {

class BallPlay;
class Document;

inline constexpr std::array frameRates{1, 2, 3, 5, 8, 10, 15, 20, 30, 60, 120, 240};

/// "60 frames a second".
std::string frameRateText(double framesPerSecond);

/// How one method is getting on with the ball in focus.
struct MethodState {
    Shown position;
    Shown speed;
    std::string bounces;
    std::string trouble;
    bool isInTrouble = false;
};

/// The heads of the columns for those four.
std::array<const char*, 4> methodStateTitles();

/// These need a run. The first is none for a method that is not running.
std::optional<MethodState> stateOf(BallMethod method, const BallPlay& balls,
                                   const Notation& notation);
/// Each method's first trouble in the order in which they came, or else what to try.
Message runRemark(const BallPlay& balls);

/// These need a level that is being played.
std::string levelTask(const Document& document);
Message levelStatus(const Document& document);
void clearPlayersWalls(Document& document);
void showLevelSolution(Document& document);

} // namespace chalkline
