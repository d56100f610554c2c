#include "engine/base/lines.hpp"
#include "engine/formats/losses.hpp"
#include "engine/formats/registry.hpp"
#include "engine/scene/file/scene_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/worlds.hpp"

namespace betalife::test {
namespace {

Notes notes_read_from(std::string_view bytes) {
    const Document document = read_document(bytes);
    return {document.name, document.author, document.description};
}

std::string saved_as(std::string_view extension, const WorldState& state, const Notes& notes = {}) {
    StringOutput output;
    write_state(state, format_for_extension(extension), output, notes);
    return output.text;
}

} // namespace

TEST_CASE("a name, an author and comments come back from each format that holds them, and from a scene") {
    Notes notes{"Größe 100%", "A. Finder", "First.\n\n  an indented line\nx = 9, y = 9!\nbetalife_scene = 1\n#R B2/S"};
    for (int line = 0; line < 200; ++line)
        notes.description += "\nA long comment, as Golly's breeders have.";
    Scene scene = builtin_scene("glider");
    for (const char* extension : {".rle", ".mc", ".cells", ".png"}) {
        INFO(extension);
        const std::string saved = saved_as(extension, start_state(scene.run), notes);
        CHECK((notes_read_from(saved) == notes));
        CHECK(scene_from(source_from(saved, "a"), "a", {}, wide_picture).run.rule->notation() == "B3/S23");
        CHECK(picture_of(read_document(saved).cells.converted(CellType::discrete())) == ".o./..o/ooo");
    }
    scene = scene_from(source_from(saved_as(".rle", start_state(scene.run), notes), "a"), "a", {}, wide_picture);
    CHECK((read_scene(scene_text(scene), "b", {}, wide_picture).run.notes() == notes));
    CHECK(read_document(saved_as(".cells", start_state(scene.run), {.description = "Rule: see below"})).rule.empty());
}

TEST_CASE("a comment that is too long for Golly is wrapped") {
    const std::string saved =
        saved_as(".mc", start_state(builtin_scene("glider").run), {.description = std::string(25'000, 'a')});
    for (Lines lines(saved); lines.next();)
        CHECK(lines.raw().size() < 5000);
    CHECK(std::ranges::count(read_document(saved).description, 'a') == 25'000);
}

TEST_CASE("comments are kept wherever they stand in RLE, and a made-up name is not") {
    CHECK(notes_read_from("# bare\n#N One\n#N Two\nx = 3, y = 1\n#C inside!\n3o! after\nand below").description ==
          "bare\nTwo\ninside!\nafter\nand below");
    CHECK(scene_from(source_from("3o!", "a.rle"), "a.rle", {}, wide_picture).run.notes().name.empty());
}

TEST_CASE("the flags that a format's losses name give the same world back") {
    const std::string extension = GENERATE(".npy", ".json", ".cells", ".rle");
    const auto [rule, beta] = GENERATE(table<std::string, std::string>({{"B36/S23:T12,9", "inf"},
                                                                        {"B3/S23:P12,9", "inf"},
                                                                        {"B36/S23:T12,9", "30"},
                                                                        {"B2/S", "inf"},
                                                                        {"B3/S23:T0,9", "inf"}}));
    const WorldState state = start_state(builtin_scene("glider", {.rule = rule, .settings = {{"", "beta", beta}}}).run);
    const Losses losses = losses_of(state, {}, format_for_extension(extension));
    INFO(extension << " " << rule << " " << losses.flags);
    SceneSpec flags;
    for (std::string_view rest = losses.flags; !rest.empty();) {
        const std::string flag(take_word(rest).substr(2));
        const std::string value(take_word(rest));
        if (flag == "beta")
            flags.settings.push_back({"", flag, value});
        else if (flag == "rule")
            flags.rule = value;
        else
            flags.set(flag, value);
    }
    const RunSpec again = scene_from(source_from(saved_as(extension, state), "a"), "a", flags, wide_picture).run;
    CHECK(describe(*again.rule) == describe(*state.rule));
    CHECK(describe(again.topology) == describe(state.topology));
    if (extension == ".rle")
        CHECK(losses.sentence.empty() == (beta == "inf"));
}

TEST_CASE("files that Golly reads otherwise are warned of") {
    const auto warning = [](const std::string& rule, std::string_view extension) {
        return golly_warning(start_state(builtin_scene("glider", {.rule = rule}).run), format_for_extension(extension));
    };
    CHECK_THAT(warning("B03/S23", ".rle"), says("inverted"));
    CHECK_THAT(warning("bosco", ".mc"), says("only from .rle"));
    CHECK_THAT(warning("B2o/S2m34H", ".rle"), says("LifeViewer"));
    CHECK(warning("bosco", ".rle").empty());
    const Scene scene = scene_from(source_from("x = 3, y = 1, rule = B03/S23\n3o!", "a"), "a", {}, wide_picture);
    CHECK_THAT(scene.run.origin.warnings.at(0), says("inverted"));
}

TEST_CASE("a macrocell file that is cut short is refused") {
    const std::string whole = saved_as(".mc", start_state(soup_scene({.grid = Size{60, 60}}, wide_picture).run));
    // Golly's files do not state their population, so in those the first node of each level ends a whole file of its
    // own.
    const std::string from_golly = "[M2] (golly 3.3)" + whole.substr(whole.find('\n'));
    for (const auto& [file, missed] : {std::pair{whole, 0}, {from_golly, 5}}) {
        int cuts = 0;
        int refused = 0;
        for (std::size_t end = file.find("$\n"); end < file.size() - 2; end = file.find('\n', end + 1), ++cuts) {
            try {
                read_document(file.substr(0, end + 1));
            } catch (const InputError&) {
                ++refused;
            }
        }
        CHECK(cuts > 80);
        CHECK(refused >= cuts - missed);
    }
}

TEST_CASE("Lenia's own files open with their numbers and cells") {
    const std::string params = R"({"R":10,"T":5,"b":"1,1/2","m":0.22,"s":0.04,"kn":1,"gn":1})";
    const std::string entry = R"({"code":"T1","params":)" + params + R"(,"cells":".yO$2yO!"})";
    const std::string flat = R"({"name":"Dot","R":10,"T":5,"m":0.22,"s":0.04,"b":[1,0.5],"cells":[[0,1.0],[1,1]]})";
    const std::string file = GENERATE_COPY(
        R"({"params":)" + params + R"(,"cells":[".yO$2yO!"]})",
        R"({"params":[)" + params + R"(],"cells":[[".yO$2yO!"]]})",
        "\n\n" + entry + ",\n\"Leaderboard: a\",\n" + entry + ",\n",
        std::string(
            "#N T1 - Dot\nx = 2, y = 2, rule = Lenia(R=10,T=5,b=[1,1/2],m=0.22,s=0.04,kn=1,gn=1)\n.yO$\n2yO!\n"),
        std::string("x = 2, y = 2, rule = Lenia({R=10,T=5,b=[1,1/2],m=0.22,s=0.04,h=1,r=1})\n.yO$\n2yO!\n"),
        std::string(flat),
        "```python\npattern[\"dot\"] = " + std::string(flat).replace(flat.find("0.5"), 3, "1/2") +
            "\npattern[\"b\"] = " + flat + "\n```",
        "\"good ones\",\n" + entry + ",\n");
    INFO(file);
    const RunSpec run = scene_from(source_from(file, "a"), "a", {}, wide_picture).run;
    const bool tutorial = file.find(flat) != std::string::npos;
    CHECK(describe(*run.rule) == fmt::format("lenia mu=0.22 sigma=0.04 radius=10 dt=0.2{} rings=2 ring2=0.5",
                                             tutorial ? " kernel=gaussian growth=exponential" : ""));
    CHECK(picture_of(start_state(run).cells.converted(CellType::discrete())) == ".o/oo");
}

TEST_CASE("an apgcode opens from any form of its address") {
    const std::string code =
        GENERATE("xq4_153/", "xq4_153/b3s23/", "https://catagolue.hatsya.com/object/xq4_153/b3s23/",
                 "catagolue.hatsya.com/object/xq4_153/b3s23?a=b.c");
    CHECK(std::get<Document>(open_source(code)).cells.summary().population == 5);
}

} // namespace betalife::test
