#include "engine/analysis/census/census_report.hpp"
#include "engine/base/text.hpp"
#include "engine/scene/file/library.hpp"
#include "tests/e2e/product.hpp"
#include "tests/support/catch.hpp"

#include <fstream>
#include <regex>

namespace betalife::test {
namespace {

/// A page's ```sh blocks. Those that build or install are fenced as ```bash, and are run by hand or by CI.
std::string commands_in(const std::filesystem::path& page) {
    std::ifstream lines(page);
    std::string script;
    bool inside = false;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("```"))
            inside = line == "```sh";
        else if (inside)
            script += line + '\n';
    }
    return script;
}

/// Runs a script in which `betalife` and `./run` are the binary, making its videos tiny. It must succeed, and make each
/// file that it names after -o in a form that opens again; with no such file, it must print something.
void expect_script_works(const std::string& script) {
    const Scratch scratch;
    scratch.write("run", R"(#!/bin/bash
[[ $1 == @(render|grow) ]] && set -- "$@" --resolution 64x36
[[ $1 == @(verify|sweep) && $* != *--merge* ]] && set -- "$@" -n 20
[[ $* == *--parameter*--parameter* ]] && set -- "$@" --steps 4
[[ $1 == grow ]] && set -- "$@" --time 0.2
[[ $1 == census && $* == *--soups* ]] && set -- "$@" --soups 300
exec )" BETALIFE_BINARY " \"$@\"\n");
    const Outcome outcome = run(script_in(
        scratch,
        "chmod +x run; ln -s run betalife; PATH=$PWD:$PATH; betalife render glider --seconds 0.1 -o take.mp4\n" +
            script));
    INFO(script << outcome.err);
    REQUIRE(outcome.status == 0);

    const std::regex output_flag(R"( -o ([\w-]+\.(\w+))\s)");
    const std::vector<std::smatch> outputs(std::sregex_iterator(script.begin(), script.end(), output_flag), {});
    if (outputs.empty())
        CHECK_FALSE(outcome.out.empty());
    for (const std::smatch& output : outputs) {
        const std::string path = scratch.path(output.str(1));
        INFO(path);
        if (output[2] == "csv")
            CHECK(std::ranges::count(scratch.read(output.str(1)), '\n') > 1);
        else if (std::regex_match(output.str(2), std::regex("mp4|webm|mov|gif|png")))
            CHECK(parse_integer(video_field(path, "width"), 0, 9999) >= 64);
        else if (script.find("census") != std::string::npos && output[2] == "json")
            CHECK_THAT(run(betalife_in(scratch, {"census", "--merge", path})).out, says("in 300 soups"));
        else if (script.find("--part") != std::string::npos && output[2] == "json")
            CHECK_THAT(run(betalife_in(scratch, {"sweep", "--merge", path})).out, says("behaviour"));
        else if (output[2] == "stl" || output[2] == "glb") // meshes do not open again
            CHECK(size_of(path) > 1000);
        else
            CHECK_THAT(run(betalife_in(scratch, {"info", path})).out, says("behaviour"));
    }
}

} // namespace

TEST_CASE("the commands in the docs run") {
    std::vector<std::filesystem::path> pages = {BETALIFE_SOURCE "/README.md"};
    std::ranges::copy(std::filesystem::directory_iterator(BETALIFE_SOURCE "/docs"), std::back_inserter(pages));
    int scripts = 0;
    for (const std::filesystem::path& page : pages) {
        const std::string script = page.extension() == ".md" ? commands_in(page) : "";
        if (script.empty())
            continue;
        ++scripts;
        INFO(page);
        expect_script_works(script);
    }
    CHECK(scripts >= 4);
}

TEST_CASE("the docs give each object of the library the beta that a census finds for it") {
    const Scratch scratch;
    const std::string page = read_bytes(BETALIFE_SOURCE "/docs/census.md");
    const std::string table = page.substr(0, page.find("Guns, puffers and methuselahs"));
    const std::regex entry(R"(`([a-z-]+)` \| (\d+\.\d) )");
    int objects = 0;
    for (std::sregex_iterator match(table.begin(), table.end(), entry); match != std::sregex_iterator();
         ++match, ++objects) {
        INFO(match->str(1));
        const Census census = read_census(run(betalife_in(scratch, {"census", match->str(1), "--json"})).out);
        CHECK(census.ranked().at(0).second.beta.value_or(0) == near(parse_number(match->str(2), 1, 200), 0.25));
    }
    CHECK(objects == std::ranges::count_if(library(), [](const LibraryEntry& one) {
              return one.kind() == "still life" || one.kind() == "oscillator" || one.kind() == "spaceship";
          }));
}

TEST_CASE("the scene in the docs opens") {
    const Scratch scratch;
    CHECK_THAT(run(script_in(scratch,
                             "sed -n '/^```toml/,/^```/{/```/!p}' " BETALIFE_SOURCE "/docs/scenes.md | \"$0\" info -"))
                   .out,
               says("Melting gun"));
}

TEST_CASE("each command's help has an example, which runs") {
    const Scratch scratch;
    const std::string help = run(betalife_in(scratch, {"--help"})).out;
    CHECK_THAT(help, says("Example:\n  betalife "));
    const std::string listed =
        help.substr(help.find("Commands:"), help.find("Parameters for") - help.find("Commands:"));
    const std::regex command_line("\n  ([a-z]+) ");
    int commands = 0;
    for (std::sregex_iterator match(listed.begin(), listed.end(), command_line); match != std::sregex_iterator();
         ++match, ++commands) {
        const std::string name = (*match)[1];
        const std::string own = run(betalife_in(scratch, {name, "--help"})).out;
        REQUIRE_THAT(own, says("Example:\n  betalife " + name));
        expect_script_works(own.substr(own.find("Example:") + 9));
    }
    CHECK(commands == 12);
}

} // namespace betalife::test
