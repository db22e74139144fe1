#include "ai/any_game/typed_tree.h"
#include "core/base/input_error.h"
#include "core/base/strings.h"

#include <algorithm>
#include <cmath>
#include <locale>
#include <set>
#include <sstream>

namespace glasstable {
namespace {

std::optional<Mover> moverNamed(std::string_view word)
{
    const auto* const found = std::ranges::find(TypedTree::moverNames, lowerCase(word));
    if (found == TypedTree::moverNames.end())
        return std::nullopt;
    return static_cast<Mover>(found - TypedTree::moverNames.begin());
}

/// Reads "0.25" or "1/4".
std::optional<double> parseProbability(std::string_view text)
{
    const std::size_t slash = text.find('/');
    const auto above = TypedTree::parseValue(text.substr(0, slash));
    const auto below = slash == std::string_view::npos
                           ? std::optional(1.0)
                           : TypedTree::parseValue(text.substr(slash + 1));
    if (!above || !below || *above < 0 || *above > *below || *below <= 0 || std::isinf(*below))
        return std::nullopt;
    return *above / *below;
}

class TreeReader {
public:
    explicit TreeReader(std::string_view text) : m_text(text) {}

    TypedTree read()
    {
        skipSeparators();
        readNode(-1);
        if (m_at < m_text.size())
            refuse(Text("There is more text after the end of the tree. Put one pair of brackets "
                        "around the whole tree."));
        if (m_tree.isOver(0))
            refuse(Text("A tree needs at least one move, as in (3 5)."));
        return m_tree;
    }

private:
    static constexpr std::string_view separators = " \t\r\n,;";
    static constexpr std::size_t maxNameLength = 12;

    /// A node is `[probability *] [name =] value` or `[probability *] [name =] [kind] (children)`.
    /// Any other word before a bracket is a name. Returns the probability, if there is one.
    std::optional<double> readNode(int parent)
    {
        const std::optional<double> probability = readProbability(parent);
        const std::size_t start = m_at;
        std::string_view name = word();
        if (!acceptSpaced('=')) {
            m_at = start;
            name = {};
        }
        const std::size_t bodyStart = m_at;
        const std::string_view body = word();
        const std::optional<Mover> mover = moverNamed(body);
        if (mover)
            skipSeparators();
        if (!accept("([")) {
            const auto value = TypedTree::parseValue(body);
            if (!value)
                refuseAt(bodyStart, Text("Type a bracket here, or a leaf's value, such as 3, -0.5 "
                                         "or inf. A number may have 15 digits before its point."));
            m_tree.setValue(add(name, parent, start), value.value());
            skipSeparators();
            return probability;
        }
        if (!mover && !name.empty() && !body.empty())
            refuseAt(bodyStart, Text("A node's kind must be max, min or chance."));
        const int node = add(mover || body.empty() ? name : body, parent, start);
        if (mover)
            m_tree.setMover(node, *mover);
        readChildren(node, start);
        return probability;
    }

    std::optional<double> readProbability(int parent)
    {
        const std::size_t start = m_at;
        const std::string_view digits = word();
        if (!acceptSpaced('*')) {
            m_at = start;
            return std::nullopt;
        }
        if (parent < 0 || m_tree.moverAt(parent) != Mover::Chance)
            refuseAt(start, Text("Only the children of a chance node have probabilities, as in "
                                 "chance(0.25*8 0.75*2)."));
        const auto probability = parseProbability(digits);
        if (!probability)
            refuseAt(start, Text("A probability is a number from 0 to 1, such as 0.25 or 1/4."));
        return probability;
    }

    void readChildren(int node, std::size_t start)
    {
        std::vector<double> probabilities;
        std::optional<std::size_t> groupedNumber;
        bool hasOtherSeparators = false;
        do {
            if (m_at == m_text.size())
                refuse(Text("A bracket is still open. Add a closing bracket."));
            const std::size_t childStart = m_at;
            if (const auto probability = readNode(node))
                probabilities.push_back(*probability);
            if (!groupedNumber && mayBeGroupedNumber(childStart))
                groupedNumber = childStart;
            hasOtherSeparators = hasOtherSeparators || followsOtherSeparator();
            // A list such as (100,200,300) has only one likely reading.
            if (groupedNumber && (hasOtherSeparators || isUnlikeAList(childStart)))
                refuseAt(*groupedNumber,
                         Text("A comma separates two leaves, but this one looks like part of a "
                              "number. Write 2500 for 2,500, or put a space after the comma."));
        } while (!accept(")]"));

        const std::vector<int> children = m_tree.moves(node);
        if (probabilities.empty())
            return;
        if (probabilities.size() != children.size())
            refuseAt(start, Text("Give a probability to every child of this chance node, or to "
                                 "none of them."));
        double sum = 0;
        for (std::size_t index = 0; index < children.size(); ++index) {
            m_tree.setProbability(children[index], probabilities[index]);
            sum += probabilities[index];
        }
        if (std::abs(sum - 1) > 1e-6)
            refuseAt(start, Text("These probabilities add up to %1, but must add up to 1. You can "
                                 "write a third as 1/3.")
                                .arg(Number{sum, std::abs(sum - 1) < 0.01 ? 6 : 2}));
    }

    /// Whether the child just read ends in one to three digits, and a comma and three more follow.
    bool mayBeGroupedNumber(std::size_t childStart) const
    {
        constexpr std::string_view digits = "0123456789";
        std::string_view child = m_text.substr(childStart, m_at - childStart);
        if (!child.ends_with(','))
            return false;
        child.remove_suffix(1);
        const std::string_view value = child.substr(child.find_last_of("=* ") + 1);
        const std::size_t before = value.size() - (value.find_last_not_of(digits) + 1);
        const std::size_t after =
            std::min(m_text.find_first_not_of(digits, m_at), m_text.size()) - m_at;
        return before >= 1 && before <= 3 && after == 3
               && value.find('.') == std::string_view::npos;
    }

    /// Whether a possible thousands separator follows a name or a probability, as in x=1,500, or
    /// comes before a zero, as in 1,000.
    bool isUnlikeAList(std::size_t childStart) const
    {
        return mayBeGroupedNumber(childStart)
               && (m_text[m_at] == '0' || m_text.find_first_of("=*", childStart) < m_at);
    }

    /// Whether another child follows, after more than a comma or a comma at the end of a line.
    bool followsOtherSeparator() const
    {
        if (m_at == m_text.size() || m_text[m_at] == ')' || m_text[m_at] == ']')
            return false;
        const std::size_t end = m_text.find_last_not_of(separators, m_at - 1) + 1;
        const std::string_view gap = m_text.substr(end, m_at - end);
        return gap != "," && !gap.starts_with(",\n") && !gap.starts_with(",\r");
    }

    int add(std::string_view name, int parent, std::size_t start)
    {
        Text fault;
        if (std::ssize(m_tree.nodes()) == TypedTree::maxNodes)
            fault = Text("A tree may have at most %1 nodes.").arg(TypedTree::maxNodes);
        else if (parent >= 0 && m_tree.nodes()[parent].depth == TypedTree::maxLevels)
            fault = Text("A tree may be at most %1 moves deep.").arg(TypedTree::maxLevels);
        else if (name.size() > maxNameLength)
            fault = Text("A name may have at most %1 letters.").arg(maxNameLength);
        else if (!name.empty() && !m_names.insert(name).second)
            fault = Text("Two nodes are named \"%1\". Rename one of them.").arg(excerpt(name));
        if (!fault.isEmpty())
            refuseAt(start, fault);
        return m_tree.add(std::string(name), parent);
    }

    /// Reads up to the next separator or symbol.
    std::string_view word()
    {
        const std::size_t start = m_at;
        m_at = std::min(m_text.find_first_of(" \t\r\n,;()[]=*", m_at), m_text.size());
        return m_text.substr(start, m_at - start);
    }

    /// If the next character is one of `symbols`, skips it and returns true.
    bool accept(std::string_view symbols)
    {
        if (m_at == m_text.size() || symbols.find(m_text[m_at]) == std::string_view::npos)
            return false;
        ++m_at;
        skipSeparators();
        return true;
    }

    /// Like `accept`, but first skips any spaces.
    bool acceptSpaced(char symbol)
    {
        m_at = std::min(m_text.find_first_not_of(' ', m_at), m_text.size());
        return accept({&symbol, 1});
    }

    void skipSeparators()
    {
        m_at = std::min(m_text.find_first_not_of(separators, m_at), m_text.size());
    }

    [[noreturn]] void refuse(const Text& cause) const { refuseAt(m_at, cause); }

    [[noreturn]] void refuseAt(std::size_t at, const Text& cause) const
    {
        throw InputError(at == m_text.size()
                             ? Text("At the end: %1").arg(cause)
                             : Text("At \"%1\": %2").arg(excerpt(m_text.substr(at))).arg(cause));
    }

    std::string_view m_text;
    std::size_t m_at = 0;
    TypedTree m_tree;
    std::set<std::string_view> m_names;
};

} // namespace

std::optional<double> TypedTree::parseValue(std::string_view text)
{
    std::string digits = lowerCase(text);
    if (digits.starts_with("−"))
        digits.replace(0, std::string_view("−").size(), "-");
    const bool isNegative = digits.starts_with('-');
    const std::string magnitude = digits.substr(isNegative || digits.starts_with('+') ? 1 : 0);
    if (magnitude == "inf" || magnitude == "infinity" || magnitude == "∞")
        return isNegative ? -infinity : infinity;

    std::istringstream stream(digits);
    stream.imbue(std::locale::classic());
    double value = 0;
    if (digits.find_first_not_of("0123456789.e+-") != std::string::npos || !(stream >> value)
        || !stream.eof() || std::abs(value) >= TreeTrace::valueLimit)
        return std::nullopt;
    return value + 0.0; // Turns -0 into 0.
}

TypedTree TypedTree::read(std::string_view text)
{
    TypedTree tree = TreeReader(text).read();
    tree.nameTheRest();
    return tree;
}

} // namespace glasstable
