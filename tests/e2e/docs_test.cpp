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

/// Runs a script in which `betalife` and `./run` are the binary, making its videos tiny.
Outcome run_as_reader(const std::string& script) {
    const Scratch scratch;
    scratch.write("run", "#!/bin/bash\n[[ $1 == render ]] && set -- \"$@\" --resolution 64x36\n[[ $1 == "
                         "@(verify|sweep) ]] && set -- \"$@\" -n 20\nexec " BETALIFE_BINARY " \"$@\"\n");
    return run(script_in(
        scratch,
        "chmod +x run; ln -s run betalife; PATH=$PWD:$PATH; betalife render glider --seconds 0.1 -o take.mp4\n" +
            script));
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
        const Outcome outcome = run_as_reader(script);
        INFO(page << ": " << outcome.err);
        CHECK(outcome.status == 0);
    }
    CHECK(scripts >= 4);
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
        const Outcome outcome = run_as_reader(own.substr(own.find("Example:") + 9));
        INFO(name << ": " << outcome.err);
        CHECK(outcome.status == 0);
    }
    CHECK(commands == 8);
}

} // namespace betalife::test
