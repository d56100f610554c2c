#pragma once

// The sections of the side bar, each in a file of its own. One that remembers anything between frames is a class.

#include "app/export/frame_sink.hpp"
#include "engine/scene/commands.hpp"

namespace betalife::ui {

struct Context;

void side_bar(Context& context, Rect area);

void rule_panel(Context& context);
void look_panel(Context& context);
void view_panel(Context& context);
void measure_panel(Context& context);

class WorldPanel {
public:
    /// The density and the seed for new soups.
    [[nodiscard]] Soup soup() const { return soup_; }
    /// Shows a soup's own density, seed and shape. With any other start, they are again those that the user chose or,
    /// in a volume, those that suit the rule.
    void show_start(const RunSpec& run);
    command::NewSoup next_soup() { return {{soup_.density, ++soup_.seed}, shape_}; }
    void draw(Context& context);

private:
    void soup_rows(Context& context);

    Soup soup_;
    SoupShape shape_;
    double chosen_density_ = Soup().density;
};

/// The export settings, and the name of the file that Export and Record write.
class ExportPanel {
public:
    /// Without a `folder` that exists, videos go to the working folder.
    explicit ExportPanel(std::filesystem::path folder);

    void draw(Context& context);
    // If the file exists, these two only raise the question that draw_dialog() asks.
    void toggle_recording(Context& context);
    void start_export(Context& context) { start(context, true); }
    void draw_dialog(Context& context);

private:
    /// The kind that was chosen, if this platform can write it.
    [[nodiscard]] VideoKind kind() const;
    [[nodiscard]] std::filesystem::path chosen_path() const;
    void start(Context& context, bool exporting);
    void write_to(Context& context, const std::filesystem::path& path) const;

    std::filesystem::path folder_;
    /// Empty for a name made from the time.
    std::string name_;
    VideoKind kind_ = VideoKind::mp4;
    /// The file that would be replaced, while the user is being asked; and whether by an export or by a recording.
    std::optional<std::filesystem::path> existing_;
    bool exporting_ = false;
};

} // namespace betalife::ui
