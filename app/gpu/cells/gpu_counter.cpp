#include "app/gpu/cells/gpu_counter.hpp"

#include "engine/cells/block_map.hpp"

namespace betalife {

void GpuCounter::summarise_blocks(const CellTexture& cells, std::span<const Rect> areas) {
    const Size block{16 * cells.texel().width, 16 * cells.texel().height};
    const Rect blocks = Rect::of(cells.texture().size()).in_blocks({16, 16});
    summaries_.ensure(blocks.size(), gl::rgba32f);
    const gl::Program& program = device_.use("common/summary.frag", cells.defines());
    cells.bind(program);
    program.set("u_block", block);
    device_.set_cost(16 * 16 * 8);
    // Round the areas to whole blocks and merge them, so that no block is shaded twice.
    BlockMap<16, 16> wanted({Rect::of(cells.texture().size()), Edges::all(Edge::dead)}, false);
    for (const Rect area : areas)
        wanted.mark(area);
    summaries_.clear();
    device_.fill(summaries_, wanted.take_all());
}

CellSummary GpuCounter::count(const CellTexture& cells, std::span<const Rect> areas) {
    summarise_blocks(cells, areas);
    Grid<BlockSummary> summaries(summaries_.size());
    summaries_.download(Rect::of(summaries.size()), summaries.values().data());
    return total(summaries, cells.texel(), cells.offset());
}

CellSummary GpuCounter::count_with_latency(const CellTexture& cells, std::span<const Rect> areas) {
    const CellSummary summary = readback_.pending()
                                    ? total(readback_.take<BlockSummary>(), cells.texel(), counted_offset_)
                                    : count(cells, areas);
    summarise_blocks(cells, areas);
    readback_.start(summaries_);
    counted_offset_ = cells.offset();
    return summary;
}

CellSummary GpuCounter::total(const Grid<BlockSummary>& summaries, Size texel, Point offset) {
    const Size block{16 * texel.width, 16 * texel.height};
    CellSummary summary;
    for (Coord y = 0; y < summaries.height(); ++y) {
        for (Coord x = 0; x < summaries.width(); ++x) {
            constexpr Coord pair = 1024; // as summary.frag packs two ends into a float
            const BlockSummary own = summaries(x, y);
            const auto columns = static_cast<Coord>(own.columns);
            const auto rows = static_cast<Coord>(own.rows);
            const Rect box = Rect::between({columns / pair, rows / pair}, {columns % pair, rows % pair});
            summary.population += own.population;
            if (!box.empty())
                summary.box = summary.box.joined(box.moved(Point{x * block.width, y * block.height} - offset));
        }
    }
    return summary;
}

StepStats GpuCounter::compare(const CellTexture& before, const CellTexture& after) {
    const bool continuous = after.type().continuous();
    const Coord outputs = continuous ? 1 + StepStats::bins / 4 : 1;
    const Size blocks = Rect::of(after.texture().size()).in_blocks({16, 16}).size();
    sums_.ensure({blocks.width * outputs, blocks.height}, gl::rgba32f);
    const gl::Program& program = device_.use("common/step_stats.frag", before.defines());
    before.bind(program);
    program.set("u_later", after.texture(), 1);
    device_.set_cost(16 * 16 * 8);
    device_.fill(sums_);

    Grid<std::array<float, 4>> sums(sums_.size());
    sums_.download(Rect::of(sums_.size()), sums.values().data());
    std::array<double, 4 + StepStats::bins> totals{};
    for (Coord index = 0; index < sums.size().area(); ++index) {
        for (Coord channel = 0; channel < 4; ++channel)
            totals[index % outputs * 4 + channel] += sums.values()[index][channel];
    }
    StepStats stats{.population = totals[0], .births = totals[1], .deaths = totals[2], .change = totals[3]};
    std::ranges::copy(std::span(totals).subspan(4), stats.histogram.begin());
    if (!continuous)
        complete_discrete(stats, after.size());
    return stats;
}

} // namespace betalife
