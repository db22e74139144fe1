#pragma once

#include "core/match/catalog.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace glasstable::ui {

class OptionEditor;

/// Returns a name such as "Human", "Normal · Alpha-beta" or "Minimax".
Text playerTitle(const GameEntry& entry, const Player& player);

/// Chooses who plays, and sets an agent's parameters.
class PlayerEditor : public QWidget {
    Q_OBJECT

public:
    enum class Offer : std::uint8_t { Agents, PeopleLevelsAndAgents };

    PlayerEditor(const GameEntry& entry, Offer offer, Options rules);

    const Player& player() const { return m_player; }
    void setPlayer(const Player& player);
    /// Parameters that do nothing under these rules are hidden.
    void setRules(const Options& rules);

Q_SIGNALS:
    void edited();

private:
    void listChoices();
    void listPrograms();
    void choose(int line);
    /// Edits a saved agent, or adds one if the name is empty, and then chooses it.
    void editAgent(const std::string& name);
    void askForPolicy();
    void takePlayer(const AgentSpec& agent);
    void showChoice();
    void showParameters();

    const GameEntry& m_entry;
    Offer m_offer;
    Options m_rules;
    Player m_player;
    struct Choice {
        /// The line of the list. Headings, and the lines that open a dialog, have no Choice.
        int line = 0;
        Player player;
        bool isLevel = false;
    };
    std::vector<Choice> m_choices;
    /// The line that asks for a policy file, or -1 if the game cannot be learned.
    int m_learnedLine = -1;
    /// The saved agents that are listed.
    std::vector<AgentSpec> m_saved;
    QComboBox* m_list;
    QPushButton* m_unfold;
    QPushButton* m_program;
    std::vector<OptionEditor*> m_editors;
};

} // namespace glasstable::ui
