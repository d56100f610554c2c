#include "engine/base/base64.hpp"
#include "engine/cells/shades.hpp"
#include "engine/formats/registry.hpp"
#include "engine/formats/unwrap.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

const std::string glider_picture = ".o./..o/ooo";

std::vector<std::string> glider_files() {
    std::vector<std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator(FIXTURES "/gliders")) {
        if (entry.path().extension() != ".png") // the tests below change these files as text
            files.push_back(read_bytes(entry.path()));
    }
    std::ranges::sort(files);
    return files;
}

std::string with_line_ends(std::string_view text, std::string_view end) {
    std::string changed;
    for (const char& c : text)
        changed += c == '\n' ? end : std::string_view(&c, 1);
    return changed;
}

/// With no byte-order mark.
std::string as_utf16(std::u16string_view text, bool big_endian = false) {
    std::string bytes;
    for (const char16_t unit : text)
        bytes += {static_cast<char>(big_endian ? unit >> 8 : unit), static_cast<char>(big_endian ? unit : unit >> 8)};
    return bytes;
}

std::string read_as_picture(std::string_view text) {
    return picture_of(read_document(text).cells);
}

} // namespace

TEST_CASE("each format is read by content, however it was saved") {
    REQUIRE(glider_files().size() >= 12);
    for (const std::string& file : glider_files()) {
        INFO(file);
        const std::u16string wide(file.begin(), file.end());
        for (const std::string& saved :
             {file, with_line_ends(file, "\r\n"), with_line_ends(file, "\r"), with_line_ends(file, " \n  "),
              "\xEF\xBB\xBF" + file, as_utf16(wide), as_utf16(u"\uFEFF" + wide), as_utf16(u"\uFEFF" + wide, true),
              gzip(file), "\n```text\n" + file + "```\n"})
            CHECK(picture_of(start_state(scene_of(saved, {.rule = "Life"}).run).cells) == glider_picture);
    }
}

TEST_CASE("names and comments come out as valid UTF-8") {
    const auto [saved, name] = GENERATE(table<std::string, std::string>({
        {"Gödel β 😀", "Gödel β 😀"},
        {"G\xF6"
         "del",
         "Gödel"},
        {"Caf\xE9", "Café"},
        {"\x93Hi\x94 \x96 5\x80", "“Hi” – 5€"},
        {"a\x1B[2Jb\x81", "a [2Jb?"},
        {"\xED\xA0\x80!", "í\u00A0€!"}, // a surrogate is not UTF-8, so this is Windows-1252
        {"\xE0\x80\xAF", "à€¯"},        // nor is an overlong "/"
        {"\xC0\xAF", "À¯"},
    }));
    CHECK(to_utf8(saved) == name);
    CHECK(read_document("#N " + saved + "\nbo$2bo$3o!").name == name);
    CHECK(to_utf8("\xF5\x80\x80\x80").find('\xF5') == std::string::npos); // past U+10FFFF
    CHECK(to_utf8("two\nlines") == "two\nlines");
    CHECK(to_utf8("").empty());
}

TEST_CASE("an unpaired surrogate in UTF-16 spoils only itself") {
    const auto name_in = [](const std::u16string& name) {
        const Document document = read_document(as_utf16(u"#N " + name + u"\nbo$2bo$3o!"));
        CHECK(picture_of(document.cells) == glider_picture);
        return document.name;
    };
    CHECK(name_in(u"β😀") == "β😀");
    CHECK(name_in({u'a', 0xD83D}) == "a\uFFFD");
    CHECK(name_in({0xDE00, u'b'}) == "\uFFFDb");
}

TEST_CASE("base64 is written in lines of 100, and read with or without them") {
    CHECK(to_base64("").empty());
    CHECK(to_base64("Life") == "TGlmZQ==\n");
    const std::string bytes(151, '\xFF');
    CHECK(to_base64(bytes) == fmt::format("{0}\n{0}\n/w==\n", std::string(100, '/')));
    CHECK(from_base64(to_base64(bytes)) == bytes);
    CHECK(from_base64(" TGl\r\n\tmZQ") == "Life");
    CHECK_THROWS_WITH(from_base64("TG?m"), says("\"?\" is not a digit of base64"));
}

TEST_CASE("a format to write is found by its extension") {
    CHECK(&format_for_extension(".RLE") == &format_to_write("a.rle"));
    CHECK(format_for_extension(".json").name == "JSON"); // and not Lenia's animals, which are only read
    CHECK_THROWS_WITH(format_to_write("a.jpg"),
                      says("a.jpg: the name must end in one of .rle, ") && says(".npy") && !says(", .jpg"));
}

TEST_CASE("a glider is read as people type it") {
    const auto* text = GENERATE(
        "bo$2bo$3o", "x=3,y=3,rule=B3/S23 bo$2bo$3o!", "X = 3, Y = 3\nBO$2BO$3O!", "x = 3, y = 3\nbx$2by$zxy!",
        "x\xC2\xA0= 3, y = 3\nbo$2bo$3o!", " *\n  *\n***", ". O .\n. . O\nO O O", ".#.\n..#\n###",
        "board = [[0,1,0], # top\n [0,0,1],\n [1,1,1],];", "array([[0. 1. 0.]\n [0. 0. 1.]\n [1. 1. 1.]])",
        R"({"name": "[[x]]", "size": [3, 3], "cells": [[false,true,false],[0,0,1],["1",1,1.0]]})",
        "x = [[0,1,0],[0,0,1],[1,1,1]]", "010\n001\n111", "0 1 0\n0  0 1\n1 1 1", "sep=;\n0;1,0;0\n0;0;1\n1;1;1",
        "My board,2026\n\na,b,c\n0,1,0,\n,,,\n0,0,1,\n1,1,1,", ",0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,0\n\"2\",0,0,1\n\"3\",1,1,1", ",1,\n,,1\n1,1,1",
        "FALSE\tTRUE\tFALSE\nFALSE\tFALSE\tTRUE\nTRUE\tTRUE\tTRUE",
        "https://catagolue.hatsya.com/object/xq4_456/b3s23");
    INFO(text);
    CHECK(read_as_picture(text) == glider_picture);
}

TEST_CASE("the details of each format") {
    CHECK(read_as_picture("!Two\nO\n\nO") == "o/./o");
    CHECK(read_as_picture("#Life 1.05\n#P\n.*\n**") == ".o/oo");
    CHECK(read_document("50%,25%").cells.at({1, 0}) == 0.25F);
    CHECK(scene_of(R"({"board": [[1]], "rule": "HighLife"})").run.rule->notation() == "B36/S23");
    CHECK(read_as_picture("xs3_1y01z0w1") == "o....o/....../....../....../....../...o..");
    CHECK(read_document("x = 2, y = 1, rule = /2/256\npAyO!").cells.at({1, 0}) == 255);
    CHECK(read_document("0,5;0,25\n1;0").cells.at({1, 0}) == 0.25F);
    CHECK(read_as_picture("#MCell 4\n#GAME Generations\n#RULE 345/2/4\n#L ABC") == "o23");
    CHECK(describe(scene_of(read_bytes(FIXTURES "/gliders/coloured.mcl")).run.topology) == "40x30 torus");
    CHECK(scene_of("#r 23/36\n3o!").run.rule->notation() == "B36/S23");
    // Golly 3.3 saves two cells at (0, 0) and (1, 0) as this.
    CHECK((start_area(scene_of("[M2]\n$$$$$$$**$\n4 0 1 0 0").run) == Rect{0, 0, 2, 1}));
    CHECK(read_as_picture(gzip("bo$2bo") + gzip("$3o!")) == glider_picture);
}

TEST_CASE("a table's counting row is labels, unless the rule has such states") {
    const auto cells = [](std::string_view text, const char* rule) {
        return picture_of(start_state(scene_of(text, {.rule = rule}).run).cells);
    };
    CHECK(cells("0,1,2\n1,0,0\n0,1,1", "Life") == "o../.oo");
    CHECK(cells("0,1,2\n1,0,0\n0,1,1", "Star Wars") == ".o2/o../.oo");
    CHECK(cells("0,1,1\n1,0,0\n2,1,1", "Star Wars") == ".oo/o../2oo");
}

TEST_CASE("a doubtful reading comes with a warning") {
    CHECK_THAT(read_document("x = 3, y = 3\nbo$2bo$").warnings.at(0), says("cut short"));
    CHECK_THAT(read_document("0,,1\n1,,0").warnings.at(0), says("blank"));
    CHECK(read_document("x = 3, y = 3\nbo$2bo$3o").warnings.empty());
    CHECK(read_document(",0,1,\n,1,0,\n,,,").warnings.empty());
}

TEST_CASE("a broken file is refused with its line and cause") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"Dear all, the pattern is attached.", "none of the formats"},
        {".O.\n.Q.", "line 2"},
        {"#Life 1.06\n0 0\n1 x", "line 3"},
        {"#Life 1.06\n-4000000000000000000 0\n4000000000000000000 0", "limit"},
        {"[M2]\n4 0 0 0 9", "line 2: node 9 is used before"},
        {"[M2]\n*$\n5 1 0 0 0", "line 3: node 1 is of level 3"},
        {"#MCell 4\n#GAME Weighted Life", "\"Weighted Life\""},
        {"xs4_3Q", "apgcode"},
        {"0,0,0\n#N/A,1,0\n1,1,1", "line 2: \"#N/A\""},
        {"0,1,0\n0,1\n", "line 2: row 2 has 2 cells"},
        {"0,1,0\n0,x,1\n", "line 2: \"x\""},
        {"x = 1, y = 1, rule = NoSuchWorld\no!", "\"NoSuchWorld\""},
        {"x = 1, y = 1, rule = B3/S23:K20*,20*\no!", "Klein bottle"},
        {"x = 1, y = 1, rule = B3/S23:T20+1,20+1\no!", "only one pair of sides"},
        {"x = 1, y = 1, rule = B3/S23\nC!", "cell of 3"},
        {gzip(std::string(5000, 'o')).substr(0, 20), "cut short"},
    }));
    CHECK_THROWS_WITH(scene_of(text), says(cause));
}

TEST_CASE("a tiny file that describes something vast is refused") {
    std::string tree = "[M2]\n*$\n";
    for (int level = 4; level < 65; ++level)
        tree += fmt::format("{0} {1} {1} {1} {1}\n", level, level - 3);
    CHECK_THROWS_WITH(read_document(tree), says("limit of 2^62"));

    const std::string mebibyte = gzip(std::string(1 << 20, 'b'));
    std::string bomb;
    for (int member = 0; member < 2000; ++member)
        bomb += mebibyte;
    CHECK_THROWS_WITH(read_document(bomb), says("limit of 512 MiB"));
}

TEST_CASE("a damaged file is read or refused, and nothing worse") {
    Random random(19);
    int refused = 0;
    for (const std::string& file : glider_files()) {
        for (int trial = 0; trial < 300; ++trial) {
            std::string damaged = file;
            for (Coord changes = random.between(1, 3); changes > 0; --changes)
                damaged.replace(random.between(0, std::ssize(damaged) - 1), random.between(0, 3), 1,
                                file[random.between(0, std::ssize(file) - 1)]);
            try {
                scene_of(damaged);
            } catch (const InputError&) {
                ++refused;
            }
        }
    }
    CHECK(refused > 500);
}

TEST_CASE("plaintext keeps the cells and the rule, and says what it loses") {
    Random random(20);
    for (int trial = 0; trial < 30; ++trial) {
        const WorldState state =
            random_world(random, parse_rule(trial % 2 == 0 ? "HighLife" : "Star Wars"), awkward_size(random, 40));
        StringOutput saved;
        REQUIRE(write_state(state, format_for_extension(".cells"), saved).empty() == (trial % 2 == 0));
        REQUIRE(read_as_picture(saved.text) == picture_of(state.cells.converted(CellType::discrete())));
        REQUIRE(read_document(saved.text).rule == state.rule->notation());
    }
}

TEST_CASE("dithering and resampling keep a picture's shade") {
    for (const float shade : {0.0F, 0.1F, 0.5F, 0.8F, 1.0F}) {
        const ValueGrid smaller = resampled(ValueGrid({131, 77}, shade), {100, 60});
        CHECK(smaller(99, 59) == near(shade, 1e-6));
        CHECK(Field(dithered(smaller)).summary().population / 6000 == near(shade, 0.01));
    }
}

} // namespace betalife::test
