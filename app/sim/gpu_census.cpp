#include "app/sim/gpu_census.hpp"

#include "engine/core/block_map.hpp"

namespace betalife {

Census GpuCensus::count(const CellTexture& cells, std::span<const Rect> areas, const std::function<void(Rect)>& visit) {
    const Size block{16 * cells.texel().width, 16 * cells.texel().height};
    const Rect blocks = Rect::of(cells.texture().size()).in_blocks({16, 16});
    summaries_.ensure(blocks.size(), gl::rgba32f);
    const gl::Program& program = device_.use("common/census.frag", cells.defines());
    cells.bind(program);
    program.set("u_block", block);
    // Areas that share a block would each count it again.
    BlockMap<16, 16> wanted(cells.texture().size(), Edges::all(Edge::dead), false);
    for (const Rect area : areas)
        wanted.mark(area);
    summaries_.clear();
    device_.fill(summaries_, wanted.take_all());

    struct Summary {
        float population;
        float columns;
        float rows;
        float unused;
    };
    Grid<Summary> summaries(blocks.size());
    summaries_.download(blocks, summaries.values().data());
    Census census;
    for (Coord y = 0; y < blocks.height; ++y) {
        for (Coord x = 0; x < blocks.width; ++x) {
            constexpr Coord pair = 1024; // as census.frag packs two ends into a float
            const Summary summary = summaries(x, y);
            const auto columns = static_cast<Coord>(summary.columns);
            const auto rows = static_cast<Coord>(summary.rows);
            const Rect box = Rect::between({columns / pair, rows / pair}, {columns % pair, rows % pair});
            census.population += summary.population;
            if (box.empty())
                continue;
            const Rect placed = box.moved(Point{x * block.width, y * block.height} - cells.offset());
            census.box = census.box.joined(placed);
            if (visit)
                visit(placed);
        }
    }
    return census;
}

Vitals GpuCensus::compare(const CellTexture& before, const CellTexture& after) {
    const bool continuous = after.kind().continuous();
    const Coord outputs = continuous ? 1 + Vitals::bins / 4 : 1;
    const Size blocks = Rect::of(after.texture().size()).in_blocks({16, 16}).size();
    sums_.ensure({blocks.width * outputs, blocks.height}, gl::rgba32f);
    const gl::Program& program = device_.use("common/vitals.frag", before.defines());
    before.bind(program);
    program.set("u_later", after.texture(), 1);
    device_.fill(sums_);

    Grid<std::array<float, 4>> sums(sums_.size());
    sums_.download(Rect::of(sums_.size()), sums.values().data());
    std::array<double, 4 + Vitals::bins> totals{};
    for (Coord index = 0; index < sums.size().area(); ++index) {
        for (Coord channel = 0; channel < 4; ++channel)
            totals[index % outputs * 4 + channel] += sums.values()[index][channel];
    }
    Vitals vitals{.population = totals[0], .births = totals[1], .deaths = totals[2], .change = totals[3]};
    std::ranges::copy(std::span(totals).subspan(4), vitals.histogram.begin());
    if (!continuous)
        complete_discrete(vitals, after.size());
    return vitals;
}

} // namespace betalife
