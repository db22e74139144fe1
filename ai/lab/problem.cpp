#include "ai/lab/problem.h"

#include "ai/trace/trace_table.h"
#include "core/base/input_error.h"
#include "core/base/strings.h"

#include <algorithm>

namespace glasstable::lab {
namespace {

constexpr std::size_t maxTypedChromosomes = 100;
constexpr int highestDigit = 9;

/// Splits a line at spaces, commas, brackets and the bars that mark a crossover point.
std::vector<std::string> wordsOn(std::string_view line)
{
    constexpr std::string_view separators = " \t\r,|[]()";
    std::vector<std::string> words;
    for (std::size_t start = line.find_first_not_of(separators); start < line.size();) {
        const std::size_t end = line.find_first_of(separators, start);
        words.emplace_back(line.substr(start, end - start));
        start = line.find_first_not_of(separators, end);
    }
    return words;
}

std::vector<std::string> charactersOf(const std::string& word)
{
    std::vector<std::string> characters;
    characters.reserve(word.size());
    for (const char character : word)
        characters.emplace_back(1, character);
    return characters;
}

} // namespace

Problem::Problem(std::size_t length, int lowest, int highest)
    : m_length(length), m_lowest(lowest), m_highest(highest)
{
    assert(length >= 1 && length <= maxGenomeLength && lowest < highest);
}

Genome Problem::randomGenome(Rng& rng) const
{
    Genome genome;
    for (std::size_t gene = 0; gene < m_length; ++gene)
        genome.append(static_cast<Gene>(m_lowest + rng.below(m_highest - m_lowest + 1)));
    repair(genome);
    return genome;
}

void Problem::mutate(Genome& genome, std::size_t gene, Rng& rng) const
{
    const int other = m_lowest + static_cast<int>(rng.below(m_highest - m_lowest));
    genome[gene] = static_cast<Gene>(other < genome[gene] ? other : other + 1);
}

std::vector<Genome> Problem::neighbours(const Genome& genome) const
{
    std::vector<Genome> all;
    for (std::size_t gene = 0; gene < m_length; ++gene) {
        for (int value = m_lowest; value <= m_highest; ++value) {
            if (value == genome[gene])
                continue;
            Genome& neighbour = all.emplace_back(genome);
            neighbour[gene] = static_cast<Gene>(value);
            repair(neighbour);
        }
    }
    return all;
}

Genome Problem::randomNeighbour(const Genome& genome, Rng& rng) const
{
    Genome neighbour = genome;
    const std::size_t gene = rng.below(m_length);
    mutate(neighbour, gene, rng);
    repair(neighbour);
    return neighbour;
}

PopulationTrace::Allele Problem::allele(Gene gene) const
{
    const std::string digits = std::to_string(gene);
    return {{digits, digits, numberCell(gene)}, m_highest == 1 ? gene : 0};
}

std::string Problem::notation(const Genome& genome) const
{
    std::vector<std::string> genes;
    for (const Gene gene : genome)
        genes.push_back(std::to_string(gene));
    return join(genes, m_highest > highestDigit ? " " : "");
}

Population Problem::readPopulation(std::string_view text) const
{
    std::string lines(text);
    std::ranges::replace(lines, ';', '\n');
    Population population;
    for (const std::string_view line : split(lines, '\n')) {
        for (const std::vector<std::string>& genes : chromosomesOn(line)) {
            if (population.size() == maxTypedChromosomes)
                throw InputError(Text("The starting population may have at most %1 chromosomes.")
                                     .arg(maxTypedChromosomes));
            population.push_back({readGenome(genes, population.size() + 1)});
        }
    }
    if (population.size() == 1)
        throw InputError(Text("The starting population needs at least two chromosomes."));
    return population;
}

/// A line is one chromosome, unless its words are whole chromosomes of one digit for each gene.
std::vector<std::vector<std::string>> Problem::chromosomesOn(std::string_view line) const
{
    const std::vector<std::string> words = wordsOn(line);
    if (words.empty())
        return {};
    if (m_highest > highestDigit)
        return {words};
    if (std::ranges::count(words, m_length, &std::string::size) == 0)
        return {charactersOf(join(words, ""))};
    std::vector<std::vector<std::string>> chromosomes(words.size());
    std::ranges::transform(words, chromosomes.begin(), charactersOf);
    return chromosomes;
}

Genome Problem::readGenome(const std::vector<std::string>& genes, std::size_t number) const
{
    if (genes.size() != m_length)
        throw InputError(Text("Starting chromosome %1 must have %2 genes, but it has %3.")
                             .arg(number)
                             .arg(m_length)
                             .arg(genes.size()));
    Genome genome;
    for (const std::string& gene : genes) {
        const std::optional<int> value = parseInteger<int>(gene);
        if (!value || *value < m_lowest || *value > m_highest)
            throw InputError(
                Text("Gene %1 of starting chromosome %2 must be a number from %3 to %4.")
                    .arg(genome.size() + 1)
                    .arg(number)
                    .arg(m_lowest)
                    .arg(m_highest));
        genome.append(static_cast<Gene>(*value));
    }
    return genome;
}

OptionSpec textOption(std::string name, Text title, Text help, std::string defaultText)
{
    return {.name = std::move(name),
            .title = std::move(title),
            .help = std::move(help),
            .defaultValue = std::move(defaultText),
            .normaliseTable = [](std::string_view text, const std::string& /*fileName*/) {
                return std::string(text);
            }};
}

} // namespace glasstable::lab
