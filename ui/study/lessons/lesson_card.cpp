#include "ui/study/lessons/lesson_card.h"

#include "ai/teaching/exercises/typed_number.h"
#include "ui/study/lessons/markdown.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flow_layout.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QLocale>
#include <QPushButton>

namespace glasstable::ui {

namespace {

using Asks = StagedStep::Asks;

constexpr std::size_t maxButtons = 8;

/// Writes the learner's number without separators between thousands, so that it has one reading.
QString unambiguous(const std::string& given, bool isPercent)
{
    const double number = QString::fromStdString(given).toDouble();
    return translated(Number{number, decimalsOf(number),
                             isPercent ? Number::Style::Percent : Number::Style::Plain})
        .remove(QLocale().groupSeparator());
}

} // namespace

LessonCard::LessonCard() : m_column(makeColumn({}))
{
    setLayout(makeColumn({m_column, nullptr}));
}

void LessonCard::showNotice(const Text& notice)
{
    clearLayout(m_column);
    addParagraph(translated(notice), "lessonNotice", "lead");
}

void LessonCard::showStep(const StepContent& content, const std::optional<std::string>& given)
{
    const LessonStep& step = content.step();
    clearLayout(m_column);
    setFocusProxy(nullptr);
    addParagraph(content.plainText(step.title), "stepTitle", "subtitle");
    addParagraph(translated(Text::sentences(content.staged.faults)), "lessonFault", "error");
    addParagraph(translated(content.imageFault), "imageFault", "error");
    // There is little room under a table, so there the explanation replaces the step's text.
    if (!given || !step.prediction || !content.scene().game)
        addPassage(content, step.text, "stepText", "reading");
    if (!step.prediction)
        return;

    const char* questionRole = given ? "muted" : "heading";
    if (step.prediction->text.isEmpty())
        addParagraph(content.defaultQuestion(), "question", questionRole);
    addPassage(content, step.prediction->text, "question", questionRole);
    if (!given) {
        QWidget* field = makeAnswerField(content);
        m_column->addWidget(field);
        setFocusProxy(field);
        return;
    }

    const bool isRight = content.staged.accepts(*given);
    const Text verdict = isRight          ? Text("✓ Correct: %1")
                         : given->empty() ? Text("The answer: %1")
                                          : Text("✗ Not quite. The answer: %1");
    addParagraph(translated(verdict.arg(content.rightAnswer())), "verdict",
                 isRight          ? "right"
                 : given->empty() ? "heading"
                                  : "wrong");
    if (content.staged.asks == Asks::Number && !given->empty()) {
        const QString read = unambiguous(*given, content.staged.isPercent);
        if (!isRight || read != translated(content.rightAnswer()).remove('+'))
            addParagraph(translated(Text("Your answer was read as %1.").arg(read.toStdString())),
                         "answerAsRead", "muted");
    }
    addPassage(content, step.prediction->explanation, "explanation", "reading");
}

void LessonCard::addPassage(const StepContent& content, const Passage& passage, const char* name,
                            const char* role)
{
    if (passage.isEmpty() || !content.lesson->usesMarkdown()) {
        addParagraph(content.plainText(passage), name, role);
        return;
    }
    QLabel* label = withName(makeParagraph({}, role), name);
    label->setTextFormat(Qt::RichText);
    label->setTextInteractionFlags(Qt::NoTextInteraction);
    label->setText(richTextOf(*content.document(passage)));
    m_column->addWidget(label);
}

QWidget* LessonCard::makeAnswerField(const StepContent& content)
{
    if (content.staged.asks == Asks::Number)
        return makeNumberField(content.staged);
    const std::vector<Option> options = content.options();
    if (content.staged.asks == Asks::Choices)
        return makeCheckBoxes(options);
    return options.size() <= maxButtons ? makeButtons(options) : makeList(options);
}

QWidget* LessonCard::makeCheckBoxes(const std::vector<Option>& options)
{
    QVBoxLayout* column =
        makeColumn({makeParagraph(translated("Choose all that apply."), "muted")});
    QWidget* field = makeWidget(column);
    QPushButton* check = makeButton(translated("Check"), "checkAnswer", "primary");
    check->setAutoDefault(true);
    check->setEnabled(false);
    const auto ticked = [field] {
        QStringList answers;
        for (const QCheckBox* box : field->findChildren<QCheckBox*>()) {
            if (box->isChecked())
                answers << box->property("answer").toString();
        }
        return answers.join(',').toStdString();
    };
    for (const auto& [answer, words] : options) {
        auto* box = withName(new QCheckBox(QString(words).replace('&', "&&")),
                             ("answer_" + answer).c_str());
        box->setProperty("answer", QString::fromStdString(answer));
        connect(box, &QCheckBox::toggled, check, [=] { check->setEnabled(!ticked().empty()); });
        column->addWidget(box);
    }
    column->addLayout(makeRow({check, nullptr}));
    connect(check, &QPushButton::clicked, this, [this, ticked] { Q_EMIT answered(ticked()); });
    field->setFocusProxy(field->findChild<QCheckBox*>());
    return field;
}

void LessonCard::addParagraph(const QString& text, const char* name, const char* role)
{
    if (!text.isEmpty())
        m_column->addWidget(withName(makeParagraph(text, role), name));
}

QWidget* LessonCard::makeButtons(const std::vector<Option>& options)
{
    QWidget* row = makeWidget(new FlowLayout(grid));
    for (const auto& [answer, words] : options) {
        QPushButton* button =
            makeButton(QString(words).replace('&', "&&"), ("answer_" + answer).c_str());
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, this,
                [this, chosen = answer] { Q_EMIT answered(chosen); });
        row->layout()->addWidget(button);
    }
    return row;
}

QWidget* LessonCard::makeList(const std::vector<Option>& options)
{
    auto* list = withName(new QComboBox, "answerList", translated("Your answer"));
    list->setPlaceholderText(translated("Play the move on the table, or choose it here"));
    for (const auto& [answer, words] : options)
        list->addItem(words);
    connect(list, &QComboBox::activated, this,
            [this, options](int index) { Q_EMIT answered(options[index].first); });
    return list;
}

QWidget* LessonCard::makeNumberField(const StagedStep& staged)
{
    auto* field = withName(new QLineEdit, "answerField", translated("Your answer"));
    field->setMaximumWidth(scaled(160));
    QPushButton* check = makeButton(translated("Check"), "checkAnswer", "primary");
    check->setEnabled(false);
    QLabel* fault = withName(makeParagraph({}, "error"), "answerFault");
    fault->hide();
    connect(field, &QLineEdit::textChanged, check, [field, check, fault] {
        check->setEnabled(!field->text().trimmed().isEmpty());
        field->setAccessibleDescription({});
        fault->hide();
    });
    connect(field, &QLineEdit::returnPressed, check, &QPushButton::click);
    connect(check, &QPushButton::clicked, field, [this, field, fault, staged] {
        const char decimalMark = QLocale().decimalPoint() == "," ? ',' : '.';
        if (const auto number = staged.readNumber(field->text().toStdString(), decimalMark)) {
            Q_EMIT answered(*number);
            return;
        }
        fault->setText(translated(
            "That cannot be read as a number. Type one such as 1200, -0.5, 2/3 or 40%."));
        fault->show();
        field->setAccessibleDescription(fault->text());
        field->setFocus();
    });

    QLabel* unit = makeLabel(staged.isPercent ? translated("%") : QString());
    QWidget* rows = makeWidget(makeColumn({makeRow({field, unit, check, nullptr}), fault}));
    rows->setFocusProxy(field);
    return rows;
}

} // namespace glasstable::ui
