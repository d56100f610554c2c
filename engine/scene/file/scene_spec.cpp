#include "engine/scene/file/scene_spec.hpp"

#include "engine/scene/file/beta_map_source.hpp"
#include "engine/scene/file/packed_cells.hpp"

namespace betalife {
namespace {

constexpr std::identity as_text;

auto number(double low, double high) {
    return [=](const std::string& text) { return parse_number(text, low, high); };
}

template <class Whole>
auto whole(std::int64_t low, std::int64_t high) {
    return [=](const std::string& text) { return static_cast<Whole>(parse_integer(text, low, high)); };
}

GridSize parse_grid(const std::string& text) {
    if (std::ranges::count(lowercase(text), 'x') < 2)
        return parse_size(text);
    const Size3 size = parse_size3(text);
    return {size.plane(), size.depth};
}

/// Calls visit(key, member, parse) for each key of a scene file that has one value or a list of values, and visit(key,
/// member) for each that has more structure. They are written in this order.
template <class Visit>
void for_each_key(Visit visit) {

    const auto seed = whole<std::uint64_t>(0, std::numeric_limits<std::int64_t>::max());
    const auto generation = [](const std::string& text) {
        return parse_big_int(text, -max_generation, max_generation);
    };
    visit("name", &SceneSpec::name, to_utf8);
    visit("author", &SceneSpec::author, to_utf8);
    visit("description", &SceneSpec::description, to_utf8);
    visit("rule", &SceneSpec::file_rule, as_text);
    visit("rule_text", &SceneSpec::rule_text, as_text);
    visit("grid", &SceneSpec::grid, parse_grid);
    visit("edges", &SceneSpec::edges, parse_shape);
    visit("unbounded_edges", &SceneSpec::unbounded_edges, parse_edge);
    visit("compare_parameter", &SceneSpec::compared_parameter, as_text);
    visit("compare", &SceneSpec::compare, as_text);
    visit("divergence", &SceneSpec::divergence, parse_truth);
    visit("paused", &SceneSpec::paused, parse_truth);
    visit("beta_map", &SceneSpec::beta_map, as_text);
    visit("beta_shades", &SceneSpec::beta_shades, as_text);
    visit("camera.x", &SceneSpec::camera_x, Ordinate::parse);
    visit("camera.y", &SceneSpec::camera_y, Ordinate::parse);
    visit("camera.span", &SceneSpec::camera_span, number(Camera::min_span, Camera::max_span));
    visit("set", &SceneSpec::settings);
    visit("keyframes", &SceneSpec::animations);
    visit("caption", &SceneSpec::captions);
    visit("export", &SceneSpec::exports);
    visit("made_with.engine", &SceneSpec::engine,
          [](const std::string& text) { return static_cast<Engine>(parse_choice(text, engine_names)); });
    visit("made_with.renderer", &SceneSpec::renderer, to_utf8);
    visit("start.file", &SceneSpec::start_file, as_text);
    visit("start.entry", &SceneSpec::entry, as_text);
    visit("start.soup", &SceneSpec::density, number(0, 1));
    visit("start.seed", &SceneSpec::seed, seed);
    visit("start.ball", &SceneSpec::ball, number(0, max_volume_side));
    visit("start.symmetry", &SceneSpec::symmetry,
          [](const std::string& text) { return static_cast<Symmetry>(parse_choice(text, symmetry_names)); });
    visit("start.generation", &SceneSpec::start_generation, generation);
    visit("start.pattern", &SceneSpec::start_pattern, as_text);
    visit("start.cells", &SceneSpec::start_cells, as_text);
    visit("start.values", &SceneSpec::start_values, as_text);
    visit("resumed.generation", &SceneSpec::resumed_generation, generation);
    visit("resumed.soup", &SceneSpec::resumed_density, number(0, 1));
    visit("resumed.seed", &SceneSpec::resumed_seed, seed);
    visit("resumed.cells", &SceneSpec::resumed_cells, unpack_cells);
    visit("resumed.compared", &SceneSpec::resumed_compared, unpack_cells);
    visit("plane.scene", &SceneSpec::plane_scene, as_text);
    visit("take.fps", &SceneSpec::take_fps, parse_frame_rate);
    visit("take.beats", &SceneSpec::take_beats);
    visit("take.commands", &SceneSpec::take_commands);
}

template <class Value>
void put(std::optional<Value>& member, Value value) {
    member = std::move(value);
}

template <class Value>
void put(std::vector<Value>& member, Value value) {
    member.push_back(std::move(value));
}

struct SpecReader {
    TomlReader file;
    std::string_view source;

    void read(const std::string& key, SceneSpec::Rows& rows) { rows = file.take_rows(key); }

    void read(const std::string& key, std::vector<SceneSpec::Setting>& settings) {
        if (key == "set") {
            file.take_section(key, [&](std::string name, std::string value, const std::string& line) {
                settings.push_back({fmt::format("{}: {}", source, line), std::move(name), std::move(value)});
            });
            return;
        }
        for (const std::string_view name : ExportSettings::keys) {
            file.take(fmt::format("{}.{}", key, name), [&](const std::string& text) {
                ExportSettings().set(name, text); // checked here, so that an error gets its line
                settings.push_back({std::string(source), std::string(name), text});
            });
        }
    }

    void read(const std::string& key, std::vector<SceneSpec::Animation>& animations) {
        file.expect(key + ".beta");
        for (const std::string& name : file.names_in(key)) {
            SceneSpec::Animation& animation = animations.emplace_back(SceneSpec::Animation{name, {}});
            for (const TomlReader::Row& row : file.take_rows(fmt::format("{}.{}", key, name))) {
                with_error_context(fmt::format("line {}", row.line), [&] {
                    const std::vector<std::string>& values = row.values;
                    if (values.size() < 2 || values.size() > 3)
                        throw InputError("a keyframe is [time, value], or [time, value, easing]");
                    animation.keys.push_back(
                        {fmt::format("{}: line {}", source, row.line), parse_number(values[0], 0, longest_film),
                         values[1],
                         static_cast<Easing>(values.size() == 3 ? parse_choice(values[2], easing_names) : 0)});
                });
            }
        }
    }

    void read(const std::string& key, std::vector<Caption>& captions) {
        file.expect(key + ".text");
        file.take_tables(key, [&](const std::string& prefix) {
            Caption& caption = captions.emplace_back();
            file.take(prefix + "text", [&](const std::string& text) { caption.text = checked_caption(text); });
            file.take(prefix + "from",
                      [&](const std::string& text) { caption.from = parse_number(text, 0, longest_film); });
            file.take(prefix + "to", [&](const std::string& text) {
                caption.to = parse_number(text, 0, longest_film);
                if (caption.to <= caption.from)
                    throw InputError("a caption must end after it begins");
            });
            for (const std::string_view name : Caption::style_keys)
                file.take(prefix + std::string(name), [&](const std::string& text) { caption.set(name, text); });
        });
    }
};

struct SpecWriter {
    TomlWriter file;

    static TomlValue value_of(const auto& plain) { return plain; }
    static TomlValue value_of(std::uint64_t seed) { return static_cast<std::int64_t>(seed); }
    static TomlValue value_of(Generation generation) { return TomlValue::from_text(fmt::format("{}", generation)); }
    static TomlValue value_of(Ordinate along) {
        return along.fits_double() ? TomlValue(along.rounded()) : along.text();
    }
    static TomlValue value_of(GridSize size) {
        return size.depth > 0 ? size_text(Size3::of(size.plane, size.depth)) : size_text(size.plane);
    }
    static TomlValue value_of(Symmetry kind) { return std::string(symmetry_names.at(static_cast<std::size_t>(kind))); }
    static TomlValue value_of(Edge edge) { return std::string(edge_name(edge)); }
    static TomlValue value_of(Edges edges) { return std::string(shape_name(edges)); }
    static TomlValue value_of(Engine engine) { return std::string(engine_names.at(static_cast<std::size_t>(engine))); }
    static TomlValue value_of(const Snapshot& cells) { return packed_cells(cells); }
    static TomlValue value_of(const TomlReader::Row& row) { return value_of(row.values); }
    static TomlValue value_of(const SceneSpec::Animation::Key& key) {
        std::vector<TomlValue> row = {key.time.value_or(0), TomlValue::from_text(key.value)};
        if (key.easing != Easing::smooth)
            row.emplace_back(std::string(easing_names.at(static_cast<std::size_t>(key.easing))));
        return row;
    }
    template <class Value>
    static TomlValue value_of(const std::vector<Value>& list) {
        std::vector<TomlValue> values(list.size());
        if constexpr (std::is_same_v<Value, std::string>)
            std::ranges::transform(list, values.begin(), TomlValue::from_text);
        else
            std::ranges::transform(list, values.begin(), [](const Value& value) { return value_of(value); });
        return values;
    }

    template <class Value>
    void write(const std::string& key, const std::optional<Value>& value) {
        if (value)
            file.add(key, value_of(*value));
    }
    template <class Value>
    void write(const std::string& key, const std::vector<Value>& list) {
        if (!list.empty())
            file.add(key, value_of(list));
    }
    void write(const std::string& key, const std::vector<SceneSpec::Setting>& settings) {
        for (const SceneSpec::Setting& setting : settings)
            file.add(key + "." + setting.name,
                     setting.name == "audio" ? TomlValue(setting.value) : TomlValue::from_text(setting.value));
    }
    void write(const std::string& key, const std::vector<SceneSpec::Animation>& animations) {
        for (const SceneSpec::Animation& animation : animations)
            write(key + "." + animation.name, animation.keys);
    }
    void write(const std::string& key, const std::vector<Caption>& captions) {
        for (const Caption& caption : captions) {
            file.add_table(key);
            file.add(key + ".text", caption.text);
            file.add(key + ".from", caption.from);
            if (caption.to != infinity)
                file.add(key + ".to", caption.to);
            file.add(key + ".place", std::string(Caption::place_names.at(static_cast<std::size_t>(caption.place))));
            if (!caption.font.empty())
                file.add(key + ".font", caption.font);
            if (caption.size != Caption().size)
                file.add(key + ".size", caption.size);
            if (caption.colour != Caption().colour)
                file.add(key + ".colour", fmt::format("#{:06x}", caption.colour));
        }
    }
};

} // namespace

std::string SceneSpec::where(std::string_view key) const {
    const auto found = places.find(key);
    return found != places.end() ? found->second : fmt::format("--{}", key.substr(key.find('.') + 1));
}

void SceneSpec::set(std::string_view key, const std::string& text) {
    for_each_key([&](std::string_view own_key, [[maybe_unused]] auto member, const auto&... parse) {
        if (own_key == key)
            (put(this->*member, parse(text)), ...);
    });
}

SceneSpec read_spec(std::string_view text, std::string_view source) {
    SpecReader reader{TomlReader(text), source};
    SceneSpec spec{.version = reader.file.require_version(scene_version_key, scene_file_version)};
    for_each_key([&](const std::string& key, auto member, const auto&... parse) {
        if constexpr (sizeof...(parse) == 0)
            reader.read(key, spec.*member);
        else if (const std::size_t line =
                     reader.file.take(key, [&](const std::string& value) { spec.set(key, value); }))
            spec.places[key] = fmt::format("{}: line {}: {}", source, line, key);
    });
    reader.file.require_all_taken();
    return spec;
}

SceneSpec merged(SceneSpec file, SceneSpec flags) {
    flags.version = file.version;
    flags.file_settings = file.settings.size();
    // A flag that sets a parameter replaces the file's keyframes for it, and --compare the file's whole comparison.
    std::erase_if(file.animations, [&](const SceneSpec::Animation& animation) { return flags.sets(animation.name); });
    if (flags.given_beta_map && flags.given_beta_map->map) // it sets both ends of the range
        std::erase_if(file.animations, [](const auto& one) { return one.name == "beta" || one.name == "beta_end"; });
    if (!flags.compare.empty()) {
        file.compare.clear();
        file.compared_parameter.reset();
    }
    for_each_key([&](const std::string& key, auto member, const auto&...) {
        auto& given = flags.*member;
        if constexpr (requires { given.clear(); }) {
            given.insert(given.begin(), (file.*member).begin(), (file.*member).end());
        } else if (!given) {
            given = std::move(file.*member);
            flags.places.insert(file.places.extract(key));
        }
    });
    return flags;
}

std::string spec_text(const SceneSpec& spec) {
    SpecWriter writer;
    writer.file.add(scene_version_key, scene_file_version);
    for_each_key([&](const std::string& key, auto member, const auto&...) { writer.write(key, spec.*member); });
    return std::move(writer.file).text();
}

} // namespace betalife
