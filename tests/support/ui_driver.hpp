#pragma once

#include "app/platform/native/no_desktop.hpp"
#include "app/ui/shell/layout.hpp"
#include "app/ui/shell/main_window.hpp"
#include "engine/views/view_geometry.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/headless.hpp"

namespace betalife::test {

/// Works the real panels offscreen as a user would, finding each control by its name. Frames take a thirtieth of a
/// second.
class UiDriver {
public:
    explicit UiDriver(Scene scene, const ui::Startup& startup = {}, Size size = {1360, 800}, float scale = 1)
        : screen_(size, gl::rgba8), scale_(scale), window_(device_, desktop, std::move(scene), startup) {
        frames(3);
    }

    [[nodiscard]] ui::MainWindow& window() { return window_; }
    [[nodiscard]] const Workspace& workspace() const { return window_.workspace(); }
    [[nodiscard]] const RunStatus& status() const { return workspace().status(); }
    [[nodiscard]] const Scene& scene() const { return workspace().scene(); }
    [[nodiscard]] const WorldSet& worlds() const { return workspace().mode().run().worlds(); }
    [[nodiscard]] const World& world() const { return worlds().main(); }
    [[nodiscard]] const Studies& studies() const { return workspace().studies(); }
    [[nodiscard]] const Videos& videos() const { return workspace().videos(); }
    /// The length of the recording so far; 0 if there is none.
    [[nodiscard]] Seconds recorded() const {
        return videos().recording() != nullptr ? videos().recording()->length() : 0;
    }
    [[nodiscard]] BackgroundTasks::Status export_status() const {
        return workspace().tasks().status(TaskKind::exporting).value_or(BackgroundTasks::Status{});
    }
    [[nodiscard]] double value(std::string_view name) const {
        return get_parameter(scene(), parameter_named(*scene().run.rule, name));
    }
    [[nodiscard]] Image screenshot() const { return screen_.read_image(); }
    [[nodiscard]] bool shows(std::string_view name) const { return window_.widgets().places.contains(name); }

    [[nodiscard]] std::string messages() const {
        std::string all;
        for (const auto& toast : window_.context().toasts.all())
            all += toast.notice.text + '\n';
        return all;
    }

    [[nodiscard]] Rect place(std::string_view name) const {
        INFO("the control " << name);
        REQUIRE(shows(name));
        return window_.widgets().places.find(name)->second;
    }

    /// The window's pixel over the middle of a cell.
    [[nodiscard]] Point pixel_of(Point cell, double rise = 0) const {

        return window_.shown().corner() +
               cell_at(view_geometry(scene().presentation, world().topology(), window_.shown().size(), world().depth())
                           ->project(Place::of(cell) + Vec2{0.5, 0.5}, rise)
                           .value_or(Vec2{}));
    }

    void frames(int count) {
        for (int frame = 0; frame < count; ++frame)
            window_.frame({screen_.size(), scale_, screen_.framebuffer()}, 1.0 / 30);
    }

    /// Queues all of them at once, as they arrive during one slow frame.
    void send(const std::vector<input::Event>& events) {
        for (const input::Event& event : events)
            window_.queue(event);
        while (window_.input_waiting())
            frames(1);
        frames(2);
        while (std::ranges::any_of(workspace().tasks().statuses(), [](const auto& task) { return task.progress < 0; }))
            frames(1); // such as opening a file
    }

    void drag(Point from, Point to, input::Button button = input::Button::left) {
        send({input::PointerMoved{corner_of(from)}, input::ButtonChanged{button, true},
              input::PointerMoved{corner_of(to)}, input::ButtonChanged{button, false}});
    }

    /// Scrolls the side bar to it if need be.
    void click(std::string_view name, double along = 0.5) {
        const Rect side = ui::Layout(screen_.size(), scale_, true).side;
        for (int turn = 0; turn < 60 && window_.widgets().clipped.contains(name); ++turn)
            send({input::PointerMoved{corner_of({4, side.centre().y})},
                  input::WheelTurned{place(name).y < side.centre().y ? 1.0 : -1.0}});
        const Rect area = place(name);
        const Point at{area.x + static_cast<Coord>(along * static_cast<double>(area.width - 1)), area.centre().y};
        drag(at, at);
    }

    /// Chooses an item of the menu bar, by the names on the way to it.
    void menu(std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names)
            click(name);
    }

    /// Draws a row of cells with the present tool.
    void draw(Point from, Point to) { drag(pixel_of(from), pixel_of(to)); }

    void keys(std::string_view characters) {
        std::vector<input::Event> events;
        for (const char character : characters)
            events.emplace_back(input::Typed{static_cast<char32_t>(character)});
        send(events);
    }

    void key(input::Key key, input::Modifiers modifiers = {}) { send({input::KeyPressed{key, 0, modifiers}}); }
    void ctrl(char letter, bool shift = false) { send({input::KeyPressed{input::Key::letter, letter, {true, shift}}}); }

    void type_into(std::string_view name, std::string_view text) {
        click(name);
        keys(text);
        key(input::Key::enter);
    }

    /// Runs frames until it is true.
    void until(const std::function<bool()>& condition) {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
        while (!condition() && std::chrono::steady_clock::now() < deadline)
            frames(1);
        INFO(messages());
        REQUIRE(condition());
    }

    NoDesktop desktop;

private:
    gl::Device& device_ = device();
    gl::Texture screen_;
    float scale_;
    ui::MainWindow window_;
};

} // namespace betalife::test
