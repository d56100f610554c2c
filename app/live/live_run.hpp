#pragma once

#include "app/live/actions.hpp"
#include "app/live/chores.hpp"
#include "app/live/stepper.hpp"
#include "app/live/take.hpp"
#include "app/render/renderer.hpp"
#include "engine/io/document.hpp"

namespace betalife::live {

/// A scene played in step with the wall clock, and its picture. Whatever goes wrong becomes a notice.
class LiveRun {
public:
    LiveRun(gl::Device& device, Scene scene, Engine engine);

    [[nodiscard]] const Player& player() const { return player_; }
    [[nodiscard]] const Readout& readout() const { return readout_; }
    [[nodiscard]] const gl::Texture& picture() const { return renderer_.picture(); }
    /// It will change without being asked to.
    [[nodiscard]] bool busy() const;
    std::vector<Notice> take_notices() { return std::exchange(notices_, {}); }

    void perform(const Action& action);
    /// Moves on by `elapsed` of wall time, and brings the picture up to date. While recording, that has the video's
    /// size.
    void tick(Seconds elapsed, Size canvas);
    /// Waits for a recording and for saves.
    void finish();

private:
    template <class Work>
    bool reporting(Work work);
    [[nodiscard]] bool filming() const { return take_ && !take_->stopped(); }
    void perform_now(const Action& action);
    void finish_recording();
    void open(std::string source, std::function<Document()> read);
    void play(Seconds elapsed);
    void film(Take& take, Seconds elapsed);
    void draw(Size size);
    void update_readout(Seconds elapsed);

    void carry_out(const Command& command);
    void carry_out(const action::Open& request);
    void carry_out(const action::OpenText& request);
    void carry_out(const action::Save& save);
    void carry_out(const action::CancelChore& cancel);
    void carry_out(const action::StartRecording& start);
    void carry_out(action::StopRecording);
    void carry_out(action::SetChecking set);

    Player player_;
    Renderer renderer_;
    Stepper stepper_;
    std::unique_ptr<Take> take_;
    Readout readout_;
    std::vector<Notice> notices_;
    Size canvas_{16, 9};
    bool picture_stale_ = true;
    std::uint64_t drawn_revision_ = 0;
    std::uint64_t counted_revision_ = 0;

    /// What has happened since the rates were last worked out.
    struct Span {
        Seconds time = 0;
        int frames = 0;
        Generation generations = 0;
    } span_;
    Chores chores_;
};

} // namespace betalife::live
