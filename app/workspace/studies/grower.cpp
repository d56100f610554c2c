#include "app/workspace/studies/grower.hpp"

#include "app/render/text/text_cells.hpp"
#include "engine/rules/registry.hpp"

namespace betalife {
namespace {

/// `present` is the open scene, starting from its present cells.
GrowSubject subject_for(const action::StartGrowing& start, const Scene& present, Size canvas) {
    using From = action::StartGrowing::From;
    const RulePtr rule = rule_to_grow_under(present.run.rule);
    const GrowGoal goal = start.plan.goal;
    SceneSpec spec{.invert = start.invert && start.from == From::picture};
    GrowSubject subject;
    if (start.from == From::drawing) {
        subject = grow_subject(present, goal);
    } else if (start.from == From::picture) {
        spec.rule = "Life"; // and not the file's, which may be unknown
        subject = grow_subject(open_source(start.path), start.path, spec, canvas, goal);
    } else if (goal == GrowGoal::exact) {
        const Snapshot cells = TextStamp{checked_caption(start.words), start.font}.cells();
        subject = grow_subject(Document{.cells = cells, .frame = cells.size(), .name = start.words}, start.words, spec,
                               canvas, goal);
    } else {
        spec.edges = Edges::all(Edge::wrap);
        const Size frame = present.film.settings.encoding.format.size;
        subject = grow_subject(TextToGrow{checked_caption(start.words), start.font, frame}.picture(), start.words, spec,
                               canvas, goal);
    }
    subject.target.rule = subject.scene.run.rule = rule;

    const int polarity = subject.scene.presentation.look.polarity; // a photograph has its own
    subject.scene.presentation = {.look = present.presentation.look};
    Look& look = subject.scene.presentation.look;
    look.polarity = polarity;
    look.cell_shape = look.cell_shape == Look::round ? Look::round : Look::square;
    subject.scene.film = {.settings = {.encoding = present.film.settings.encoding}};
    return subject;
}

} // namespace

RulePtr rule_to_grow_under(const RulePtr& open) {
    const RulePtr discrete = is_melted(*open) ? with_beta(*open, infinity) : open;
    return grow_refusal(*discrete).empty() ? discrete : default_rule();
}

void Grower::handle(const action::StartGrowing& start) {
    Scene present = editor_.style().applied_to(editor_.mode().scene());
    if (start.from == action::StartGrowing::From::drawing && present.run.rule->is_3d())
        throw InputError("a drawing can be grown only from a flat world, and this is a volume");
    if (start.from == action::StartGrowing::From::drawing)
        present.run = editor_.mode().run().spec_from_here();
    mailbox_ = std::make_shared<Mailbox>(); // so that an earlier search cannot post into it
    tasks_.start(
        TaskKind::growing, [start, present, canvas = editor_.picture(), mailbox = mailbox_](TaskControl& control) {
            const GrowSubject subject = subject_for(start, present, canvas);
            const auto post = [&](const Growth& growth, bool final) {
                const std::scoped_lock lock(mailbox->mutex);
                mailbox->latest = std::make_shared<const Result>(Result{subject, start.plan.goal, growth, final});
            };
            post(grow(subject.target, start.plan, control, [&](const Growth& best) { post(best, false); }), true);
            return [] {};
        });
}

const Grower::Result& Grower::final_result() const {
    if (!result_ || !result_->final)
        throw InputError("nothing has been grown yet");
    return *result_;
}

Scene Grower::film() const {
    const Result& result = final_result();
    const Size frame = result.subject.scene.film.settings.encoding.format.size;
    return grown_film(grown_scene(result.subject, result.growth, {}, frame), result.growth);
}

void Grower::handle(action::OpenGrown open) {
    const Result& result = final_result();
    Scene scene = open.as_film ? film() : grown_scene(result.subject, result.growth, {}, editor_.picture());
    if (!open.as_film)
        scene.presentation.speed = std::clamp(result.growth.generations / 4.0, 2.0, 16.0);
    editor_.open(scene);
    editor_.mode().apply(command::SetRunning{true});
    playing_scene_ = open.as_film || result.growth.generations == 0 ? 0 : editor_.scene_id();
    pause_at_ = result.growth.generations;
}

void Grower::tick() {
    {
        const std::scoped_lock lock(mailbox_->mutex);
        result_ = mailbox_->latest && (mailbox_->latest->final || !tasks_.empty()) ? mailbox_->latest : last_final_;
    }
    if (result_ && result_->final)
        last_final_ = result_;
    if (playing_scene_ != editor_.scene_id() || editor_.film_mode() != nullptr) {
        playing_scene_ = 0;
    } else if (editor_.mode().status().running && editor_.mode().run().world().generation() >= pause_at_) {
        playing_scene_ = 0;
        editor_.handle(action::Seek{pause_at_});
        events_.tell(fmt::format("This is generation {}. Press Space to run on.", pause_at_));
    }
}

} // namespace betalife
