#pragma once

#include "core/base/text.h"

#include <cstdint>
#include <vector>

namespace glasstable {

/// A chromosome drawn as the solution that it stands for, such as a board or a packed bag. It is a
/// list of plain shapes, so an inspector can draw it without knowing the problem.
struct SolutionPicture {
    enum class Form : std::uint8_t {
        Box,
        /// A box with the name of its gene's column written in it.
        NamedBox,
        Outline,
        Crown,
        /// From (x, y) to (x + width, y + height).
        Line
    };
    /// The inspector chooses the colours. Good and Bad shapes reveal the fitness, so they are drawn
    /// only where the fitness is shown.
    enum class Tone : std::uint8_t { Light, Dark, Piece, Good, Bad };

    /// The units are the picture's own, and y runs downwards.
    struct Shape {
        static constexpr int noGene = -1;

        Form form = Form::Box;
        Tone tone = Tone::Piece;
        double x = 0;
        double y = 0;
        double width = 1;
        double height = 1;
        /// The position of the gene that put the shape here. If that gene has just been exchanged
        /// or has mutated, the shape is highlighted.
        int gene = noGene;
    };

    /// Later shapes cover earlier ones.
    std::vector<Shape> shapes;
    /// A few words on how good the solution is.
    Text caption = {};
};

/// The size of a run's pictures, and the shapes that lie under every one of them.
struct SolutionBackdrop {
    double width = 1;
    double height = 1;
    std::vector<SolutionPicture::Shape> shapes = {};
};

} // namespace glasstable
