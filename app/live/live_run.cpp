#include "app/live/live_run.hpp"

#include "app/live/opening.hpp"
#include "app/live/torus_for_view.hpp"
#include "app/sim/gpu_simulation.hpp"
#include "engine/core/text.hpp"
#include "engine/io/registry.hpp"
#include "engine/scene/setup.hpp"

namespace betalife::live {

LiveRun::LiveRun(gl::Device& device, Scene scene, Engine engine)
    : player_(std::move(scene), make_simulation(engine, &device)), renderer_(device) {
    readout_.renderer = device.renderer();
    update_readout(0);
}

template <class Work>
bool LiveRun::reporting(Work work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        notices_.push_back({Notice::Kind::problem, error.what()});
    } catch (const std::bad_alloc&) {
        notices_.push_back({Notice::Kind::problem, "there is not enough memory for that"});
    }
    return false;
}

bool LiveRun::busy() const {
    return player_.running() || take_ || renderer_.settling() || picture_stale_ || !chores_.empty();
}

void LiveRun::perform(const Action& action) {
    reporting([&] { perform_now(action); });
}

void LiveRun::perform_now(const Action& action) {
    picture_stale_ = true;
    std::visit([this](const auto& alternative) { carry_out(alternative); }, action);
    readout_.running = player_.running();
}

void LiveRun::carry_out(const Command& command) {
    const RulePtr rule = rule_after(command, player_.scene());
    if (rule && !player_.world().space().edges.bounded() && !rule->why_bounded().empty()) {
        const Size picture = take_ ? take_->format().size : canvas_;
        const Space torus = torus_for_view(player_.world(), player_.scene().camera.visible(picture), rule->cells());
        player_.apply(command::Reshape{torus});
        notices_.push_back(
            {Notice::Kind::news, fmt::format("The world is now a {}: {}.", describe(torus), rule->why_bounded())});
    }
    player_.apply(command);
}

void LiveRun::open(std::string source, std::function<Document()> read) {
    chores_.start("Opening", [this, source = std::move(source), read = std::move(read), present = player_.scene(),
                              canvas = canvas_](JobControl&) {
        return [this, source, scene = scene_in_window(read(), source, present, canvas)] {
            blaming(source, [&] { perform_now(command::Load{scene}); });
            ++readout_.openings;
            if (std::error_code unknown; std::filesystem::is_regular_file(source, unknown))
                readout_.last_file = std::filesystem::absolute(source, unknown).lexically_normal().string();
        };
    });
}

void LiveRun::carry_out(const action::Open& request) {
    open(request.source, [source = request.source] { return open_document(source); });
}

void LiveRun::carry_out(const action::OpenText& request) {
    open("the clipboard",
         [text = request.text] { return blaming("the clipboard", [&] { return read_document(text); }); });
}

void LiveRun::carry_out(const action::Save& save) {
    const auto write = [this, path = save.path, state = player_.world().state()](JobControl&) {
        return [this, path, lost = save_state(state, path)] {
            readout_.last_file = path.string();
            notices_.push_back(
                {Notice::Kind::news, fmt::format("Saved {}{}{}", path.string(), lost.empty() ? "" : ". ", lost)});
        };
    };
    chores_.start("Saving", write, false);
}

void LiveRun::carry_out(const action::CancelChore& cancel) {
    chores_.cancel(cancel.name);
}

void LiveRun::finish() {
    finish_recording();
    while (const Chores::Finish rest = chores_.take_remaining())
        reporting(rest);
}

void LiveRun::carry_out(const action::StartRecording& start) {
    finish_recording();
    take_ = std::make_unique<Take>(start.path, start.format, player_.time());
    if (std::string warning = start.format.warning(); !warning.empty())
        notices_.push_back({Notice::Kind::news, std::move(warning)});
}

void LiveRun::carry_out(action::StopRecording) {
    if (take_)
        take_->stop();
}

void LiveRun::carry_out(action::SetChecking set) {
    stepper_.set_checking(set.checking);
}

void LiveRun::finish_recording() {
    const std::unique_ptr<Take> take = std::move(take_);
    if (take && reporting([&] { take->finish(); })) {
        readout_.last_video = std::filesystem::absolute(take->path()).lexically_normal().string();
        notices_.push_back(
            {Notice::Kind::news, fmt::format("Saved {:.1f} s of video as {}", take->length(), readout_.last_video)});
    }
}

void LiveRun::draw(Size size) {
    renderer_.draw(player_, size);
    drawn_revision_ = player_.world().revision();
    picture_stale_ = false;
}

void LiveRun::play(Seconds elapsed) {
    constexpr Seconds longest_step = 0.25; // after a stall or an idle spell, the scene does not leap
    stepper_.advance(player_, player_.time() + std::min(elapsed, longest_step), elapsed);
    player_.drop_backlog();
}

void LiveRun::film(Take& take, Seconds elapsed) {
    take.wait(elapsed);
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(12);
    while (take.wants_frame() && std::chrono::steady_clock::now() < deadline) {
        // A frame of many generations is spread over several ticks.
        if (!stepper_.advance(player_, take.next_time(), elapsed) && player_.scene().pace.speed != infinity)
            return;
        draw(take.format().size);
        take.add(picture().read_image());
    }
}

void LiveRun::tick(Seconds elapsed, Size canvas) {
    canvas_ = canvas;
    while (const Chores::Finish rest = chores_.take_finished())
        reporting(rest);
    const Generation before = player_.world().generation();
    if (take_ && take_->done())
        finish_recording();
    if (!reporting([&] { filming() ? film(*take_, elapsed) : play(elapsed); })) {
        player_.apply(command::SetRunning{false});
        if (take_ && take_->done())
            take_.reset(); // its failure is what was just reported
    }
    const bool changed = picture_stale_ || drawn_revision_ != player_.world().revision() || picture().size() != canvas;
    if (!filming() && (changed || renderer_.settling()))
        draw(canvas);
    span_.generations += player_.world().generation() - before;
    update_readout(elapsed);
}

void LiveRun::update_readout(Seconds elapsed) {
    const World& world = player_.world();
    readout_.running = player_.running();
    readout_.generation = world.generation();
    readout_.space = world.space();
    readout_.chores = chores_.progress();

    constexpr Seconds readable = 0.4; // figures that change faster cannot be read, and counting costs a pass
    span_.time += elapsed;
    ++span_.frames;
    const bool due = span_.time >= readable;
    if (due) {
        readout_.frames_per_second = span_.frames / span_.time;
        readout_.generations_per_second = static_cast<double>(span_.generations) / span_.time;
        span_ = {};
    }
    const bool slow = !player_.running() || player_.scene().pace.speed <= 10 || counted_revision_ == 0;
    if ((due || slow) && std::exchange(counted_revision_, world.revision()) != world.revision())
        readout_.census = world.census();

    readout_.recording.reset();
    if (take_)
        readout_.recording = {take_->path().string(), take_->format(), take_->length(), take_->stopped()};
    readout_.check.reset();
    if (BackgroundCheck* check = stepper_.check()) {
        const bool worked = reporting([&] {
            readout_.check = {check->tally().generations, check->tally().result,
                              world.space().bounds.size().area() > BackgroundCheck::max_cells};
        });
        if (!worked)
            stepper_.set_checking(false);
    }
}

} // namespace betalife::live
