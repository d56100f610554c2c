#include "engine/analysis/census/census_report.hpp"

#include "engine/analysis/objects/naming.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/json_report.hpp"
#include "engine/formats/patterns/apgcode.hpp"
#include "engine/formats/patterns/soup_name.hpp"

namespace betalife {
namespace {

constexpr std::string_view report_format = "betalife census";
constexpr int report_version = 1;

std::string sample_name(const Census& census, const std::optional<SoupId>& sample) {
    return sample ? soup_name(census.symmetry, *sample, census.rule) : "";
}

SoupId read_sample(const Json& name) {
    return with_error_context("a sample", [&] { return parse_soup_name(name.get<std::string>()).id; });
}

Census census_from(const Json& report) {
    require_report(report, "census", report_version);
    Census census{.rule = report.at("rule")};
    if (report.contains("lifespan")) {
        census.lifespan = whole_number(report, "lifespan", 0, max_coordinate);
    } else {
        census.symmetry = SoupSymmetry(report.at("symmetry").get<std::string>());
        census.generations = whole_number(report, "generations", 1, max_coordinate);
        const Census none = census;
        for (const Json& range : report.at("searched")) {
            const auto seed = static_cast<std::uint64_t>(whole_number(range, "seed", 0, SoupId::highest_seed));
            Census part = none;
            part.searched = {
                {{seed, whole_number(range, "first", 1, SoupId::most)}, whole_number(range, "count", 1, SoupId::most)}};
            census.merge(part);
        }
        census.unsettled = whole_number(report, "unsettled", 0, census.soups());
        std::ranges::transform(report.at("unsettled_samples"), std::back_inserter(census.unsettled_samples),
                               read_sample);
    }
    std::int64_t room = std::int64_t{1} << 61;
    for (const Json& object : report.at("objects")) {
        const std::string apgcode = object.at("apgcode").is_null() ? "" : object.at("apgcode").get<std::string>();
        if (!apgcode.empty() && (!apgcode_format().recognises(apgcode) || !std::ranges::all_of(apgcode, [](char c) {
                return is_digit(c) || is_letter(c) || c == '_';
            })))
            throw InputError("{} is not an apgcode", in_quotes(apgcode));
        Census::Entry entry{whole_number(object, "count", 1, room)};
        room -= entry.count;
        if (!object.at("sample").is_null())
            entry.sample = read_sample(object.at("sample"));
        if (!object.at("beta").is_null())
            entry.beta = object.at("beta").get<double>();
        if (!census.objects.emplace(apgcode, entry).second)
            throw InputError("{} is listed twice", in_quotes(apgcode));
    }
    return census;
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", with_thousands(count), noun, count == 1 ? "" : "s");
}

} // namespace

std::string object_label(std::string_view apgcode) {
    if (apgcode.empty())
        return "other";
    if (const std::string_view name = common_name(apgcode); !name.empty())
        return std::string(name);
    const auto [kind, period] = prefix_of(apgcode);
    return apgcode.starts_with("xs") ? std::string(kind) : fmt::format("p{} {}", period, kind);
}

std::string census_json(const Census& census) {
    Json report = {{"format", report_format}, {"version", report_version}, {"rule", census.rule}};
    if (census.lifespan) {
        report.update({{"soups", 0}, {"lifespan", saturated(*census.lifespan)}});
    } else {
        report.update({{"symmetry", census.symmetry.name()},
                       {"generations", census.generations},
                       {"soups", census.soups()},
                       {"searched", Json::array()},
                       {"unsettled", census.unsettled},
                       {"unsettled_samples", Json::array()}});
        for (const auto [first, count] : census.searched)
            report["searched"].push_back({{"seed", first.seed}, {"first", first.number}, {"count", count}});
        for (const SoupId soup : census.unsettled_samples)
            report["unsettled_samples"].push_back(sample_name(census, soup));
    }
    Json& objects = report["objects"] = Json::array();
    for (const auto& [apgcode, entry] : census.ranked()) {
        const CodePrefix prefix = prefix_of(apgcode);
        objects.push_back({{"apgcode", text_or_null(apgcode)},
                           {"name", text_or_null(common_name(apgcode))},
                           {"kind", apgcode.empty() ? "other" : prefix.kind},
                           {"period", apgcode.empty() ? Json() : Json(prefix.period)},
                           {"count", entry.count},
                           {"beta", or_null(entry.beta)},
                           {"sample", text_or_null(sample_name(census, entry.sample))}});
    }
    return report.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Census read_census(std::string_view json) {
    return read_report(json, "census", census_from);
}

std::string census_csv(const Census& census) {
    const auto field = [](std::string_view text) {
        return text.find(',') == std::string_view::npos ? std::string(text) : fmt::format("\"{}\"", text);
    };
    std::string text = "apgcode,name,count,beta,sample\n";
    for (const auto& [apgcode, entry] : census.ranked())
        text +=
            fmt::format("{},{},{},{},{}\n", apgcode, field(common_name(apgcode)), entry.count,
                        entry.beta ? fmt::format("{:.1f}", *entry.beta) : "", field(sample_name(census, entry.sample)));
    return text;
}

std::string describe_totals(const Census& census) {
    if (census.objects.empty())
        return "no objects";
    return fmt::format("{} of {}", counted(census.total(), "object"), counted(std::ssize(census.objects), "kind"));
}

std::string describe(const Census& census) {
    std::string found = describe_totals(census);
    if (census.lifespan)
        return *census.lifespan == 0
                   ? found
                   : fmt::format("{}, after {}", found, counted(saturated(*census.lifespan), "generation"));
    return fmt::format(
        "{} in {}{}", found, counted(census.soups(), "soup"),
        census.unsettled > 0 ? fmt::format(", of which {} did not settle", with_thousands(census.unsettled)) : "");
}

std::string describe_objects(const Census& census) {
    constexpr std::size_t most_named = 7;
    auto rows = census.ranked();
    rows.resize(std::min(rows.size(), most_named));
    std::string text;
    std::int64_t rest = census.total();
    for (const auto& [apgcode, entry] : rows) {
        text += fmt::format("{}{} × {}", text.empty() ? "" : ", ", with_thousands(entry.count), object_label(apgcode));
        rest -= entry.count;
    }
    return rest > 0 ? fmt::format("{} and {} more", text, with_thousands(rest)) : text;
}

std::string census_table(const Census& census) {
    const auto rows = census.ranked();
    std::string text =
        fmt::format("{}{}: {}\n", census.rule, census.lifespan ? "" : fmt::format(", {}", census.symmetry.name()),
                    describe(census));
    std::size_t name_width = 4;
    std::size_t sample_width = 0;
    for (const auto& [apgcode, entry] : rows) {
        name_width = std::max(name_width, object_label(apgcode).size());
        sample_width = std::max(sample_width, sample_name(census, entry.sample).size());
    }
    const std::size_t count_width =
        std::max<std::size_t>(5, with_thousands(rows.empty() ? 0 : rows.front().second.count).size());
    const auto add_row = [&](std::string_view count, std::string_view share, std::string_view name,
                             std::string_view beta, std::string_view sample, std::string_view apgcode) {
        text += fmt::format("{:>{}}  {:>7}  {:{}}  {:>12}  {}{}\n", count, count_width, share, name, name_width, beta,
                            sample_width > 0 ? fmt::format("{:{}}  ", sample, sample_width) : "", apgcode);
    };
    if (!rows.empty()) {
        text += '\n';
        add_row("count", "share", "name", "dies below β", "sample", "apgcode");
    }
    const auto total = static_cast<double>(census.total());
    for (const auto& [apgcode, entry] : rows) {
        const double share = 100 * static_cast<double>(entry.count) / total;
        add_row(with_thousands(entry.count), share < 0.005 ? "<0.01%" : fmt::format("{:.2f}%", share),
                object_label(apgcode), entry.beta ? fmt::format("{:.1f}", *entry.beta) : "-",
                sample_name(census, entry.sample), apgcode.empty() ? "-" : apgcode);
    }
    if (!census.unsettled_samples.empty())
        text += fmt::format("\nThe first soup that did not settle is {}\n",
                            sample_name(census, census.unsettled_samples.front()));
    return text;
}

} // namespace betalife
