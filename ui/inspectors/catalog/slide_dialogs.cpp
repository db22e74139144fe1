#include "ui/inspectors/catalog/slide_dialogs.h"

#include "core/base/input_error.h"
#include "ui/inspectors/catalog/trace_web_page.h"
#include "ui/theme/translated.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QDialog>
#include <QProgressBar>
#include <QSpinBox>
#include <QTimer>

namespace glasstable::ui {
namespace {

/// Opens a dialog with a Cancel button, which deletes itself when it closes.
QDialog* openSlideDialog(QWidget* parent, const char* name, QLayout* content,
                         const std::vector<QPushButton*>& confirmations)
{
    auto* dialog = withName(new QDialog(parent), name);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(translated("Export steps"));
    QHBoxLayout* buttons = makeRow(
        {nullptr, makeButton(translated("Cancel"), "cancelSlides", dialog, &QDialog::reject)});
    dialog->setLayout(makeColumn({content, buttons}, 2 * grid, dialogMargins));
    for (QPushButton* confirm : confirmations) {
        buttons->addWidget(confirm);
        confirm->setDefault(confirm == confirmations.back());
        QObject::connect(confirm, &QPushButton::clicked, dialog, &QDialog::accept);
    }
    dialog->open();
    return dialog;
}

} // namespace

void askForSlides(QWidget* parent, int stepCount, const QString& suggestion,
                  const std::function<void(StepRange, const QString& path)>& chosen)
{
    const int most = std::min(stepCount, StepRange::maxSteps);
    QSpinBox* first = makeSpinBox("firstSlideStep", translated("From step"), 1, stepCount, 1);
    QSpinBox* last = makeSpinBox("lastSlideStep", translated("To step"), 1, most, most);
    first->setKeyboardTracking(false);
    QObject::connect(first, &QSpinBox::valueChanged, last, [last, stepCount](int step) {
        last->setRange(step, std::min(stepCount, step + StepRange::maxSteps - 1));
    });
    QLayout* fields = makeRow({makeLabel(translated("From step")), first,
                               makeLabel(translated("To step")), last, nullptr});
    QPushButton* page = makeButton(translated("Save as a web page…"), "confirmWebPage");
    QPushButton* slides = makeButton(translated("Save as PDF slides…"), "confirmSlides", "primary");
    openSlideDialog(parent, "slideRange", fields, {page, slides});
    const auto askForFile = [=](const FileFormat& format) {
        first->interpretText();
        last->interpretText();
        const StepRange range{first->value() - 1, last->value() - 1};
        askForFileToSave(parent, translated("Export steps"), {format}, suggestion,
                         [=](const QString& path) { chosen(range, path); });
    };
    QObject::connect(page, &QPushButton::clicked, parent, [=] { askForFile({"HTML", "html"}); });
    QObject::connect(slides, &QPushButton::clicked, parent, [=] { askForFile({"PDF", "pdf"}); });
}

bool namesWebPage(const QString& path)
{
    return path.endsWith(".html", Qt::CaseInsensitive);
}

void saveSteps(QWidget* parent, const StepWriter& writer, StepRange range, const QString& path,
               const NewsCallback& report)
{
    auto* progress = withName(new QProgressBar, "slidesDone", translated("Progress"));
    progress->setRange(range.first, range.last + 1);
    progress->setValue(range.first);
    progress->setTextVisible(false);
    QDialog* dialog =
        openSlideDialog(parent, "slideProgress",
                        makeColumn({makeLabel(translated("Drawing the steps…")), progress}), {});

    auto* timer = new QTimer(dialog);
    QObject::connect(dialog, &QDialog::finished, timer, &QTimer::stop);
    QObject::connect(timer, &QTimer::timeout, dialog, [=] {
        try {
            writer.addStep(progress->value());
            progress->setValue(progress->value() + 1);
            if (progress->value() <= range.last)
                return;
            report(saveFile(*host().outputFile(path.toStdString(), {}),
                            writer.finish().toStdString()));
        } catch (const InputError& error) {
            report(error.message());
        }
        dialog->accept();
    });
    timer->start();
}

void askToSaveSlides(QWidget* parent, const TracePtr& trace, const NewsCallback& report)
{
    const TraceSlides slides(trace);
    askForSlides(parent, slides.stepCount, QString::fromStdString(std::string(trace->kind())),
                 [=](StepRange range, const QString& path) {
                     saveSteps(parent,
                               namesWebPage(path) ? traceWebPage(trace) : slideWriter(slides.maker),
                               range, path, report);
                 });
}

} // namespace glasstable::ui
