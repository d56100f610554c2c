#include "engine/scene/file/link.hpp"

#include "engine/base/base64.hpp"
#include "engine/formats/patterns/apgcode.hpp"
#include "engine/formats/unwrap.hpp"

namespace betalife {
namespace {

constexpr std::string_view scene_key = "scene1=";
constexpr std::string_view library_key = "library=";

std::string unpacked_scene(std::string digits) try {
    std::ranges::replace(digits, '-', '+');
    std::ranges::replace(digits, '_', '/');
    std::optional<std::string> text = gunzip(from_base64(digits));
    if (!text || !is_scene_file(*text))
        throw InputError("it holds no scene");
    return std::move(*text);
} catch (const InputError& error) {
    throw InputError("{}; was all of the link copied?", error.what());
}

bool is_web_address(std::string_view text) {
    const std::string head = lowercase(trim(text.substr(0, 64)));
    // A forum post may begin with an address, and go on to a pattern.
    return (head.starts_with("http://") || head.starts_with("https://")) &&
           trim(text).find_first_of(" \t\r\n") == std::string_view::npos;
}

} // namespace

bool is_link(std::string_view text) {
    return is_web_address(text) && !apgcode_format().recognises(text);
}

Source source_of_link(std::string_view link) {
    const std::size_t mark = link.find('#');
    std::string fragment(mark == std::string_view::npos ? "" : trim(link.substr(mark + 1)));
    fragment.erase(fragment.find_last_not_of(".,;:!?)") + 1); // what a sentence has added
    if (const std::size_t escaped = lowercase(fragment).find("%3d"); escaped != std::string::npos)
        fragment.replace(escaped, 3, "="); // as a mail or chat program may write it
    if (fragment.starts_with(scene_key))
        return SceneText{unpacked_scene(fragment.substr(scene_key.size())), true};
    if (fragment.starts_with(library_key)) {
        const std::string name = fragment.substr(library_key.size());
        return with_error_context(in_quotes(name), [&] { return open_builtin(name); });
    }
    if (fragment.starts_with("scene") && to_integer(fragment.substr(5, fragment.find('=') - 5)) > 1)
        throw InputError("it was made by a later version of betalife");
    throw InputError("it carries no scene, and betalife downloads nothing");
}

std::string site_address(std::string_view typed) {
    const std::string_view site = trim(typed).substr(0, trim(typed).find_first_of("?#"));
    if (!is_web_address(site) || site.ends_with("://") || site.find_first_of("\"<>") != std::string_view::npos)
        throw InputError("{} is not a site's address, such as https://example.org/betalife/", in_quotes(typed));
    return std::string(site);
}

std::optional<std::string> link_to(const Scene& scene, std::string_view site) {
    const std::string text = embedded_text(scene, false);
    constexpr std::size_t hopeless = 64 * longest_link; // not worth the time that it takes to pack
    if (text.size() > hopeless)
        return std::nullopt;
    std::string digits = to_base64(gzip(text, Compression::best));
    std::erase_if(digits, [](char digit) { return digit == '\n' || digit == '='; });
    std::ranges::replace(digits, '+', '-');
    std::ranges::replace(digits, '/', '_');
    std::string link = fmt::format("{}#{}{}", site_address(site), scene_key, digits);
    return link.size() <= longest_link ? std::optional(std::move(link)) : std::nullopt;
}

InputError too_large_for_link() {
    return InputError(
        "this scene is too large for a link, which holds {} characters; save the scene, and share that file",
        with_thousands(longest_link));
}

std::string embed_code(std::string_view link) {
    std::string address;
    for (const char character : link)
        address += character == '#' ? "?embed#" : (character == '&' ? "&amp;" : std::string(1, character));
    return fmt::format(
        R"(<iframe src="{}" width="640" height="440" style="border: 0; max-width: 100%" title="betalife"></iframe>)",
        address);
}

} // namespace betalife
