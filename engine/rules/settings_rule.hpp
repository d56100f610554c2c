#pragma once

#include "engine/rules/registry.hpp"

namespace betalife {

/// Implements a Rule's parameters from a struct of settings, which declares them in `Settings::table()`. `Self` is the
/// derived class (CRTP), and must be constructible from a Settings.
template <class Self, class Settings, class Base = Rule>
class SettingsRule : public Base {
public:
    // NOLINTNEXTLINE(*-crtp-constructor-accessibility): families inherit it as their own
    explicit SettingsRule(Settings settings) : settings_(std::move(settings)) {}

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] std::span<const Parameter> parameters() const override { return Settings::table().parameters(); }
    [[nodiscard]] double value(std::size_t parameter) const override {
        return Settings::table().get(settings_, parameter);
    }
    [[nodiscard]] RulePtr with(std::size_t parameter, double value) const override {
        Settings changed = settings_;
        Settings::table().set(changed, parameter, value);
        return std::make_shared<Self>(changed);
    }

private:
    Settings settings_;
};

} // namespace betalife
