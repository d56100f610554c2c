#include "app/render/overlays/label.hpp"
#include "app/render/text/text_cells.hpp"
#include "tests/support/catch.hpp"

namespace betalife::test {
namespace {

/// The mean column of the ink.
double ink_centre(const Image& image) {
    double sum = 0;
    double weight = 0;
    for (Coord y = 0; y < image.height(); ++y) {
        for (Coord x = 0; x < image.width(); ++x) {
            sum += static_cast<double>(x) * image(x, y).alpha;
            weight += image(x, y).alpha;
        }
    }
    return sum / weight / static_cast<double>(image.width());
}

} // namespace

TEST_CASE("text is shaped, wraps, and scales") {
    CHECK((typeset("e\u0301", {40}) == typeset("\u00e9", {40})));
    const std::string words = "The quick brown fox jumps over the lazy dog, andthenaverylongwordthatcannotbreak";
    CHECK(make_label(words, {30, 200}).width() <= 202);
    CHECK(static_cast<double>(make_label(words, {120}).width()) /
              static_cast<double>(make_label(words, {60}).width()) ==
          near(2, 0.1));
    CHECK(typeset("<b>a</b>", {40}).width() > 4 * typeset("a", {40}).width());
}

TEST_CASE("other scripts come from the system's fonts, in their own direction") {
    CHECK(missing_letters("Жизнь, ζωή, cuộc sống,\nחיים, حياة").empty());
    CHECK(missing_letters("a\U0010FFFDb\U0010FFFD") == "\U0010FFFD");
    // The heavy letters come first, so they stand on the left in Latin and on the right in Hebrew.
    CHECK(ink_centre(typeset("MMM........", {40})) < 0.45);
    CHECK(ink_centre(typeset("םםם........", {40})) > 0.55);
    // Arabic letters join, which makes them narrower than they are apart.
    CHECK(typeset("ببب", {40}).width() < typeset("ب\u200Cب\u200Cب", {40}).width() * 3 / 4);
}

TEST_CASE("text takes a font and a colour of one's own") {
    CHECK((typeset("Life", {.line_height = 40, .font = "DejaVu Serif"}) != typeset("Life", {40})));
    CHECK_THROWS_WITH(require_font("dejavu serf"), says("did you mean DejaVu Serif?"));
    const Image dark = make_label("H", {.line_height = 80, .ink = {10, 20, 120}});
    CHECK(std::ranges::count(dark.values(), Pixel{10, 20, 120}) > 100);
    CHECK(dark(dark.width() / 2, 1).green > 200); // a light plate
}

TEST_CASE("words become cells") {
    const Snapshot bar = TextStamp{.text = "I", .height = 40}.cells();
    CHECK(bar.size().height == 21); // Inter's capitals are 0.727 of the font's size, which is 0.72 of the line
    CHECK(bar.summary().population == near(static_cast<double>(bar.size().area()), 4));
    CHECK_THROWS_WITH(TextStamp{.text = " "}.cells(), says("no cell alive"));
    CHECK_THROWS_WITH(TextStamp{.text = "\U0010FFFD"}.cells(), says("no font"));
}

} // namespace betalife::test
