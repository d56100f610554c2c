#include "app/workspace/files/files.hpp"

#include "app/render/sheets/contact_sheet.hpp"
#include "app/render/sheets/phase_diagram.hpp"
#include "engine/analysis/census/census_report.hpp"
#include "engine/formats/images/picture.hpp"
#include "engine/formats/losses.hpp"
#include "engine/formats/registry.hpp"
#include "engine/formats/rule_search.hpp"
#include "engine/rules/registry.hpp"
#include "engine/run/sculpture.hpp"
#include "engine/scene/file/link.hpp"
#include "engine/scene/framing.hpp"

#include "engine/analysis/sweep/reports.hpp"
#include <fmt/ranges.h>

namespace betalife {
namespace {

/// For a file whose contents lose nothing.
std::function<std::string()> writing(const std::filesystem::path& path, std::function<std::string()> contents) {
    return [path, contents = std::move(contents)] {
        write_file(path, contents());
        return std::string();
    };
}

std::function<std::string()> saving_cells(const std::filesystem::path& path, const WorldState& state,
                                          const Notes& notes) {
    return [path, state, notes] {
        const Format& format = format_to_write(path);
        const std::string lost = losses_of(state, notes, format).sentence;
        std::vector<std::string> remarks = {save_state(state, path, notes),
                                            lost.empty() ? "" : lost + "; Save the scene keeps everything",
                                            golly_warning(state, format)};
        std::erase(remarks, "");
        return fmt::to_string(fmt::join(remarks, ". "));
    };
}

/// Null unless the source is just a rule file, or an archive of one.
const Document* rule_file_in(const Source& source) {
    const auto* document = std::get_if<Document>(&source);
    if (document != nullptr && document->entries.size() == 1)
        document = &document->entries.front();
    return document != nullptr && document->role == Document::Role::rule ? document : nullptr;
}

/// False too if it cannot be read; opening it will say why.
bool is_rule_file(const std::function<Source()>& read) {
    try {
        return rule_file_in(read()) != nullptr;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

bool replaces_scene(const Action& action, bool editing_film) {
    const auto is = [&]<class... Kinds>(const Kinds&...) { return (std::holds_alternative<Kinds>(action) || ...); };
    const auto* command = std::get_if<Command>(&action);
    // Only what looks like a rule file is read here, since a pattern can take long to read.
    if (const auto* open = std::get_if<action::Open>(&action))
        return !(lowercase(open->path).ends_with(".rule") && is_rule_file([&] { return open_source(open->path); }));
    if (const auto* open = std::get_if<action::OpenText>(&action))
        return !(open->text.find("@RULE") != std::string::npos &&
                 is_rule_file([&] { return source_from(open->text, open->name); }));
    return is(action::NewWorld{}, action::NewSoupUnder{}, action::Recover{}, action::OpenBuiltin{}, action::OpenEntry{},
              action::OpenTake{}, action::OpenInPlaceLesson{}, action::OpenGrown{}, action::OpenSoup{}) ||
           (command != nullptr && is_any<command::NewSoup>(*command) && !editing_film);
}

bool keeps_work(const std::filesystem::path& path, const Scene& scene, const SaveStatus& status) {
    if (path.empty() || names_scene_file(path))
        return !path.empty();
    const Format& format = format_to_write(path);
    const BetaMapPtr map = scene.run.rule->beta_map();
    return !scene.film.scripted() && !scene.run.plane && (!map || map->gradient()) &&
           format.keeps(scene.run.rule->cells()) && format.suits(scene.run.rule->is_3d()) &&
           (!status.notes_edited || format.metadata >= Metadata::notes);
}

void Files::adopt_file(const std::string& source) {
    const Origin origin = editor_.mode().scene().run.origin;
    const std::filesystem::path file = full_name(source);
    const std::string extension = lowercase(file.extension().string());
    const bool writable =
        std::ranges::count(writable_extensions(editor_.mode().scene().run.rule->is_3d()), extension) > 0;
    if (origin.rewritable &&
        (origin.kind == Origin::Kind::scene ? names_scene_file(file)
                                            : writable && format_for_extension(extension).name == origin.format))
        editor_.save_status().file = file;
}

void Files::offer(std::shared_ptr<const Document> collection) {
    if (!collection)
        return;
    collection_ = std::move(collection);
    events_.post(event::CollectionOpened{});
}

// As in Golly, opening a rule file keeps the cells.
void Files::switch_to(const RulePtr& rule) {
    const Scene before = editor_.mode().scene();
    if (before.run.rule->is_3d())
        throw InputError("{} is a rule for flat worlds; choose File > New empty world first", rule->notation());
    editor_.handle(Command(command::SetRule{rule}));
    if (const int shape = cell_shape_after(before.presentation.look, *before.run.rule, *rule);
        shape != before.presentation.look.cell_shape)
        editor_.handle(
            Command(command::SetParameter{parameter_named(*rule, "cell_shape"), static_cast<double>(shape)}));
    editor_.mode().end_undo_step();
    events_.tell(fmt::format("The rule is now {}. Press N for a soup.", rule->notation()));
    if (const std::string& warning = rule->state_styles()->warning; !warning.empty())
        events_.tell(warning);
}

void Files::start_opening(std::string name, std::function<Source()> read, std::function<void()> opened) {
    tasks_.start(
        TaskKind::opening,
        [this, name = std::move(name), read = std::move(read), opened = std::move(opened),
         present = editor_.style().applied_to(editor_.mode().scene()),
         picture = editor_.picture()](TaskControl&) -> std::function<void()> {
            Source source = read();
            if (const Document* rule_file = rule_file_in(source)) {
                RulePlaces places = rule_file->rule_places;
                places.folder = std::filesystem::path(full_name(name)).parent_path();
                return [this, rule = with_error_context(name, [&] { return find_rule(rule_file->rule, places); })] {
                    switch_to(rule);
                };
            }
            const std::shared_ptr<const Document> collection = collection_of(source, name);
            if (collection) // its first entry that can be run is opened, so that one that cannot does not hide the
                            // others
                source = Document(*std::ranges::min_element(collection->entries, {},
                                                            [](const Document& one) { return !one.refusal.empty(); }));
            return
                [this, name, opened, collection, scene = scene_in_window(std::move(source), name, present, picture)] {
                    offer(collection);
                    with_error_context(name, [&] { editor_.open(scene); });
                    studies_.clear_samples();
                    for (const std::string& warning : scene.run.origin.warnings)
                        events_.tell(fmt::format("{}: {}", name, warning));
                    opened();
                };
        });
}

void Files::start_saving(const std::filesystem::path& path, std::function<std::string()> write,
                         std::function<void()> saved) {
    tasks_.start(TaskKind::saving, [this, path, write = std::move(write), saved = std::move(saved)](TaskControl&) {
        return [this, path, saved, remark = write()] {
            saved();
            events_.tell(fmt::format("Saved {}{}{}", path.string(), remark.empty() ? "" : ". ", remark));
        };
    });
}

std::function<void()> Files::when_scene_saved(const std::filesystem::path& path) {
    return [this, path, id = editor_.scene_id(), edits = editor_.save_status().edits,
            whole = keeps_work(path, editor_.mode().scene(), editor_.save_status())] {
        events_.post(event::FileUsed{path.string()});
        if (whole)
            editor_.note_saved(id, edits, path);
    };
}

void Files::handle(const action::Open& open) {
    start_opening(
        open.path, [path = open.path] { return open_source(path, StillAs::scene); },
        [this, file = full_name(open.path)] {
            adopt_file(file);
            if (!file.empty())
                events_.post(event::FileUsed{file});
        });
}

void Files::handle(const action::ChooseBetaMap& choose) {
    tasks_.start(TaskKind::opening, [this, name = choose.name](TaskControl&) {
        return [this, source = BetaMapSource::named(name)] { editor_.set_beta_map(source); };
    });
}

void Files::handle(const action::Recover& recover) {
    start_opening(
        recover.path.filename().string(), [path = recover.path] { return open_source(path); },
        [this, recover] {
            if (recover.unsaved)
                editor_.note_recovered(recover.path);
        });
}

void Files::handle(const action::OpenBuiltin& open) {
    start_opening(open.key, [key = open.key] { return open_builtin(key); });
}

void Files::handle(action::OpenEntry open) {
    if (collection_)
        start_opening(collection_->name,
                      [collection = collection_, open] { return collection->entries.at(open.index); });
}

void Files::handle(const action::OpenText& open) {
    start_opening(open.name, [open] {
        Source source = source_from(open.text, open.name);
        if (auto* scene = std::get_if<SceneText>(&source))
            scene->self_contained = !open.trusted;
        return source;
    });
}

void Files::handle(const action::Save& save) {
    const Run& run = editor_.mode().run();
    start_saving(save.path, saving_cells(save.path, run.world().state(), run.spec().notes()),
                 when_scene_saved(save.path));
}

void Files::handle(const action::SaveMesh& save) {
    const Frame frame = editor_.mode().frame();
    MeshSubject subject;
    if (frame.run.world().depth() > 0) {
        subject = mesh_of_volume(frame.run.world(), frame.presentation);
    } else {
        Sculpture sculpture;
        const Generation earlier =
            std::min<Generation>(frame.presentation.view.layers() - 1, frame.log.empty() ? 0 : frame.log.replayable());
        if (earlier == 0)
            throw InputError("a flat world's mesh is a stack of its latest generations, so run it for some first");
        if (!frame.log.replays_quickly(frame.run, earlier))
            throw InputError(
                "this pattern is too large, or has leapt too far, for its latest generations to be stacked");
        frame.log.replay_copy(frame.run, earlier, [&](const Run& past) { sculpture.add(past.world()); });
        sculpture.add(frame.run.world());
        subject = sculpture.mesh(frame.presentation);
    }
    start_saving(save.path, [subject, path = save.path] {
        AtomicFile file(path);
        write_mesh(subject, path, file);
        file.commit();
        return std::string();
    });
}

void Files::handle(const action::SaveGrown& save) {
    const Scene film = grower_.film();
    start_saving(save.path,
                 names_scene_file(save.path) ? writing(save.path, [film] { return scene_text(film); })
                                             : saving_cells(save.path, start_state(film.run), film.run.notes()),
                 [this, save] { events_.post(event::FileUsed{save.path.string()}); });
}

void Files::handle(const action::SaveScene& save) {
    Scene scene = editor_.scene_to_save();
    scene.paused = editor_.film_mode() == nullptr && !editor_.mode().status().running;
    start_saving(save.path, writing(save.path, [scene] { return scene_text(scene); }), when_scene_saved(save.path));
}

void Files::handle(const action::SaveStats& save) {
    const auto csv = [samples = studies_.samples()] {
        std::string text(stats_csv_header);
        for (const StepStats& stats : samples)
            text += csv_row(stats);
        return text;
    };
    start_saving(save.path, writing(save.path, csv));
}

void Files::handle(const action::SaveSweep& save) {
    if (!studies_.sweep())
        throw InputError("there is no sweep of this pattern to save");
    const bool picture = lowercase(save.path.extension().string()) == ".png";
    const auto contents = [picture, sweep = studies_.sweep(), look = editor_.mode().frame().presentation.look] {
        return picture ? encode_png(contact_sheet(*sweep, look.palette())) : csv_of(*sweep);
    };
    start_saving(save.path, writing(save.path, contents));
}

void Files::handle(const action::SaveMap& save) {
    if (explorer_.map() == nullptr)
        throw InputError("there is no map to save");
    const auto contents = [save, map = explorer_.map()->found, look = editor_.mode().frame().presentation.look] {
        const std::string extension = lowercase(save.path.extension().string());
        if (extension == ".png")
            return encode_png(save.atlas ? atlas(map, look.palette()) : phase_diagram(map));
        return extension == ".json" ? json_of(map) : csv_of(map);
    };
    start_saving(save.path, writing(save.path, contents));
}

void Files::handle(const action::OpenSoup& open) {
    const Document soup = census_.soup(open.soup);
    start_opening(
        soup.name, [soup] { return Source(soup); },
        [this, open] {
            if (open.apgcode)
                census_.find_in_open_world(*open.apgcode);
        });
}

void Files::handle(const action::SaveCensus& save) {
    if (!census_.result(save.of_soups))
        throw InputError("there is no census to save");
    const bool table = lowercase(save.path.extension().string()) == ".csv";
    start_saving(save.path, writing(save.path, [table, result = census_.result(save.of_soups)] {
                     return table ? census_csv(result->census) : census_json(result->census);
                 }));
}

// The values of a melted world hardly ever fit into a link, but its start is often just a seed.
void Files::handle(const action::CopyLink& copy) {
    const Mode& mode = editor_.mode();
    const auto link_of = [&](Scene scene) {
        scene.paused = editor_.film_mode() == nullptr && !mode.status().running;
        return link_to(scene, copy.site);
    };
    const std::size_t worth_trying = std::size_t{mode.run().world().rule()->cells().continuous() ? 2U : 16U} << 20;
    const std::optional<std::string> whole =
        mode.run().worlds().bytes() <= worth_trying || editor_.film_mode() != nullptr ? link_of(editor_.scene_to_save())
                                                                                      : std::nullopt;
    Scene from_start = mode.scene();
    from_start.run = from_the_beginning(from_start.run);
    // An edited start is the present world, which the scene does not hold yet.
    const std::optional<std::string> link = whole || mode.run().start_edited() ? whole : link_of(from_start);
    if (!link)
        throw too_large_for_link();
    events_.post(event::Copied{copy.embedded ? embed_code(*link) : *link});
    events_.tell(fmt::format("Copied {}.{}", copy.embedded ? "the embed code" : "a link to this scene",
                             whole ? "" : " The present cells would not fit, so it begins where Reset does."));
}

void Files::handle(action::Copy copy) {
    const World& world = editor_.mode().run().world();
    const Snapshot cells = editor_.cells_in(copy.area);
    const Format& format = cells.is_tree() ? compact_format(cells) : format_for_extension(".rle");
    StringOutput rle;
    const bool exact = write_state({{{}, Edges::all(Edge::infinite)}, world.rule(), 0, cells}, format, rle).empty();
    // The first line of RLE gives the position, which Golly and the forums do not expect in a copied pattern.
    events_.post(event::Copied{rle.text.starts_with('#') ? rle.text.substr(rle.text.find('\n') + 1) : rle.text,
                               exact ? std::nullopt : std::optional(cells)});
}

} // namespace betalife
