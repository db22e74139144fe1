#pragma once

#include "core/base/text.h"

#include <QFrame>

#include <functional>

class QLabel;

namespace glasstable::ui {

/// The box in which an inspector explains itself, with what can be done about it.
class Narration : public QFrame {
public:
    struct Offer {
        const char* name;
        Text title;
        std::function<void()> act;
    };

    Narration();

    void tell(const Text& heading, const Text& body, const std::vector<Offer>& offers = {});
    const Text& body() const { return m_told; }
    /// Changes the words, and leaves the buttons where they are.
    void showProgress(const Text& body);

private:
    Text m_told;
    QLabel* m_heading;
    QLabel* m_body;
    QLayout* m_offers;
};

} // namespace glasstable::ui
