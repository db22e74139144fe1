#include "app/gui/render.h"

#include "app/figure_request.h"
#include "core/base/files.h"
#include "core/base/input_error.h"
#include "ui/inspectors/figure_files.h"
#include "ui/theme/language.h"
#include "ui/theme/theme.h"

#include <iostream>

namespace glasstable {
namespace {

void deliver(const std::string& path, const QByteArray& contents)
{
    if (path == "-")
        std::cout << contents.toStdString();
    else
        writeFileSafely(path, contents.toStdString());
}

void renderFigure(const FigureRequest& request)
{
    ui::applyLanguage(QString::fromStdString(request.language));
    deliver(request.out,
            ui::exported(request.run(), request.stepIndex(),
                         {QString::fromStdString(request.format), request.blank, request.dark}));
}

} // namespace

void render(const QStringList& arguments)
{
    ui::applyAppearance({.dark = false});
    if (arguments.value(0) == "figure")
        renderFigure(FigureRequest::fromJson(readText(std::cin, "request")));
    else
        throw InputError(Text("--render is for glasstable-cli to call. Use its command export."));
}

} // namespace glasstable
