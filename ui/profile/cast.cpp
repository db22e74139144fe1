#include "ui/profile/cast.h"

#include "ui/theme/translated.h"
#include "ui/widgets/player_editor.h"

#include <QTextBoundaryFinder>

namespace glasstable::ui {
namespace {

/// The cast has four tiers of skill. Each is large enough to fill the largest table.
constexpr std::size_t tierCount = 4;
constexpr std::size_t tierSize = 7;
/// Tables have room for a name of this many letters.
constexpr int maxNameLetters = 12;

/// An agent that is not a level gets the tier of a level with its algorithm, or else the third.
std::size_t tierOf(const GameEntry& entry, const AgentSpec& agent)
{
    const auto hasSameAlgorithm = [&](const GameEntry::Level& level) {
        return entry.agent(level.agent).type == agent.type;
    };
    const auto similar = std::ranges::find_if(entry.levels, hasSameAlgorithm);
    if (similar == entry.levels.end() || entry.levels.size() == 1)
        return 2;
    const auto level = static_cast<std::size_t>(
        levelOf(entry, agent).value_or(static_cast<int>(similar - entry.levels.begin())));
    return level * (tierCount - 1) / (entry.levels.size() - 1);
}

/// Each game starts at its own place in a tier, so that the games show different faces.
std::size_t firstPlaceIn(const GameEntry& entry)
{
    std::uint32_t hash = 0;
    for (const unsigned char letter : entry.info().id)
        hash = hash * 107 + letter;
    return hash % tierSize;
}

/// Shortens a typed name to fit a table. Characters that Qt would read as markup in a tooltip, or
/// as a shortcut in a button, are replaced.
QString tableNameOf(QString name)
{
    name.replace('<', u'‹').replace('>', u'›').replace('&', '+');
    const auto endOfLetter = [&name](int count) {
        QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, name);
        while (count > 0 && letters.toNextBoundary() >= 0)
            --count;
        return count > 0 ? name.size() : letters.position();
    };
    const qsizetype end = endOfLetter(maxNameLetters);
    if (end == name.size())
        return name;
    const qsizetype space = name.lastIndexOf(' ', end);
    return space > 0 ? name.left(space) : name.left(endOfLetter(maxNameLetters - 1)) + u'…';
}

} // namespace

QString Opponent::portrait() const
{
    return "portraits/" + QString(name).section(' ', -1).toLower();
}

std::span<const Opponent> wholeCast()
{
    static const std::array<Opponent, tierCount * tierSize> cast{{
        // Beginners
        {"Ucok", Text("He plays first and thinks later.")},
        {"Sari", Text("She learned the rules this morning.")},
        {"Dimas", Text("He trusts his luck more than any plan.")},
        {"Putu", Text("She plays for fun, and laughs when she loses.")},
        {"Asep", Text("He keeps one eye on his fishing line.")},
        {"Nona", Text("She never worries about the next turn.")},
        {"Tono", Text("He hurries to finish before the school bell.")},
        // Regulars
        {"Budi", Text("He plays by the book, every lunch break.")},
        {"Rina", Text("She has one method, and she keeps to it.")},
        {"Joko", Text("He plays a quick, sensible game between rides.")},
        {"Mei", Text("She prefers a plain move to a clever one.")},
        {"Yosep", Text("He stays calm, whether he is ahead or behind.")},
        {"Wulan", Text("She knows the basics well, and uses them.")},
        {"Made", Text("He is steady, but you can surprise him.")},
        // Strong players
        {"Bu Ratna", Text("She marks your mistakes like homework.")},
        {"Daeng", Text("He plays hard, and gives nothing away.")},
        {"Uni Desi", Text("She weighs each move like a market bargain.")},
        {"Pak Harun", Text("He is the champion of the coffee stall.")},
        {"Butet", Text("She plays to win, and tells you so.")},
        {"Frans", Text("He waits patiently for you to slip.")},
        {"Cut Intan", Text("She is polite, precise and hard to beat.")},
        // Masters
        {"Eyang Suro", Text("He has seen every trick in sixty years of play.")},
        {"Oma Lien", Text("She offers you cake, and then takes the game.")},
        {"Prof. Ayu", Text("She works out the odds before every move.")},
        {"Datuk Rajo", Text("He says little, and misses less.")},
        {"Ki Darma", Text("He thinks about the ending from the first move.")},
        {"Nyai Laras", Text("She makes the hardest move look easy.")},
        {"Kapten Wim", Text("He charts his course many moves ahead.")},
    }};
    return cast;
}

std::optional<int> levelOf(const GameEntry& entry, const Player& player)
{
    for (int level = 0; level < std::ssize(entry.levels); ++level) {
        if (player == entry.agent(entry.levels[level].agent))
            return level;
    }
    return std::nullopt;
}

bool isBuiltInBot(const Player& player)
{
    return player && !player->program;
}

void setLevel(Setup& setup, int level)
{
    std::ranges::replace_if(setup.seats, isBuiltInBot,
                            Player(setup.entry->agent(setup.entry->levels.at(level).agent)));
}

std::vector<const Opponent*> castOf(const GameEntry& entry, std::span<const Player> seats)
{
    std::vector<const Opponent*> seated;
    const auto nextFree = [&](std::size_t tier) -> const Opponent* {
        // If everyone in the tier is already seated, the next tier is asked.
        for (std::size_t step = 0; step < wholeCast().size(); ++step) {
            const std::size_t row = (tier + step / tierSize) % tierCount;
            const std::size_t place = (firstPlaceIn(entry) + step) % tierSize;
            const Opponent* opponent = &wholeCast()[row * tierSize + place];
            if (std::ranges::count(seated, opponent) == 0)
                return opponent;
        }
        return nullptr;
    };
    for (const Player& player : seats)
        seated.push_back(player && isBuiltInBot(player) ? nextFree(tierOf(entry, *player))
                                                        : nullptr);
    return seated;
}

QStringList namesOf(const Setup& setup, const QString& person)
{
    QStringList names;
    for (const Opponent* opponent : castOf(*setup.entry, setup.seats))
        names << (opponent ? opponent->name : "");
    if (const std::vector<Seat> humans = setup.humans(); humans.size() == 1 && !person.isEmpty()) {
        const QString name = tableNameOf(person);
        names[humans.front()] = names.contains(name, Qt::CaseInsensitive)
                                    ? translated(Text("%1 (you)").arg(name.toStdString()))
                                    : name;
    }
    return names;
}

QStringList playerTitles(const Setup& setup)
{
    QStringList titles;
    for (const Player& player : setup.seats) {
        const bool isOnlyHuman = !player && setup.humans().size() == 1;
        titles << translated(isOnlyHuman ? Text("You") : playerTitle(*setup.entry, player));
    }
    return titles;
}

QStringList portraitsOf(const Setup& setup)
{
    QStringList portraits;
    for (const Opponent* opponent : castOf(*setup.entry, setup.seats))
        portraits << (opponent ? opponent->portrait() : QString());
    return portraits;
}

Text groupedTitles(const GameEntry& entry, std::span<const Player> seats)
{
    std::vector<Text> titles;
    for (auto seat = seats.begin(); seat != seats.end(); ++seat) {
        if (std::find(seats.begin(), seat, *seat) != seat)
            continue;
        const Text title = playerTitle(entry, *seat);
        const auto count = std::ranges::count(seats, *seat);
        titles.push_back(count == 1 ? title : Text("%1 × %2").arg(count).arg(title));
    }
    return Text::list(titles);
}

Text opponentsInWords(const GameEntry& entry, std::span<const Player> opponents)
{
    std::vector<Text> names;
    for (const Opponent* opponent : castOf(entry, opponents)) {
        if (opponent)
            names.push_back(Text::plain(opponent->name));
    }
    const Text titles = groupedTitles(entry, opponents);
    return names.empty() ? titles : Text("%1 (%2)").arg(Text::list(names)).arg(titles);
}

} // namespace glasstable::ui
