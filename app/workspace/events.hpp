#pragma once

#include "engine/base/error.hpp"
#include "engine/cells/snapshot.hpp"

#include <utility>
#include <variant>
#include <vector>

namespace betalife {

/// Something to tell the user.
struct Notice {
    enum class Kind : std::uint8_t { news, problem };

    Kind kind = Kind::news;
    std::string text;
    /// If not empty, the notice makes any earlier one on this topic out of date.
    std::string_view topic;
};

/// Runs `work`. If that fails, calls tell(Notice) with the error and returns false.
template <class Work, class Tell>
bool report_errors(const Work& work, const Tell& tell) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        tell({Notice::Kind::problem, error.window_text()});
    } catch (const std::bad_alloc&) {
        tell({Notice::Kind::problem, "there is not enough memory for that"});
    }
    return false;
}

// What the Workspace tells the interface has happened.
namespace event {
struct SceneOpened {};
struct CollectionOpened {};
/// A file was opened or saved that can be opened again.
struct FileUsed {
    std::string path;
};
struct Copied {
    /// Cells as RLE, or a link.
    std::string text;
    /// The same cells, if RLE cannot hold them exactly.
    std::optional<Snapshot> exact;
};
/// The cells that were selected are now here, or these are the ones to look at.
struct Selected {
    Rect area;
    bool bring_into_view = false;
};

} // namespace event

using Event =
    std::variant<Notice, event::SceneOpened, event::CollectionOpened, event::FileUsed, event::Copied, event::Selected>;

class EventQueue {
public:
    void post(Event event) { events_.push_back(std::move(event)); }
    void tell(std::string text, std::string_view topic = "") {
        post(Notice{Notice::Kind::news, std::move(text), topic});
    }
    std::vector<Event> take() { return std::exchange(events_, {}); }

    bool report_errors(const auto& work) {
        return betalife::report_errors(work, [this](const Notice& notice) { post(notice); });
    }

private:
    std::vector<Event> events_;
};

} // namespace betalife
