#pragma once

#include "ai/algorithms/genetic.h"
#include "ai/trace/population/solution_picture.h"
#include "ai/trace/trace_kind.h"

#include <array>
#include <map>
#include <optional>
#include <set>

namespace glasstable {

/// How a row of the population was made. Its parents are rows of the previous stage.
struct Origin {
    static constexpr int nobody = -1;

    int parent = nobody;
    /// The other parent, if the two were crossed.
    int mate = nobody;
    /// The genes that came from the mate, or that mutated.
    GeneMask changed = 0;
    /// The genes that the repair then changed, to make the genome valid.
    GeneMask repaired = 0;
    /// An elite's parent is a row of the previous generation, not of the previous stage.
    bool isElite = false;
    /// The row's share of the wheel, or the random numbers that selected it.
    BoundedList<int, tournamentSize> numbers = {};
};

/// A run of the genetic algorithm: the whole population after each stage of each generation.
class PopulationTrace : public Trace {
public:
    // The names that JSON uses.
    static constexpr std::array stageNames{"start",     "wheel",    "selection",
                                           "crossover", "mutation", "fitness",
                                           "elitism",   "variety",  "rescore"};
    static constexpr std::array selectionNames{"roulette", "rank", "tournament"};
    static constexpr std::array crossoverNames{"one_point", "two_point", "uniform"};

    /// Genes of one family share a colour and a letter.
    struct Family {
        Text name;
        Text letter;
        /// The index of a theme colour. The default is the family's own index.
        std::optional<int> colour = {};
    };

    /// What one value of a gene means in the game.
    struct Allele {
        MoveName move;
        /// An index into `families`. The first family is drawn in grey.
        int family = 0;
        /// Distinguishes the allele from others of its family, or is 0 if there is no need to.
        int number = 0;
    };

    /// A genome that occurred in the run. Each distinct genome is stored once.
    struct Chromosome {
        Genome genes;
        /// The value of each of the trace's `terms`. They add up to the fitness.
        std::vector<int> terms;
        /// The move that the agent would play if this chromosome were the fittest. In a run that
        /// has pictures, it is the solution written out.
        std::string move;
        SolutionPicture picture = {};
    };

    struct Row {
        /// An index into `chromosomes`.
        int chromosome = 0;
        /// This is out of date during crossover and mutation, so those stages do not show it.
        int fitness = 0;
        Origin origin;
    };

    struct Snapshot {
        int generation = 0;
        Stage stage = Stage::Start;
        std::vector<Row> rows;

        bool knowsFitness() const { return stage != Stage::Crossover && stage != Stage::Mutation; }
        /// Whether the result of this stage is new rows of genes, rather than numbers.
        bool makesGenes() const
        {
            return !knowsFitness() || stage == Stage::Selection || stage == Stage::Elitism;
        }
    };

    /// A titled row of moves above the table, such as the moves to choose from, or another
    /// algorithm's answer.
    struct Shelf {
        Text title;
        std::vector<MoveName> moves;
        /// Why the run did not use these moves. Empty if it did use them.
        Text leftOut = {};
    };

    struct Term {
        Text title;
        Text meaning;
    };

    struct Statistics {
        int best = 0;
        double mean = 0;
        /// The share of the population that is not a copy of another member.
        double diversity = 0;
    };

    /// Another algorithm's run on the same problem, with as many evaluations of the fitness.
    struct Baseline {
        std::string name;
        Text title;
        /// Its best fitness so far, after the evaluations of each generation.
        std::vector<int> best;
    };

    /// A row of a snapshot.
    struct Place {
        int snapshot = 0;
        int row = 0;

        bool operator==(const Place&) const = default;
    };

    /// A negative mutation rate means that another program did not report its rate.
    GeneticSettings settings;
    /// What is being decided, and what a chromosome represents.
    Text situation;
    Text encoding;
    /// How an invalid genome is repaired. Empty if every genome is valid.
    Text repair;
    std::vector<Shelf> shelves;
    /// One for each gene.
    std::vector<MoveName> columns;
    std::vector<Family> families;
    std::map<Gene, Allele> alleles;
    std::vector<Term> terms;
    std::vector<Chromosome> chromosomes;
    std::vector<Snapshot> snapshots;
    /// The highest fitness that any genome has, where that is known.
    std::optional<int> exactBest;
    /// Empty if the run evolves a guess or a solution rather than a move.
    MoveName chosen;
    /// How that move was taken from the fittest chromosome.
    Text howChosen;
    /// The first generation was supplied, and not made at random.
    bool isStartGiven = false;
    /// If the genes form blocks, this is the size of a block. Otherwise it is 0.
    int genesPerBlock = 0;
    /// If this is set, every chromosome has a picture.
    std::optional<SolutionBackdrop> backdrop;
    std::vector<Baseline> baselines;

    const Row& operator[](Place place) const { return snapshots[place.snapshot].rows[place.row]; }
    const Chromosome& chromosomeAt(Place place) const
    {
        return chromosomes[(*this)[place].chromosome];
    }
    int colourOf(int family) const { return families[family].colour.value_or(family); }
    /// Returns the families of the genes that have occurred up to a snapshot.
    std::set<int> familiesPresent(int snapshot) const;
    /// Returns the snapshot that a blank export asks the student to work out. The step after the
    /// last snapshot represents the whole run, so its blank is the first snapshot.
    int blankSnapshot(int step) const { return step < std::ssize(snapshots) ? step : 0; }
    /// Returns the last snapshot of a generation.
    int endOf(int generation) const;
    /// Returns the fittest row of a snapshot. A tie goes to the earlier row.
    Place fittestIn(int snapshot) const;
    Place winner() const { return fittestIn(static_cast<int>(snapshots.size()) - 1); }
    /// Returns a row's parent, and its second parent if it has one. A row of the first snapshot has
    /// none.
    std::vector<Place> parentsOf(Place place) const;
    /// Follows a row back through unchanged copies, to the row in which these genes first appeared.
    Place birthOf(Place place) const;
    /// Returns the rows of an earlier snapshot from which a row descends.
    std::set<int> ancestorsOf(Place place, int snapshot) const;
    /// Returns the next snapshot that sets a new record for fitness.
    std::optional<int> nextRecordAfter(int snapshot) const;
    /// Returns the fittest row that would play a move or, if none would, the fittest with that move
    /// as a gene.
    std::optional<Place> bestWith(std::string_view move) const;
    /// Returns the statistics of each generation, starting with generation 0.
    std::vector<Statistics> statistics() const;

    static constexpr const char* kindName = "population";
    static std::shared_ptr<PopulationTrace> fromJson(const JsonField& object,
                                                     const TraceReader& read);
    TextTable table(std::optional<int> wanted, bool blank) const;
    void print(std::ostream& out) const;
    std::optional<Difference> differenceFrom(const PopulationTrace& reference) const;

    std::string_view kind() const override { return kindName; }
    std::string bestMove() const override { return chosen.notation; }
    Text summary() const override;
    Text whyNot(std::string_view move) const override;
    void addTo(Digest& digest) const override;

protected:
    void writeFacts(Json& object) const override;
};

} // namespace glasstable
