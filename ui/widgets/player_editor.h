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
    void listChoices(Offer offer);
    void choose(int line);
    void askForProgram();
    void askForPolicy();
    void takePlayer(const AgentSpec& agent);
    void showChoice();
    void showParameters();

    const GameEntry& m_entry;
    Options m_rules;
    Player m_player;
    struct Choice {
        /// The line of the list. Headings, a policy and the external program have no Choice.
        int line = 0;
        Player player;
        bool isLevel = false;
    };
    std::vector<Choice> m_choices;
    /// The line that asks for a policy file, or -1 if the game cannot be learned.
    int m_learnedLine = -1;
    QComboBox* m_list;
    QPushButton* m_unfold;
    QPushButton* m_program;
    std::vector<OptionEditor*> m_editors;
};

} // namespace glasstable::ui
