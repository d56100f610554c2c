#include "engine/scene/file/beta_map_source.hpp"

#include "engine/base/base64.hpp"
#include "engine/cells/shades.hpp"
#include "engine/formats/boards/npy.hpp"
#include "engine/formats/registry.hpp"
#include "engine/formats/unwrap.hpp"
#include "engine/rules/registry.hpp"

namespace betalife {
namespace {

ValueGrid shades_of(const Document& document) {
    const Snapshot& cells = document.as_logo ? *document.as_logo : document.cells;
    if (cells.volume() || cells.size().empty())
        throw InputError("it has no flat picture to make a β map of");
    // A pattern's frame keeps the margins that its cells were trimmed of.
    const Rect area = Rect::at(-document.offset, document.frame).joined(cells.area());
    CellType::real().require_within_limit(area.size());
    return std::move(cells.read(area).converted(CellType::real()).values());
}

} // namespace

BetaMapSource BetaMapSource::of_betas(ValueGrid betas) {
    const Parameter& beta = default_rule()->parameters()[beta_end_index];
    const std::span<float> values = betas.values();
    if (const auto wrong = std::ranges::find_if_not(values, [&](float value) { return beta.allows(value); });
        wrong != values.end()) {
        const Coord index = wrong - values.begin();
        throw InputError("row {}, column {}: a β must be {}, not {}{}", index / betas.width() + 1,
                         index % betas.width() + 1, beta.expectation(), *wrong,
                         std::isinf(*wrong) ? "; 200 is as good as discrete" : "");
    }
    const auto [least, most] = std::ranges::minmax(values);
    const Range range{least, most};
    for (float& value : values)
        value = static_cast<float>(shade_of_beta(value, range));
    return {std::make_shared<const BetaMap>(std::move(betas)), Fit::exact, range};
}

BetaMapSource BetaMapSource::read(std::string_view bytes) {
    if (is_npy(bytes))
        return of_betas(read_npy_table(bytes));
    // The subject follows Life, in a sea of foam.
    return {std::make_shared<const BetaMap>(shades_of(read_document(bytes))),
            Fit::centred,
            {BetaMap::usual_range.high, BetaMap::usual_range.low}};
}

BetaMapSource BetaMapSource::named(const std::string& name, const std::filesystem::path& folder) {
    const auto& names = BetaMap::gradient_names;
    if (const auto found = std::ranges::find(names, name); found != names.end())
        return {std::make_shared<const BetaMap>(static_cast<BetaMap::Gradient>(found - names.begin()))};
    if (name == "none")
        return {};
    const std::filesystem::path file = folder / name;
    if (std::error_code unknown; !std::filesystem::is_regular_file(file, unknown))
        throw InputError("{} is not x, y, radial or none, and there is no such file{}", in_quotes(name),
                         suggestion(name, names));
    BetaMapSource source = with_error_context(name, [&] { return read(read_bytes(std::filesystem::absolute(file))); });
    source.file = file;
    return source;
}

std::optional<BetaMapSource> BetaMapSource::in(const SceneSpec& spec, std::string_view source) {
    if (spec.given_beta_map)
        return *spec.given_beta_map;
    if (const std::optional<std::string>& name = spec.beta_map) {
        return with_error_context(spec.where("beta_map"), [&] {
            if (spec.self_contained && *name != "none" && std::ranges::count(BetaMap::gradient_names, *name) == 0)
                throw InputError(
                    "a scene from a video, a link or the clipboard may not read files; it must hold its β map");
            return named(*name, std::filesystem::path(source).parent_path());
        });
    }
    if (const std::optional<std::string>& text = spec.beta_shades)
        return with_error_context(spec.where("beta_shades"), [&] { return BetaMapSource{unpack_shades(*text)}; });
    return std::nullopt;
}

BetaMapPtr BetaMapSource::fitted_to(Size world) const {
    if (fit == Fit::stretched || map->size() == world)
        return map;
    if (fit == Fit::exact)
        throw InputError("the array is {} and the world is {}; it needs one β for each cell", size_text(map->size()),
                         size_text(world));
    CellType::real().require_within_limit(world);
    const Size size = fitted_into(map->size(), world);
    ValueGrid shades(world);
    shades.paste(*map->shades(size), {(world.width - size.width) / 2, (world.height - size.height) / 2});
    return std::make_shared<const BetaMap>(std::move(shades));
}

std::string packed_shades(const BetaMap& map) {
    StringOutput file;
    file.write(npy_header(array_shape(Size3::of(map.size(), 0)), CellType::real()));
    write_npy_cells(*map.shades(map.size()), file);
    return to_base64(gzip(file.text));
}

BetaMapPtr unpack_shades(std::string_view text) {
    return std::make_shared<const BetaMap>(shades_of(read_document(from_base64(text))));
}

} // namespace betalife
