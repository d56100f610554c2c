#include "app/web/report.hpp"

#include "engine/rules/registry.hpp"

#include <nlohmann/json.hpp>

namespace betalife {

std::string report_of(const ui::MainWindow& window) {
    using nlohmann::json;
    const auto sides = [](Rect area) {
        return json{{"x", area.x}, {"y", area.y}, {"width", area.width}, {"height", area.height}};
    };
    const ui::Context& context = window.context();
    const RunStatus& status = context.status;
    json report = {{"name", context.document_name()},
                   {"rule", describe(context.rule())},
                   {"running", status.running},
                   {"generation", static_cast<double>(status.generation)},
                   {"population", static_cast<double>(context.meters.summary().count())},
                   {"hashlife", status.engine == Engine::hashlife},
                   {"span", context.camera().span},
                   {"tasks", context.tasks.statuses().size()},
                   {"input_waiting", window.input_waiting()},
                   {"picture", sides(window.shown())},
                   {"messages", json::array()},
                   {"clipped", window.widgets().clipped}};
    if (status.check)
        report["check"] = {{"generations", static_cast<double>(status.check->generations)},
                           {"failed", status.check->result.mismatch.has_value()}};
    for (const auto& toast : context.toasts.all())
        report["messages"].push_back(
            {{"text", toast.notice.text}, {"problem", toast.notice.kind == Notice::Kind::problem}});
    for (const auto& [name, place] : window.widgets().places)
        report["controls"][name] = sides(place);
    return report.dump(-1, ' ', false, json::error_handler_t::replace);
}

} // namespace betalife
