#include "engine/formats/patterns/apgcode.hpp"

#include "engine/base/lines.hpp"
#include "engine/formats/patterns/pattern_builder.hpp"

namespace betalife {
namespace {

/// The apgcode in `text`, with any /rule after the code but without a URL before; empty if `text` is not an apgcode.
std::string_view code_in(std::string_view text) {
    text = trim(text);
    constexpr std::string_view in_address = "/object/";
    if ((text.starts_with("http") || text.starts_with("catagolue.")) &&
        text.find(in_address) != std::string_view::npos) {
        text.remove_prefix(text.find(in_address) + in_address.size());
        text = text.substr(0, text.find_first_of("?#"));
    }
    text = text.substr(0, text.find_last_not_of('/') + 1);
    const bool prefixed = text.starts_with("xs") || text.starts_with("xp") || text.starts_with("xq");
    const std::size_t end = text.find_first_not_of("0123456789", 2);
    return prefixed && end > 2 && end != std::string_view::npos && text[end] == '_' &&
                   text.find('.') == std::string_view::npos
               ? text
               : "";
}

Document read_apgcode(std::string_view text) {
    const std::string_view whole = code_in(text);
    const std::string_view code = whole.substr(0, whole.find('/'));
    const std::string_view body = code.substr(code.find('_') + 1);
    Document document{.rule = std::string(whole.substr(std::min(code.size() + 1, whole.size()))),
                      .name = std::string(code.substr(0, 80))};
    if (body.empty())
        throw InputError("the apgcode has no cells after its _");
    const auto digit_at = [&](std::size_t at) {
        const std::size_t digit = at < body.size()
                                      ? std::string_view("0123456789abcdefghijklmnopqrstuvwxyz").find(body[at])
                                      : std::string_view::npos;
        if (digit == std::string_view::npos)
            throw InputError("{} is not a two-state apgcode, which has digits and small letters after its _",
                             in_quotes(code));
        return static_cast<int>(digit);
    };
    // Extended Wechsler format: the pattern is cut into strips five cells high. 0 to v are the five bits of one column,
    // w to y skip empty columns, and z starts the next strip.
    build_pattern(document, [&](auto emit) {
        Point top;
        for (std::size_t at = 0; at < body.size(); ++at) {
            const int digit = digit_at(at);
            for (int row = 0; row < 5 && digit < 32; ++row)
                emit(top + Point{0, row}, 1, digit >> row & 1);
            if (body[at] == 'z')
                top = {0, top.y + 5};
            else
                top.x += body[at] == 'y' ? 4 + digit_at(++at) : std::max(1, digit - 30);
        }
    });
    return document;
}

} // namespace

Format apgcode_format() {
    return {"apgcode", {".apg"}, [](std::string_view text) { return !code_in(text).empty(); }, read_apgcode};
}

} // namespace betalife
