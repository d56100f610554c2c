#include "app/cli/manual.hpp"

#include "engine/rules/registry.hpp"
#include "engine/scene/file/library.hpp"

#include <fmt/format.h>

#include <set>

namespace betalife::cli {
namespace {

/// One rule of each family that has parameters to set.
std::vector<RulePtr> sample_rules() {
    std::vector<RulePtr> rules;
    for (const NamedRule& named : named_rules()) {
        if (const RulePtr rule = parse_rule(named.notation);
            rule->definition().empty() && (rules.empty() || !same_family(*rule, *rules.back())))
            rules.push_back(rule);
    }
    return rules;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

std::vector<std::string> spellings_of(const CLI::Option& option) {
    std::vector<std::string> names;
    for (const std::string& letter : option.get_snames())
        names.push_back("-" + letter);
    for (const std::string& word : option.get_lnames())
        names.push_back("--" + word);
    return names;
}

/// A command's options, without its positional arguments.
std::vector<const CLI::Option*> flags_of(const CLI::App& command) {
    return command.get_options([](const CLI::Option* option) { return option->nonpositional(); });
}

bool takes_value(const CLI::Option& option) {
    return option.get_expected_min() > 0;
}

/// The values to offer after a flag, separated by spaces. Empty if there is no fixed list.
std::string values_of(const CLI::Option& option) {
    const std::string name = option.get_name();
    std::set<std::string> words;
    if (name == "--rule") {
        for (const NamedRule& named : named_rules())
            words.insert(name_key(named.name));
    } else if (name == "--set" || name == "--animate") {
        for (const RulePtr& rule : sample_rules()) {
            for (const ParameterId id : parameter_ids(*rule))
                words.insert(std::string(declaration(*rule, id).name) + "=");
        }
    } else if (name == "--resolution") {
        for (const VideoFormat::Preset& preset : VideoFormat::presets())
            words.insert(lowercase(preset.name));
    } else if (option.get_type_name().find('|') != std::string::npos) {
        return replaced(option.get_type_name(), "|", " ");
    }
    return fmt::to_string(fmt::join(words, " "));
}

std::string builtin_names() {
    std::string names;
    for (const LibraryEntry& entry : library())
        names += entry.key + " ";
    return names;
}

/// Escapes text for a manual page.
std::string roff(const std::string& text) {
    return replaced(replaced(text, "\\", "\\e"), "-", "\\-");
}

std::string man_options(const CLI::App& command) {
    std::string text;
    for (const CLI::Option* option : command.get_options()) {
        const std::string names =
            option->nonpositional() ? fmt::to_string(fmt::join(spellings_of(*option), ", ")) : option->get_name();
        text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n", roff(names),
                            roff(takes_value(*option) ? option->get_type_name() : ""), roff(option->get_description()));
    }
    return text;
}

std::string man_page(const CLI::App& program) {
    std::string text = fmt::format(".\\\" -*- coding: UTF-8 -*-\n.TH BETALIFE 1 \"\" \"betalife {}\"\n.SH "
                                   "NAME\nbetalife \\- explore the Game of Life, melt it, and film it\n"
                                   ".SH SYNOPSIS\n\\fBbetalife\\fR [\\fICOMMAND\\fR] [\\fISOURCE\\fR] "
                                   "[\\fIOPTIONS\\fR]\n.SH DESCRIPTION\n{}\n{}.SH COMMANDS\n",
                                   BETALIFE_VERSION, roff(program.get_description()), man_options(program));
    for (const CLI::App* command : program.get_subcommands({}))
        text += fmt::format(".SS {}\n{}.\n{}.PP\n.nf\n{}\n.fi\n", command->get_name(), roff(command->get_description()),
                            man_options(*command), roff(command->get_footer()));
    return text + ".SH PARAMETERS\n.nf\n" + roff(parameter_help()) +
           ".fi\n.SH EXIT STATUS\n0 when done, 1 for a failed run or a mismatch, and 2 for bad input.\n"
           ".SH FILES\n.TP\n.I ~/.config/betalife/settings.toml\nThe window's settings.\n"
           ".TP\n.I ~/.local/state/betalife/last\\-world.toml\nThe world that the window last showed.\n"
           ".SH SEE ALSO\nThe full manual, under \\fIshare/doc/betalife\\fR.\n";
}

std::string bash_completion(const CLI::App& program) {
    std::set<std::string> values;
    std::string cases;
    std::string names;
    std::vector<const CLI::App*> commands = program.get_subcommands({});
    commands.push_back(&program);
    for (const CLI::App* command : commands) {
        std::string flags;
        for (const CLI::Option* option : flags_of(*command)) {
            flags += fmt::format("{} ", fmt::join(spellings_of(*option), " "));
            if (takes_value(*option))
                values.insert(
                    fmt::format("    {}) words='{}' ;;\n", fmt::join(spellings_of(*option), "|"), values_of(*option)));
        }
        cases += fmt::format("    {}) flags='{}' ;;\n", command == &program ? "*" : command->get_name(), flags);
        names += command == &program ? "" : command->get_name() + " ";
    }
    return fmt::format(R"(_betalife() {{
    local word=${{COMP_WORDS[COMP_CWORD]}} flags words
    case ${{COMP_WORDS[1]}} in
{}    esac
    case ${{COMP_WORDS[COMP_CWORD-1]}} in
{}    *) if [[ $word == -* ]]; then words=$flags; else words='{}'; ((COMP_CWORD == 1)) && words+='{}'; fi ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
    if [[ $word != -* && ( -z $words || ${{COMP_WORDS[COMP_CWORD-1]}} != -* ) ]]; then
        mapfile -t -O "${{#COMPREPLY[@]}}" COMPREPLY < <(compgen -f -- "$word")
        compopt -o filenames 2>/dev/null
    fi
    [[ ${{COMPREPLY[0]}} != *= ]] || compopt -o nospace 2>/dev/null
    return 0
}}
complete -F _betalife betalife
)",
                       cases, fmt::join(values, ""), builtin_names(), names);
}

std::string zsh_completion(const CLI::App& program) {
    const auto arguments = [](const CLI::App& command, const std::string& sources) {
        std::string text = "_arguments";
        for (const CLI::Option* option : command.get_options()) {
            const std::string help =
                replaced(replaced(replaced(option->get_description(), "'", "'\\''"), "[", "\\["), "]", "\\]");
            const std::string values = values_of(*option);
            for (const std::string& name : spellings_of(*option))
                text += fmt::format(
                    " \\\n        '*{}[{}]{}'", name, help,
                    !takes_value(*option) ? "" : (values.empty() ? ":value:_files" : ":value:(" + values + ")"));
        }
        return text + fmt::format(" \\\n        '*:source:{{_files; compadd {}}}' ;;\n", sources);
    };
    std::string text = "#compdef betalife\ncase $words[2] in\n";
    std::string names;
    for (const CLI::App* command : program.get_subcommands({})) {
        text += fmt::format("    {}) {}", command->get_name(), arguments(*command, builtin_names()));
        names += command->get_name() + " ";
    }
    return text + "    *) " + arguments(program, names + builtin_names()) + "esac\n";
}

std::string fish_completion(const CLI::App& program) {
    const auto quoted = [](const std::string& words) { return "'" + replaced(words, "'", "\\'") + "'"; };
    std::string text = fmt::format("complete -c betalife -a {}\n", quoted(builtin_names()));
    const auto add_flags = [&](const CLI::App& command, const std::string& when) {
        for (const CLI::Option* option : flags_of(command)) {
            const std::string values = values_of(*option);
            text += fmt::format("complete -c betalife -n '{}' -l {}{}{} -d {}\n", when, option->get_lnames().front(),
                                option->get_snames().empty() ? "" : " -s " + option->get_snames().front(),
                                !takes_value(*option) ? "" : (values.empty() ? " -r" : " -x -a " + quoted(values)),
                                quoted(option->get_description()));
        }
    };
    add_flags(program, "__fish_use_subcommand");
    for (const CLI::App* command : program.get_subcommands({})) {
        text += fmt::format("complete -c betalife -n __fish_use_subcommand -a {} -d {}\n", command->get_name(),
                            quoted(command->get_description()));
        add_flags(*command, "__fish_seen_subcommand_from " + command->get_name());
    }
    return text;
}

} // namespace

std::string parameter_help() {
    const auto line = [](const Parameter& parameter) {
        return fmt::format("  {:18}{}.\n  {:18}Takes {}{}.\n", parameter.name, parameter.help, "",
                           parameter.expectation(),
                           parameter.in_notation ? "" : "; default " + parameter.text(parameter.default_value));
    };

    std::string help = "Parameters for --set and --animate:\n";
    for (const ParameterId id : parameter_ids(*default_rule()))
        help += id.group == Group::rule ? "" : line(declaration(*default_rule(), id));
    for (const RulePtr& rule : sample_rules()) {
        help += fmt::format("\nUnder a rule such as {}:\n", rule->notation());
        for (const Parameter& parameter : rule->parameters())
            help += line(parameter);
    }
    return help;
}

std::string manual_of(const CLI::App& program, std::string_view kind) {
    constexpr std::array<std::string_view, 4> kinds = {"man", "bash", "zsh", "fish"};
    constexpr std::array writers = {man_page, bash_completion, zsh_completion, fish_completion};
    return writers.at(with_error_context("manual", [&] { return parse_choice(kind, kinds); }))(program);
}

} // namespace betalife::cli
