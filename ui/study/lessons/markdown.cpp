#include "ui/study/lessons/markdown.h"

#include "ui/theme/translated.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextTable>

namespace glasstable::ui {

namespace {

// These characters are from Unicode's private use area.
constexpr QChar placeholderStart(0xe000);
constexpr QChar placeholderEnd(0xe001);

// Translucent grey suits both themes.
constexpr QColor codeGround(128, 128, 128, 40);
constexpr QColor tableRule(128, 128, 128, 130);

bool isCodeBlock(const QTextBlock& block)
{
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

/// Keeps only the emphasis and the size of a format, so that it can be neither a link nor an image.
QTextCharFormat plainFormatOf(const QTextCharFormat& given, bool isCode)
{
    QTextCharFormat format;
    for (const int property :
         {QTextFormat::FontWeight, QTextFormat::FontItalic, QTextFormat::FontStrikeOut,
          QTextFormat::TextUnderlineStyle, QTextFormat::FontSizeAdjustment}) {
        if (given.hasProperty(property))
            format.setProperty(property, given.property(property));
    }
    // A heading must not be larger than the step's title.
    if (format.intProperty(QTextFormat::FontSizeAdjustment) > 1)
        format.setProperty(QTextFormat::FontSizeAdjustment, 1);
    if (isCode || given.fontFixedPitch() || given.hasProperty(QTextFormat::FontFamilies))
        format.setFontFamilies({"DejaVu Sans Mono", "monospace"});
    return format;
}

void restyleText(const QTextBlock& block)
{
    const QList<QTextLayout::FormatRange> ranges = block.textFormats();
    // Replacing an image moves the text after it, so this goes backwards.
    for (qsizetype index = ranges.size() - 1; index >= 0; --index) {
        const QTextLayout::FormatRange& range = ranges[index];
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
        if (range.format.isImageFormat())
            cursor.insertText(translated("[To show a picture, give the step an \"image\".]"),
                              QTextCharFormat());
        else
            cursor.setCharFormat(plainFormatOf(range.format, isCodeBlock(block)));
    }
}

void restyleBlock(const QTextBlock& block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const bool continues = (isCodeBlock(block) && isCodeBlock(block.previous()))
                           || (block.textList() && block.previous().textList());
    const bool isFirst = !block.previous().isValid() || cursor.currentTable();
    format.setTopMargin(continues || isFirst ? 0 : 12);
    format.setBottomMargin(0);
    format.setNonBreakableLines(false);
    if (isCodeBlock(block))
        format.setBackground(codeGround);
    cursor.setBlockFormat(format);
}

void restyleTable(QTextTable& table)
{
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderBrush(tableRule);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(7);
    format.setTopMargin(12);
    table.setFormat(format);
}

} // namespace

QString placeholderFor(qsizetype index)
{
    return placeholderStart + QString::number(index) + placeholderEnd;
}

std::unique_ptr<QTextDocument> readMarkdown(const QString& markdown, const QStringList& values)
{
    auto document = std::make_unique<QTextDocument>();
    document->setUndoRedoEnabled(false);
    document->setMarkdown(markdown,
                          {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        restyleText(block);
        restyleBlock(block);
    }
    for (QTextFrame* frame : document->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            restyleTable(*table);
    }
    int position = 0;
    for (qsizetype index = 0; index < values.size(); ++index) {
        QTextCursor found = document->find(placeholderFor(index), position);
        if (found.isNull())
            continue;
        found.insertText(values[index]);
        position = found.position();
    }
    return document;
}

QString richTextOf(const QTextDocument& document)
{
    return document.toHtml().replace(QRegularExpression("<body[^>]*>"), "<body>");
}

} // namespace glasstable::ui
