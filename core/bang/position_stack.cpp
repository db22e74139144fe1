#include "core/bang/position_stack.h"

#include "core/bang/json.h"

namespace glasstable::bang {
namespace {

/// The field to blame: the key's, or the object's if the key was left out.
JsonField fieldOrOwner(const JsonField& owner, const char* key)
{
    return owner.find(key).value_or(owner);
}

Frame readFrame(const JsonField& field, const View& view)
{
    Frame frame{field["task"].parseWith([](const std::string& name) {
                    return static_cast<Task>(indexOfName(taskNames, std::identity(), name,
                                                         Text("There is no task \"%1\".")));
                }),
                view.turn};
    const auto number = [&field](const char* key, int lowest, int highest, int otherwise) {
        const auto found = field.find(key);
        return found ? static_cast<int>(found->toInteger(lowest, highest)) : otherwise;
    };
    frame.seat = number("seat", 0, view.seatCount() - 1, view.turn);
    if (frame.task == Task::Dodge) {
        field.allowOnly({"task", "seat", "cause", "needed", "checks"});
        frame.needed = number("needed", 1, 2, 1);
        frame.checks = number("checks", 0, 2, view.seats[frame.seat].barrelChecks());
    } else if (frame.task == Task::Duel) {
        field.allowOnly({"task", "seat", "rival"});
        frame.rival = number("rival", 0, view.seatCount() - 1, view.turn);
    } else if (frame.task == Task::Check) {
        field.allowOnly({"task", "seat", "cause"});
    } else {
        field.allowOnly({"task", "seat"});
    }
    if (const auto cause = field.find("cause"))
        frame.cause = cause->parseWith(parseKind);
    return frame;
}

/// `below` is null at the bottom of the stack.
bool mayFollow(const Frame* below, const Frame& frame, Seat turn)
{
    if (!below)
        return frame.task <= Task::Discard && frame.seat == turn;
    const bool isSameSeat = below->seat == frame.seat;
    switch (frame.task) {
    case Task::Dodge:
    case Task::Indians:
        return below->task == Task::Play && !isSameSeat;
    case Task::Duel:
        return below->task == Task::Play && isSameSeat != (frame.rival == turn);
    case Task::Store:
        return below->task == Task::Play;
    case Task::Dying:
        return below->task == Task::Play
               || (below->task == Task::Check && below->cause == Kind::Dynamite);
    case Task::Pay:
        return isSameSeat && (below->task == Task::Play || below->task == Task::Dying);
    case Task::Luck:
        return isSameSeat && (below->task == Task::Check || below->checks > 0);
    default:
        return false;
    }
}

bool hasTask(const View& view, Task task)
{
    return std::ranges::count(view.stack, task, &Frame::task) > 0;
}

/// The character whose ability a task is.
std::optional<Character> ownerOf(Task task)
{
    if (task == Task::Return)
        return Character::KitCarlson;
    if (task == Task::Pay)
        return Character::SidKetchum;
    return task == Task::Luck ? std::optional(Character::LuckyDuke) : std::nullopt;
}

/// Empty if the seat can be asked this.
Text whyNotAsked(const View& view, const Frame& frame)
{
    const SeatState& own = view.seats[frame.seat];
    if (own.isOut || (frame.task == Task::Duel && !view.isIn(frame.rival)))
        return Text("A seat that is out cannot be asked anything.");
    if (const auto owner = ownerOf(frame.task); owner && !own.is(*owner))
        return Text("Only %1 is asked this.").arg(infoOf(*owner).title);
    if (frame.task == Task::Dodge && frame.cause != Kind::Bang && frame.cause != Kind::Gatling)
        return Text("The cause of a dodge is bang or gatling.");
    if (frame.task == Task::Check && frame.cause != Kind::Dynamite && frame.cause != Kind::Jail)
        return Text("The cause of a check is dynamite or jail.");
    if (frame.task == Task::Check && !own.table.has(frame.cause) && !hasTask(view, Task::Dying))
        return Text("The card to check for is not on that seat's table.");
    if (frame.task == Task::Dying && own.life > 0)
        return Text("That seat has life left, so it is not dying.");
    if ((frame.task == Task::Discard && own.hand.size <= own.life)
        || (frame.task == Task::Pay && own.hand.size == 0))
        return Text("That seat has no card that it must give up.");
    return {};
}

void checkOffer(const JsonField& position, const View& view)
{
    const Task task = view.isOver() ? Task::Play : view.prompt().task;
    const int size = view.offer.size;
    bool fits = size == 0;
    if (task == Task::Return)
        fits = size == 3;
    else if (task == Task::Luck || task == Task::Store)
        fits = task == Task::Luck ? size == 2 : size >= 1 && size <= view.playersIn();
    if (!fits) {
        fieldOrOwner(position, "offer")
            .refuse(Text("\"offer\" holds three cards for the task return, two for luck, up to "
                         "one a player for store, and otherwise none."));
    }
}

/// Wounds wait to be settled only while an attack or a rescue is under way.
void checkWounds(const JsonField& position, const View& view)
{
    const bool isSettling =
        hasTask(view, Task::Dodge) || hasTask(view, Task::Indians) || hasTask(view, Task::Dying);
    for (Seat seat = 0; seat < view.seatCount() && !isSettling; ++seat) {
        const SeatState& own = view.seats[seat];
        if (own.isOut || (own.life > 0 && own.wounds == 0))
            continue;
        const JsonField field = position["seats"].items()[seat][own.life > 0 ? "wounds" : "life"];
        field.refuse(Text("Seat %1 is wounded or dying, but no attack is under way. If it "
                          "is eliminated, write \"out\": true.")
                         .arg(seat));
    }
}

} // namespace

void readStack(const JsonField& position, View& view)
{
    const auto field = position.find("stack");
    const std::vector<JsonField> frames = field ? field->items() : std::vector<JsonField>();
    const bool isOver = view.winner() || view.turns == turnLimit;
    if (isOver && !frames.empty())
        frames.front().refuse(Text("The game is over, so nobody is asked anything."));
    if (!isOver && frames.empty()) {
        view.stack.append({Task::Play, view.turn});
        if (!view.isIn(view.turn))
            fieldOrOwner(position, position.find("turn") ? "turn" : "to_move")
                .refuse(Text("Seat %1 is to move, so it cannot be out.").arg(view.turn));
    }
    // No chain of frames that may follow one another is longer than the stack.
    for (const JsonField& item : frames) {
        const Frame frame = readFrame(item, view);
        if (!mayFollow(view.isOver() ? nullptr : &view.prompt(), frame, view.turn))
            item.refuse(Text("This frame cannot stand here. The stack starts with a step of the "
                             "turn, and each later frame interrupts the one before."));
        view.stack.append(frame);
    }
    for (std::size_t index = 0; index < frames.size(); ++index) {
        if (const Text reason = whyNotAsked(view, view.stack[index]); !reason.isEmpty())
            frames[index].refuse(reason);
    }
    checkOffer(position, view);
    checkWounds(position, view);
}

} // namespace glasstable::bang
