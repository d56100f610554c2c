#include "engine/formats/registry.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/rule_search.hpp"
#include "engine/formats/unwrap.hpp"
#include "engine/rules/registry.hpp"

#include <fmt/format.h>

namespace betalife {

// clang-format off
// Declares a format's function and calls that function, so that a format needs no header.
#define FORMAT(function) [] { extern Format function(); return function(); }()

/// Every format, in the order of detection: a format with a sure signature must precede any that could mistake its
/// files. Binary formats are tried before all text formats, wherever they stand.
static std::span<const Format> formats() {
    static const std::vector<Format> all = {
        FORMAT(npy_format),
        FORMAT(zip_format),
        FORMAT(rule_file_format),
        FORMAT(rle3_format),
        FORMAT(lenia_animals_format),
        FORMAT(lenia_rle_format),
        FORMAT(macrocell_format),
        FORMAT(mcell_format),
        FORMAT(life_106_format),
        FORMAT(life_105_format),
        FORMAT(apgcode_format),
        FORMAT(soup_name_format),
        FORMAT(rle_format),
        FORMAT(plaintext_format),
        FORMAT(json_format),
        FORMAT(csv_format),
        FORMAT(png_format),
        FORMAT(jpeg_format),
    };
    return all;
}
// clang-format on

static const Format* recognise(std::string_view bytes, bool binary) {
    const auto found = std::ranges::find_if(
        formats(), [&](const Format& format) { return format.binary == binary && format.recognises(bytes); });
    return found == formats().end() ? nullptr : &*found;
}

/// True for a rule such as LifeHistory. Its cells must say so themselves, since they may be opened under another rule.
static bool has_marks(std::string_view written) {
    const std::string_view name = trim(written.substr(0, written.find(':')));
    if (!name_key(name).ends_with("history") && !name_key(name).ends_with("super"))
        return false;
    try {
        const RulePtr rule = read_notation(name);
        return rule && rule->cells().has_marks();
    } catch (const InputError&) {
        return false; // it may be the name of a rule file
    }
}

Document read_document(std::string_view bytes) {
    const std::optional<std::string> unpacked = gunzip(bytes);
    bytes = unpacked ? *unpacked : bytes;
    const Format* format = recognise(bytes, true);
    const std::optional<std::string> text = format == nullptr ? plain_text(bytes) : std::nullopt;
    bytes = text ? *text : bytes;
    if (trim(bytes).empty())
        throw InputError("it is empty");
    // A forum post often has the rule's file before or after the pattern.
    std::vector<std::string> rule_texts;
    if (format == nullptr)
        rule_texts = trim(bytes).starts_with("@RULE") ? take_leading_rule_texts(bytes) : take_rule_texts(bytes);
    if (format == nullptr && bytes.substr(0, 1024).find('\0') == std::string_view::npos)
        format = recognise(bytes, false);
    if (format == nullptr)
        throw InputError(
            "it is in none of the formats that betalife reads ({}), nor a scene, nor an MP4, WebM or MOV with one",
            fmt::join(names_of(formats(), &Format::name), ", "));
    Document document = format->read(bytes);
    if (!rule_texts.empty())
        document.rule_places.texts = std::make_shared<const std::vector<std::string>>(std::move(rule_texts));
    if (has_marks(document.rule) && !document.cells.type().continuous()) {
        document.as_numbers = document.cells;
        document.cells = document.cells.converted(CellType::marked(document.cells.type().states()));
    }
    document.format = fmt::format("{}{}", format->name, unpacked ? ", gzip" : "");
    for (std::string* words : {&document.name, &document.author, &document.description})
        *words = to_utf8(*words);
    document.description.erase(document.description.find_last_not_of('\n') + 1);
    return document;
}

const Format& format_for_extension(std::string_view extension) {
    for (const Format& format : formats()) {
        if (format.write != nullptr && std::ranges::count(format.extensions, lowercase(extension)) > 0)
            return format;
    }
    throw InputError("the name must end in one of {}, or .rle3 for a volume", fmt::join(writable_extensions(), ", "));
}

const Format& format_to_write(const std::filesystem::path& path) {
    return *with_error_context(path.string(), [&] { return &format_for_extension(path.extension().string()); });
}

std::vector<std::string_view> writable_extensions(bool volume) {
    std::vector<std::string_view> extensions = {volume ? ".rle3" : ".rle"};
    for (const Format& format : formats()) {
        if (format.write != nullptr && format.suits(volume) && format.extensions.front() != extensions.front())
            extensions.push_back(format.extensions.front());
    }
    return extensions;
}

void require_suits(const Format& format, bool volume) {
    if (!format.suits(volume))
        throw InputError("{} holds only {}; save this one as {}", format.name, volume ? "flat worlds" : "volumes",
                         fmt::join(writable_extensions(volume), ", "));
}

void require_fits(const Format& format, Size size) {
    if (format.grows == Grows::with_area && size.area() > format.max_cells)
        throw InputError("a {} of {} is past the limit of {} cells; save it as .rle or .mc", format.name,
                         size_text(size), with_thousands(format.max_cells));
}

std::string_view compact_extension(CellType type, double population_of_tree, bool volume) {
    if (volume && !type.continuous())
        return ".rle3";
    constexpr double most_in_rle = 1 << 22;
    return population_of_tree > most_in_rle ? ".mc" : type.lossless_extension();
}

const Format& compact_format(const Snapshot& cells) {
    return format_for_extension(compact_extension(cells.type(), cells.is_tree() ? cells.summary().occupied_in_tree : 0,
                                                  cells.volume() != nullptr));
}

std::string write_state(const WorldState& state, const Format& format, Output& output, const Notes& notes) {
    require_suits(format, state.cells.volume() != nullptr);
    constexpr double most_listed = 1 << 27; // of a pattern that no grid can hold
    if (format.grows != Grows::with_variety && !state.cells.type().within_limit(state.cells.size()) &&
        state.cells.summary().occupied_in_tree > most_listed)
        throw InputError("{} live cells are too many for {}; save them as a macrocell, .mc",
                         with_thousands(state.cells.summary().count()), format.name);

    require_fits(format, state.topology.edges.bounded() ? state.topology.bounds.size() : state.cells.size());
    const CellType type = state.cells.type();
    if (format.keeps(type) || (type.continuous() && format.holds == Holds::greys)) {
        format.write(state, notes, output);
        return format.keeps(type) ? "" : fmt::format("{} rounds the values; .npy keeps them exactly", format.name);
    }
    WorldState two_states = state;
    two_states.cells = state.cells.converted(CellType::discrete());
    if (type.has_marks()) {
        two_states.rule = state.rule->with_history(false);
        two_states.cells = state.topology.edges.bounded() ? two_states.cells : two_states.cells.trimmed();
    }
    format.write(two_states, notes, output);
    if (type.has_marks())
        return fmt::format("{} holds only the live cells, so the trails, marks and walls were dropped; .rle keeps them",
                           format.name);
    if (type.states() > 2)
        return fmt::format("{} holds two states, so the {} were saved as dead; .rle keeps them", format.name,
                           state.rule->state_styles() != nullptr ? "cells of all others" : "fading cells");
    return fmt::format("{} holds no fractions and no β, so cells above 0.5 were saved as alive and the rest as dead; "
                       ".npy keeps the values",
                       format.name);
}

std::string write_state_file(const WorldState& state, const Format& format, Output& output, const Notes& notes,
                             const std::filesystem::path& folder) {
    std::string lost = write_state(state, format, output, notes);
    if (is_found_by_name(*state.rule, folder))
        return lost;
    if (format.extensions.front() != ".rle")
        return fmt::format("{}{}{} cannot hold the rule's table, so open it with --rule {}.rule; .rle keeps the table",
                           lost, lost.empty() ? "" : ". ", format.name, state.rule->notation());
    output.write("\n");
    output.write(state.rule->definition());
    return lost;
}

std::string save_state(const WorldState& state, const std::filesystem::path& path, const Notes& notes) {
    const Format& format = format_to_write(path);
    AtomicFile file(path);
    std::string lost = write_state_file(state, format, file, notes, std::filesystem::absolute(path).parent_path());
    file.commit();
    return lost;
}

} // namespace betalife
