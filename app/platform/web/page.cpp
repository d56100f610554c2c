#include "app/platform/web/page.hpp"

#include "engine/os/web/javascript.hpp"

#include <emscripten/html5_webgl.h>

namespace betalife {
namespace {

JsValue desktop() {
    return page_service("desktop");
}

/// Makes a context current for the canvas that this CSS selector finds, for as long as the result lives.
std::shared_ptr<void> make_context(const std::string& selector) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.depth = attributes.stencil = attributes.antialias = false;
    const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context(selector.c_str(), &attributes);
    if (context == 0)
        throw RunError(
            "betalife needs WebGL2, and this browser does not offer it. Turn on hardware acceleration in its "
            "settings, or try another browser.");
    // Where threads cannot take turns, this one is borrowing the main thread, which needs its own context back.
    std::shared_ptr<void> owner(nullptr, [context, before = emscripten_webgl_get_current_context()](void*) {
        emscripten_webgl_destroy_context(context);
        emscripten_webgl_make_context_current(before);
    });
    emscripten_webgl_make_context_current(context);
    if (!emscripten_webgl_enable_extension(context, "EXT_color_buffer_float"))
        throw RunError("betalife needs to draw into float textures (EXT_color_buffer_float), and this device's WebGL2 "
                       "cannot. Try another browser or device.");
    return owner;
}

/// A browser allows a page only a few contexts, and frees a dropped one late. So this gives its own up as it ends.
struct HiddenContext {
    struct Canvas : NonCopyable {
        ~Canvas() { desktop().call<void>("removeCanvas", selector); }
        std::string selector = desktop().call<std::string>("addCanvas");
    };

    Canvas canvas;
    std::shared_ptr<void> context = make_context(canvas.selector);
};

/// The names of the keys are those of a KeyboardEvent, in the order of input::Key.
input::Key key_named(std::string_view name) {
    constexpr auto names =
        std::to_array<std::string_view>({"", "Enter", "Escape", "Tab", "Backspace", "Delete", "ArrowLeft", "ArrowRight",
                                         "ArrowUp", "ArrowDown", "Home", "End", "PageUp", "PageDown", "F1", "F11"});
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? input::Key::letter : static_cast<input::Key>(found - names.begin());
}

/// See PageEvent in app/web/site/input.js.
input::Event event_from(const JsValue& event) {
    const auto number = [&](const char* name) { return event[name].as<double>(); };
    const auto text = [&] { return event["text"].as<std::string>(); };
    const auto pixel = [&] { return Vec2{number("x"), number("y")}; };
    const input::Modifiers modifiers{event["ctrl"].isTrue(), event["shift"].isTrue()};
    const auto kind = event["kind"].as<std::string>();
    if (kind == "key")
        return input::KeyPressed{key_named(text()), text().size() == 1 ? text().front() : '\0', modifiers};
    if (kind == "typed")
        return input::Typed{static_cast<char32_t>(number("number")), modifiers.shift};
    if (kind == "move")
        return input::PointerMoved{pixel()};
    if (kind == "press" || kind == "release")
        return input::ButtonChanged{static_cast<input::Button>(number("number")), kind == "press", modifiers};
    if (kind == "wheel")
        return input::WheelTurned{number("number")};
    if (kind == "pinch")
        return input::Pinched{number("number"), {}};
    if (kind == "touch")
        return input::Touched{event["number"].as<int>(), static_cast<input::Touched::Phase>(number("phase")), pixel()};
    if (kind == "drop")
        return input::FileDropped{text()};
    if (kind == "pick")
        return input::FilePicked{text()};
    if (kind == "link")
        return input::LinkFollowed{text()};
    if (kind == "failure")
        return input::Failed{text()};
    return input::Exposed{};
}

} // namespace

Page::Page() : context_(make_context("#canvas")) {}

Size Page::fit_canvas() {
    const auto canvas = desktop().call<JsValue>("fitCanvas");
    return {canvas["width"].as<int>(), canvas["height"].as<int>()};
}

float Page::scale() const {
    return JsValue::global("devicePixelRatio").as<float>();
}

std::vector<input::Event> Page::take_events() {
    std::vector<input::Event> events;
    for (const JsValue& event : desktop().call<JsValue>("takeEvents"))
        events.push_back(event_from(event));
    return events;
}

std::string Page::link() const {
    return desktop()["link"].as<std::string>();
}

bool Page::embedded() const {
    return desktop()["embedded"].as<bool>();
}

void Page::ask_before_leaving(bool ask) const {
    desktop().set("askBeforeLeaving", ask && !embedded());
}

// A paste by the keys brings its text along. For one from a menu the browser is asked, and it may ask the user.
std::string Page::clipboard() const {
    if (threads_take_turns() && !desktop()["justPasted"].as<bool>())
        wait_for(desktop().call<JsValue>("readClipboard"));
    return desktop().call<std::string>("takeClipboard");
}

void Page::set_clipboard(const std::string& text) {
    desktop().call<void>("setClipboard", text);
}

void Page::set_title(const std::string& title) {
    JsValue::global("document").set("title", title);
}

void Page::toggle_full_screen() {
    desktop().call<void>("toggleFullScreen");
}

void Page::set_typing(bool typing) {
    desktop().call<void>("setTyping", typing);
}

void Page::pick_file() {
    desktop().call<void>("pickFile");
}

std::string Page::site() const {
    return JsValue::global("location")["href"].as<std::string>();
}

ContextSource Page::background_context() {
    return [] { return std::make_shared<HiddenContext>(); };
}

} // namespace betalife
