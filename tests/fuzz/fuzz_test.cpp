#include "tests/fuzz/parsers.h"
#include "tests/support/helpers.h"

using namespace glasstable;
using namespace glasstable::test;

/// Anything but an InputError ends a test. `./run fuzz` is the long search.
class FuzzTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyParserTakesItsSeeds()
    {
        for (const Parser& parser : parsers()) {
            const std::vector<std::string> seeds = parser.seeds();
            QVERIFY(!seeds.empty());
            for (const std::string& seed : seeds)
                QCOMPARE(refusalOf([&] { parser.read(seed); }), std::string());
        }
    }

    void damagedSeedsAreTakenOrRefused()
    {
        for (const Parser& parser : parsers()) {
            const std::vector<std::string> seeds = parser.seeds();
            Rng rng(1);
            for (int round = 0; round < 200; ++round) {
                std::string bytes = seeds[rng.below(seeds.size())];
                const std::size_t from = rng.below(bytes.size());
                bytes[rng.below(bytes.size())] = bytes[from];
                if (round % 4 == 0)
                    bytes.erase(from, rng.below(8));
                QVERIFY(refusalOf([&] { parser.read(bytes); }).size() < 2000);
            }
        }
    }
};

QTEST_GUILESS_MAIN(FuzzTest)
#include "fuzz_test.moc"
