#pragma once

#include "engine/scene/commands.hpp"

namespace betalife {

/// The look, view, speed and film length that the user has chosen. New worlds and opened patterns get these, so that
/// what a scene file sets stays with that scene.
class UserStyle {
public:
    /// Takes on the style of a scene that did not come from a scene file.
    void adopt(const Scene& scene) {
        if (scene.run.origin.kind == Origin::Kind::scene)
            return;
        const int polarity = presentation_.look.polarity; // a photograph's is its own
        presentation_ = scene.presentation;
        presentation_.look.polarity = polarity;
        settings_ = scene.film.settings;
    }

    /// Notes a command that the user has given in the live mode, to the scene `before`.
    void note(const Command& command, const Scene& before) {
        if (is_any<command::SetParameter>(command))
            apply_to(presentation_, command);
        if (const auto* edit = std::get_if<command::SetFilm>(&command)) {
            const ExportSettings& given = edit->film.settings;
            settings_.seconds = given.seconds != before.film.settings.seconds ? given.seconds : settings_.seconds;
            settings_.loop = given.loop != before.film.settings.loop ? given.loop : settings_.loop;
            settings_.loop_blend =
                given.loop_blend != before.film.settings.loop_blend ? given.loop_blend : settings_.loop_blend;
            settings_.audio = given.audio != before.film.settings.audio ? given.audio : settings_.audio;
        }
    }

    [[nodiscard]] Scene applied_to(Scene scene) const {
        scene.presentation = presentation_;
        scene.film.settings.seconds = settings_.seconds;
        scene.film.settings.loop = settings_.loop;
        scene.film.settings.loop_blend = settings_.loop_blend;
        scene.film.settings.audio = settings_.audio;
        return scene;
    }

private:
    Presentation presentation_;
    ExportSettings settings_;
};

} // namespace betalife
