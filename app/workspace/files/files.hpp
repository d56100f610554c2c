#pragma once

#include "app/workspace/studies/census_taker.hpp"
#include "app/workspace/studies/explorer.hpp"
#include "app/workspace/studies/grower.hpp"
#include "app/workspace/studies/studies.hpp"
#include "engine/scene/file/library.hpp"

namespace betalife {

/// True if the action puts another scene in the place of the open one. Opening just a rule file does not. Under a film
/// on the timeline, a new soup changes only the start.
bool replaces_scene(const Action& action, bool editing_film);

/// Opens and saves files in the background, and copies cells for the clipboard.
class Files {
public:
    Files(Editor& editor, Studies& studies, const Explorer& explorer, const Grower& grower, CensusTaker& census,
          BackgroundTasks& tasks, EventQueue& events)
        : editor_(editor), studies_(studies), explorer_(explorer), grower_(grower), census_(census), tasks_(tasks),
          events_(events) {}

    /// The last file that held several entries, such as Lenia's animals; or null.
    [[nodiscard]] const std::shared_ptr<const Document>& collection() const { return collection_; }
    /// Makes `source` the file that Save writes to, if that would destroy nothing but the open scene's earlier state.
    void adopt_file(const std::string& source);
    void switch_to(const RulePtr& rule);
    /// Does nothing with null.
    void offer(std::shared_ptr<const Document> collection);

    void handle(const action::Open& open);
    void handle(const action::Recover& recover);
    void handle(const action::OpenBuiltin& open);
    void handle(action::OpenEntry open);
    void handle(const action::OpenText& open);
    void handle(const action::ChooseBetaMap& choose);
    void handle(const action::Save& save);
    void handle(const action::SaveScene& save);
    void handle(const action::SaveStats& save);
    void handle(const action::SaveSweep& save);
    void handle(const action::SaveMap& save);
    void handle(const action::SaveMesh& save);
    void handle(const action::SaveGrown& save);
    void handle(const action::OpenSoup& open);
    void handle(const action::SaveCensus& save);
    void handle(action::Copy copy);
    void handle(const action::CopyLink& copy);

private:
    /// `opened` is called once the scene is open.
    void start_opening(std::string name, std::function<Source()> read, std::function<void()> opened = [] {});
    /// write() returns a remark on what the format could not keep, or nothing. `saved` is called once the file is
    /// written.
    void start_saving(
        const std::filesystem::path& path, std::function<std::string()> write, std::function<void()> saved = [] {});
    /// What to do once the open scene, as it is now, has been saved to `path`.
    std::function<void()> when_scene_saved(const std::filesystem::path& path);

    Editor& editor_;
    Studies& studies_;
    const Explorer& explorer_;
    const Grower& grower_;
    CensusTaker& census_;
    BackgroundTasks& tasks_;
    EventQueue& events_;
    std::shared_ptr<const Document> collection_;
};

/// True if a file of this name would hold the scene's cells exactly, its keyframes and captions, any painted β, and any
/// notes that the user has edited.
bool keeps_work(const std::filesystem::path& path, const Scene& scene, const SaveStatus& status);

/// The scene for a source that is opened in the window. Unless the source is a scene itself, the look and the speed
/// stay as they are in `present`. So does a continuous rule, if the source has shades of grey for it.
Scene scene_in_window(Source source, std::string_view name, const Scene& present, Size canvas);

} // namespace betalife
