#include "ui/study/exercises/answer_sheet.h"

#include "ui/theme/art.h"
#include "ui/theme/theme.h"
#include "ui/theme/translated.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace glasstable::ui {

AnswerSheet::AnswerSheet()
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void AnswerSheet::setExercise(const Exercise& exercise, const Answers& answers)
{
    qDeleteAll(std::exchange(m_fields, {}));
    m_marks.reset();
    m_exercise = exercise;
    m_figure = figureOf(m_exercise);
    // A figure that would be too small to read scrolls instead.
    constexpr double smallestScale = 0.65;
    setMinimumSize((m_figure.figure.size * smallestScale).toSize());
    for (const Blank& blank : m_exercise.blanks)
        m_fields << makeField(blank);
    setAnswers(answers);
    setFocusProxy(m_fields.front());
    placeFields();
    setFocus();
    update();
}

void AnswerSheet::setAnswers(const Answers& answers)
{
    for (int index = 0; index < m_fields.size(); ++index) {
        const auto given = answers.find(m_exercise.blanks[index].id);
        const QString text = given == answers.end() ? "" : QString::fromStdString(given->second);
        if (m_fields[index]->text() == text)
            continue;
        // An answer from an edited file may be longer than anything that can be typed here.
        m_fields[index]->setMaxLength(
            std::max<int>(m_fields[index]->maxLength(), static_cast<int>(text.size())));
        m_fields[index]->setText(text);
    }
}

Answers AnswerSheet::answers() const
{
    Answers given;
    for (int index = 0; index < m_fields.size(); ++index) {
        if (!m_fields[index]->text().isEmpty())
            given[m_exercise.blanks[index].id] = m_fields[index]->text().toStdString();
    }
    return given;
}

QWidget* AnswerSheet::lastField() const
{
    return m_fields.back();
}

void AnswerSheet::showMarks(const Marks& marks)
{
    m_marks = marks;
    if (marks.firstWrong)
        m_fields[*marks.firstWrong]->setFocus(Qt::TabFocusReason);
    update();
}

QLineEdit* AnswerSheet::makeField(const Blank& blank)
{
    auto* field = new QLineEdit(this);
    field->setObjectName(QString::fromStdString(blank.id));
    field->setAccessibleName(translated(blank.label));
    field->setAlignment(Qt::AlignCenter);
    field->setMaxLength(blank.choices.empty() ? 32 : 1);
    if (!blank.choices.empty())
        field->setCursor(Qt::PointingHandCursor);
    field->installEventFilter(this);
    connect(field, &QLineEdit::returnPressed, this, &AnswerSheet::checkRequested);
    connect(field, &QLineEdit::textEdited, this, [this, field, &blank](const QString& typed) {
        // A choice needs only one key press, so move the focus on to the next field.
        if (!blank.choices.empty() && !typed.isEmpty()) {
            const bool isYes =
                blank.choices.front() == yesMark
                && Blank{.id = {}, .label = {}, .key = yesMark}.accepts(typed.toStdString());
            field->setText(isYes                              ? QString::fromStdString(yesMark)
                           : blank.choices.front() == yesMark ? typed.toLower()
                                                              : typed.toUpper());
            if (QLineEdit* next = m_fields.value(m_fields.indexOf(field) + 1)) {
                next->setFocus(Qt::TabFocusReason);
                m_advancedTo = next;
            }
        }
        takeEdit(field);
    });
    field->show();
    return field;
}

void AnswerSheet::takeEdit(QLineEdit* field)
{
    if (field->maxLength() == 1)
        field->selectAll();
    if (!field->hasFocus())
        field->deselect();
    m_marks.reset();
    update();
    Q_EMIT edited();
}

bool AnswerSheet::eventFilter(QObject* watched, QEvent* event)
{
    // Ignore a Tab right after the focus has moved by itself, or the user would skip a field.
    if (event->type() == QEvent::KeyPress)
        return std::exchange(m_advancedTo, nullptr) == watched
               && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Tab;
    // A click on a multiple-choice field selects its next choice.
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)
        return false;
    auto* field = static_cast<QLineEdit*>(watched);
    const std::vector<std::string>& choices = m_exercise.blanks[m_fields.indexOf(field)].choices;
    m_advancedTo = nullptr;
    if (choices.empty())
        return false;
    const auto now = std::ranges::find(choices, field->text().toStdString());
    field->setText(QString::fromStdString(
        now == choices.end() || now + 1 == choices.end() ? choices.front() : *(now + 1)));
    field->setFocus();
    takeEdit(field);
    return true;
}

QTransform AnswerSheet::toWidget() const
{
    constexpr double margin = 8;
    const QSizeF size = m_figure.figure.size;
    const double scale = std::min({(width() - 2 * margin) / size.width(),
                                   (height() - 2 * margin) / size.height(), 1.6 * textScale()});
    return QTransform()
        .translate((width() - size.width() * scale) / 2, (height() - size.height() * scale) / 3)
        .scale(scale, scale);
}

void AnswerSheet::placeFields()
{
    const QString style = QString("padding: 0; min-height: 0; font-weight: 600; font-size: %1px")
                              .arg(qRound(15 * toWidget().m11()));
    for (int index = 0; index < m_fields.size(); ++index) {
        m_fields[index]->setStyleSheet(style);
        m_fields[index]->setGeometry(
            toWidget().mapRect(m_figure.boxes.at(m_exercise.blanks[index].id)).toAlignedRect());
    }
}

void AnswerSheet::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    {
        const PainterScope scope(painter);
        const PaintingAppearance look(theme().isDark);
        painter.setTransform(toWidget());
        m_figure.figure.paint(painter);
    }
    for (int index = 0; m_marks && index < m_fields.size(); ++index) {
        const Marks::Verdict verdict = m_marks->verdicts[index];
        const bool isFirstWrong = index == m_marks->firstWrong;
        if (verdict == Marks::Verdict::Empty && !isFirstWrong)
            continue;
        QPen ring(theme().best, 2);
        if (verdict == Marks::Verdict::FollowedThrough)
            ring.setStyle(Qt::DotLine);
        else if (verdict != Marks::Verdict::Right)
            ring = QPen(theme().danger, isFirstWrong ? 5 : 2,
                        isFirstWrong ? Qt::SolidLine : Qt::DashLine);
        paintRounded(painter, QRectF(m_fields[index]->geometry()).adjusted(-1.5, -1.5, 1.5, 1.5), 7,
                     Qt::NoBrush, ring);
    }
}

void AnswerSheet::resizeEvent(QResizeEvent* /*event*/)
{
    placeFields();
}

} // namespace glasstable::ui
