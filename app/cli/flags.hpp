#pragma once

#include "app/cli/options.hpp"

#include <CLI/CLI.hpp>

namespace betalife::cli {

/// Adds flags to one command. CLI11 only splits the words; we read the values, so that all errors read alike.
class Flags {
public:
    Flags(CLI::App& command, Options& options) : command_(command), options_(options) {}

    Flags& world();
    Flags& gpu();
    Flags& all();
    Flags& lab();
    Flags& film();
    Flags& frames();
    Flags& sweep();
    /// Call it after world() and film().
    Flags& grow();
    /// Call it after world().
    Flags& census();
    /// What `step` records on its way.
    Flags& trajectory();
    Flags& link();
    Flags& only();
    Flags& collection();
    void manual_kind() {
        command_.add_option("KIND", options_.source, "man, bash, zsh or fish")->type_name("")->required();
    }
    Flags& generations(Generation least, const std::string& help);
    Flags& json(const std::string& help = "A machine-readable report");
    CLI::Option* output(const std::string& help);
    void require_source() { command_.get_option("SOURCE")->required(); }

private:
    using Read = std::function<void(const std::string&)>;

    CLI::Option* add(const std::string& names, const std::string& value, const std::string& help, const Read& read);
    /// A flag that says the same as a key of a scene file.
    void scene_key(const std::string& flag, std::string_view key, const std::string& value, const std::string& help);
    void animate(const std::string& help);
    void threads(int& count);
    /// A short way to say --set.
    void parameter(const std::string& name, const std::string& value, const std::string& help);
    void export_setting(const std::string& name, const std::string& value, const std::string& help);
    void export_switch(const std::string& flag, const std::string& name, bool value, const std::string& help);

    CLI::App& command_;
    Options& options_;
};

} // namespace betalife::cli
