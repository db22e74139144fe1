#pragma once

#include <algorithm>
#include <stdexcept>
#include <utility>
#include <vector>

namespace glasstable {

/// Gives each action an id, which is its place in the sorted list of all the actions.
template <class Action>
class ActionTable {
public:
    /// An action may be listed more than once.
    explicit ActionTable(std::vector<Action> actions) : m_actions(std::move(actions))
    {
        std::ranges::sort(m_actions);
        m_actions.erase(std::ranges::unique(m_actions).begin(), m_actions.end());
    }

    int size() const { return static_cast<int>(m_actions.size()); }

    int idOf(const Action& action) const
    {
        const auto found = std::ranges::lower_bound(m_actions, action);
        if (found == m_actions.end() || *found != action)
            throw std::out_of_range("The move has no action id.");
        return static_cast<int>(found - m_actions.begin());
    }

private:
    std::vector<Action> m_actions;
};

} // namespace glasstable
