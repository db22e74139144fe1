#pragma once

#include <QStringList>
#include <QTextDocument>

#include <memory>

namespace glasstable::ui {

/// Stands in Markdown for the value with this index.
QString placeholderFor(qsizetype index);

/// Reads Markdown into a document that refers to no file or address. HTML stays text, and so do
/// `values`, which replace their placeholders after the Markdown has been read.
std::unique_ptr<QTextDocument> readMarkdown(const QString& markdown, const QStringList& values);

/// Returns the document as rich text for a label, which keeps its own font and colour.
QString richTextOf(const QTextDocument& document);

} // namespace glasstable::ui
