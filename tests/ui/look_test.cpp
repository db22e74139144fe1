#include "core/triad/card_set.h"
#include "tests/ui/card_driver.h"
#include "tests/ui/clipping.h"
#include "ui/cards/card_item.h"
#include "ui/cards/felt_view.h"
#include "ui/cards/playing_card_art.h"
#include "ui/inspectors/stepped_inspector.h"
#include "ui/tables/triad/card_art.h"
#include "ui/theme/art.h"
#include "ui/theme/theme.h"

#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QTextBrowser>
#include <QTranslator>

#include <cmath>
#include <set>

using namespace glasstable;
using namespace glasstable::test;

namespace {

/// WCAG's contrast ratio.
double contrast(const QColor& first, const QColor& second)
{
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double part) {
            return part <= 0.03928 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.05 + 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
               + 0.0722 * linear(colour.blueF());
    };
    const double ratio = luminance(first) / luminance(second);
    return std::max(ratio, 1 / ratio);
}

/// Puts brackets around every string that it translates.
class BracketingTranslator : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char*, const char* source, const char*, int) const override
    {
        return "[" + QString::fromUtf8(source) + "]";
    }
};

} // namespace

class LookTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void textIsLegibleInBothThemes()
    {
        for (const bool dark : {true, false}) {
            ui::applyAppearance({dark});
            const ui::Theme& theme = ui::theme();
            for (const QColor& ink : {theme.text, theme.muted, theme.danger, theme.cut,
                                      theme.seatInk(0), theme.seatInk(1)}) {
                QVERIFY2(contrast(ink, theme.panel) >= 4.5, qPrintable(ink.name()));
                QVERIFY2(contrast(ink, theme.window) >= 4.5, qPrintable(ink.name()));
            }
            for (int each = 0; each < 8; ++each) {
                QVERIFY(contrast(theme.seatInk(each), theme.panel) >= 4.5);
                QVERIFY(contrast(ui::cardInk, ui::Theme::family(each)) >= 4.5);
            }
            QVERIFY(contrast(Qt::white, theme.accent) >= 4.5);
        }
    }

    void everyCardHasAnEmblemOfItsOwn()
    {
        std::set<QByteArray> pictures;
        for (const triad::NamedCard& named : triad::cardSet()) {
            QImage image(32, 32, QImage::Format_ARGB32);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            ui::paintArt(painter, ui::emblemOf(named.card), image.rect());
            QVERIFY2(ui::emblemOf(named.card) != "emblems/unknown", named.name.c_str());
            pictures.emplace(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes());
        }
        QCOMPARE(pictures.size(), 110U);
    }

    void everyPlayingCardLooksLikeNoOther()
    {
        std::set<QByteArray> pictures;
        for (int index = 0; index < PlayingCard::deckSizeWithJokers; ++index) {
            // Only the middle, so that it is the pips or the court that differ, not the index.
            const QImage image = ui::paintImage({60, 140}, 1, [index](QPainter& painter) {
                painter.translate(30, 70);
                ui::paintPlayingCard(painter, PlayingCard::at(index));
            });
            pictures.emplace(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes());
        }
        QCOMPARE(pictures.size(), 54U);
    }

    void nothingIsClippedAtAnyTextSize()
    {
        for (const int percent : {100, 150, 200}) {
            const CardDriver app;
            while (ui::appearance().textPercent < percent)
                app.press(Qt::Key_Plus, Qt::ControlModifier);
            checkNothingIsClipped(app);
            for (const char* hands : {"open=true", "open=false"}) {
                app.start(triadGame({hands}, {}, redStarts));
                app.awaitTree();
                checkNothingIsClipped(app);
                app.click("nextCut");
                checkNothingIsClipped(app);
            }
            for (const char* game : {"kartu100", "capsa", "tolak"}) {
                app.start(newGame(game, {}, {}, 4));
                QVERIFY(app.awaitTurn());
                app.await<ui::SteppedInspector>();
                checkNothingIsClipped(app);
                app.click("firstStep");
                checkNothingIsClipped(app);
            }
            for (const Seed seed : {1, 2}) {
                Timeline game =
                    newGame("bang", {"role=sheriff", "character=sid-ketchum"}, {}, seed);
                Rng rng(seed);
                playRandomly(game, seed == 1 ? 1 : 100'000, rng);
                app.start(game);
                if (seed == 2)
                    app.click("promptOffer");
                checkNothingIsClipped(app);
            }
            for (const char* page : {"tolakCampaign", "triadCampaign", "statistics"}) {
                app.click("home");
                checkNothingIsClipped(app);
                app.click(page);
                checkNothingIsClipped(app);
            }
        }
    }

    void choicesAreRemembered()
    {
        WindowDriver app;
        app.start(triadGame({}, {}, blueStarts));
        app.press(Qt::Key_T, Qt::ControlModifier);
        app.press(Qt::Key_Minus, Qt::ControlModifier);
        app.press(Qt::Key_F9);
        ui::applyAppearance({});
        app.reopen();
        app.start(triadGame({}, {}, blueStarts));
        QVERIFY(!ui::theme().isDark);
        QCOMPARE(ui::appearance().textPercent, 90);
        QVERIFY(!app.find("panelTitle"));
    }

    void helpPagesHaveTheirPicturesAndCredits()
    {
        const WindowDriver app;
        for (const auto& [game, count] :
             {std::pair("triad", 6), {"kartu100", 9}, {"capsa", 9}, {"tolak", 4}, {"bang", 46}}) {
            app.find(QString(game) + "Tile")->findChild<QAbstractButton*>("gameRules")->click();
            const QTextDocument* rules = app.find<QTextBrowser>()->document();
            int figures = 0;
            for (const auto& match :
                 QRegularExpression("figure:[\\w-]+").globalMatch(rules->toHtml())) {
                QVERIFY(!rules->resource(QTextDocument::ImageResource, match.captured())
                             .value<QImage>()
                             .isNull());
                ++figures;
            }
            QCOMPARE(figures, count);
            app.click("closePage");
        }

        app.trigger("about");
        for (const char* author : {"Permatasari", "Rahanady", "Andika", "Perkasa"})
            VERIFY_CONTAINS(app.find<QTextBrowser>()->toPlainText(), author);
        app.click("closePage");
        app.start(triadGame({}, {}, blueStarts));
        app.trigger("keys");
        VERIFY_CONTAINS(app.find<QTextBrowser>()->toPlainText(), "Ctrl+N");
    }

    void everyWordGoesThroughTheTranslator()
    {
        BracketingTranslator translator;
        QApplication::installTranslator(&translator);
        const WindowDriver app;
        app.start(triadGame({}, {}, redStarts));
        app.awaitTree();
        app.click("newGame");
        for (const QObject* object : app.window().findChildren<QObject*>()) {
            // A language is named in its own words.
            if (object->objectName().startsWith("language_"))
                continue;
            const bool holdsWords = object->inherits("QLabel")
                                    || object->inherits("QAbstractButton")
                                    || object->inherits("QAction");
            for (const char* property : {"text", "toolTip", "accessibleName", "placeholderText"}) {
                const QString words = object->property(property).toString();
                QVERIFY2(!holdsWords || words.isEmpty() || words.contains('['), qPrintable(words));
            }
        }
    }

    void keptTextAndBoxesLookAsIfPaintedAfresh()
    {
        const QRectF box(10, 10, 150, 70);
        const QString text = "Wulan plays a pair of queens";
        for (const Qt::Alignment alignment :
             {Qt::Alignment(Qt::AlignCenter), Qt::AlignLeft | Qt::AlignTop,
              Qt::AlignRight | Qt::AlignBottom}) {
            const QImage kept = ui::paintImage({170, 90}, 1, [&](QPainter& painter) {
                ui::paintRounded(painter, box, 8, QColor(Qt::white));
                ui::paintWrappedText(painter, box, text, ui::fontOf(14), Qt::black, alignment);
            });
            const QImage fresh = ui::paintImage({170, 90}, 1, [&](QPainter& painter) {
                painter.setPen(Qt::NoPen);
                painter.setBrush(Qt::white);
                painter.drawRoundedRect(box, 8, 8);
                painter.setPen(Qt::black);
                painter.setFont(ui::fontOf(14));
                painter.drawText(box, static_cast<int>(alignment) | Qt::TextWordWrap, text);
            });
            QCOMPARE(kept, fresh);
        }
    }

    void cardsThatAreSlowToRenderAllAppearInTheEnd()
    {
        ui::applyAppearance({.motion = true});
        QGraphicsScene scene(0, 0, 800, 200);
        int renderedCount = 0;
        constexpr int cardCount = 6;
        for (int index = 0; index < cardCount; ++index) {
            const auto paintSlowly = [&renderedCount](QPainter&) {
                QTest::qSleep(10);
                ++renderedCount;
            };
            auto* card =
                new ui::CardItem({100, 140}, {"slow/" + QString::number(index), paintSlowly});
            card->setPos(100 + 110 * index, 100);
            scene.addItem(card);
        }
        ui::FeltView view(&scene);
        view.show();
        view.grab();
        QVERIFY(renderedCount < cardCount);
        QTRY_COMPARE(renderedCount, cardCount);
    }
};

QTEST_MAIN(LookTest)
#include "look_test.moc"
