#include "ui/study/lessons/step_content.h"

#include "core/base/strings.h"
#include "ui/match/move_description.h"
#include "ui/study/lessons/markdown.h"
#include "ui/theme/language.h"
#include "ui/theme/translated.h"

#include <QDir>
#include <QImageReader>

namespace glasstable::ui {

namespace {

/// Throws InputError.
QImage readLessonImage(const std::string& lessonFile, const std::string& name)
{
    constexpr qint64 maxMiB = 10;
    constexpr int maxSide = 4096;
    const QDir folder = QFileInfo(QString::fromStdString(lessonFile)).absoluteDir();
    const QFileInfo file(folder.filePath(QString::fromStdString(name)));
    if (!file.isFile())
        throw InputError(Text("The image %1 is missing. Put it in the lesson's folder, %2.")
                             .arg(name)
                             .arg(folder.path().toStdString()));
    if (QDir(folder.canonicalPath()).relativeFilePath(file.canonicalFilePath()).startsWith("../"))
        throw InputError(Text("The image %1 is a link to a file outside the lesson's folder. Copy "
                              "the file into that folder.")
                             .arg(name));

    const Text tooLarge =
        Text("The image %1 is too large. It may have %2 MiB, and %3 pixels on each side.")
            .arg(name)
            .arg(maxMiB)
            .arg(maxSide);
    if (file.size() > maxMiB * 1024 * 1024)
        throw InputError(tooLarge);
    // Other formats are never tried, because some can refer to further files.
    for (const char* format : {"png", "jpeg"}) {
        QImageReader reader(file.canonicalFilePath(), format);
        reader.setAutoDetectImageFormat(false);
        reader.setAutoTransform(true);
        if (!reader.canRead())
            continue;
        if (std::max(reader.size().width(), reader.size().height()) > maxSide)
            throw InputError(tooLarge);
        if (QImage image = reader.read(); !image.isNull())
            return image;
    }
    throw InputError(Text("The image %1 cannot be read. Save it as PNG or JPEG.").arg(name));
}

} // namespace

StepContent StepContent::prepare(const std::shared_ptr<const Lesson>& lesson, int index,
                                 const Job& job)
{
    StepContent content{lesson, index, stageStep(*lesson, index, job)};
    try {
        if (!content.step().image.empty())
            content.image = readLessonImage(lesson->fileName, content.step().image);
    } catch (const InputError& error) {
        content.imageFault = error.message();
    }
    return content;
}

QString StepContent::plainText(const Passage& passage) const
{
    return QString::fromStdString(
        passage.filled(language().toStdString(), staged.readings,
                       [](const Text& text) { return translated(text).toStdString(); }));
}

std::unique_ptr<QTextDocument> StepContent::document(const Passage& passage) const
{
    if (!lesson->usesMarkdown())
        return std::make_unique<QTextDocument>(plainText(passage));
    QStringList values;
    const std::string markdown =
        passage.filled(language().toStdString(), staged.readings, [&](const Text& text) {
            values << translated(text);
            return placeholderFor(values.size() - 1).toStdString();
        });
    return readMarkdown(QString::fromStdString(markdown), values);
}

QString StepContent::defaultQuestion() const
{
    return translated(
        Text("Which move will %1 choose?")
            .arg(scene().game ? scene().game->setup().seatName(scene().seat) : Text("Max")));
}

std::vector<StepContent::Option> StepContent::options() const
{
    std::vector<Option> all;
    if (const std::optional<Prediction>& prediction = step().prediction) {
        for (const Prediction::Choice& choice : prediction->choices)
            all.emplace_back(std::to_string(all.size() + 1), plainText(choice.text));
    }
    if (staged.asks == StagedStep::Asks::Move) {
        for (const std::string& move : scene().legalMoves)
            all.emplace_back(move, translated(scene().describe(move)));
    }
    return all;
}

Text StepContent::rightAnswer() const
{
    const std::vector<std::string_view> keys = staged.asks == StagedStep::Asks::Choices
                                                   ? split(staged.key, ',')
                                                   : std::vector<std::string_view>{staged.key};
    QStringList right;
    for (const auto& [answer, words] : options()) {
        if (std::ranges::count(keys, answer) > 0)
            right << words;
    }
    return right.isEmpty() ? staged.keyInWords : Text::plain(right.join("; ").toStdString());
}

TableScene StepContent::tableScene(bool isAsking) const
{
    const Timeline& game = *scene().game;
    const Seat seat = scene().seat;
    const bool isOfMove = staged.asks == StagedStep::Asks::Move;
    TableScene shown{.view = game.state().view(Observers::of(seat)),
                     .events = seenEvents(game[game.current()], Observers::of(seat)),
                     .moves =
                         isOfMove && isAsking ? scene().legalMoves : std::vector<std::string>(),
                     .players = QStringList(game.setup().seatCount()),
                     .hint = isOfMove && !isAsking ? staged.key : std::string(),
                     .nearSeat = seat};
    if (const Player& agent = scene().agent)
        shown.players[seat] = translated(agent->title());
    return shown;
}

} // namespace glasstable::ui
