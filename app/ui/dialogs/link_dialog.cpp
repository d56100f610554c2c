#include "app/ui/dialogs/link_dialog.hpp"

#include "app/ui/shell/context.hpp"
#include "app/ui/widgets/widgets.hpp"
#include "engine/scene/file/link.hpp"

namespace betalife::ui {

void LinkDialog::copy(Context& context, bool embedded) {
    if (const std::string site = context.desktop.site(); !site.empty()) {
        context.emit(action::CopyLink{site, embedded});
        return;
    }
    shown_ = true;
    embedded_ = embedded;
    site_ = context.preferences.settings().site;
    refusal_.clear();
}

void LinkDialog::draw(Context& context) {
    const Dialog dialog("link", embedded_ ? "Copy embed code" : "Copy link", 520, shown_);
    if (!dialog)
        return;
    const std::string before = site_;
    refusal_.focus_field();
    bool confirmed = live_field({"Site address", "Where betalife's site is served"}, site_, remaining_width(),
                                "https://example.org/betalife/");
    if (site_ != before)
        refusal_.clear();
    refusal_.draw("The link opens this scene in a browser. Give the address of a site that runs betalife.");
    confirmed |= dialog.confirm_row({"Copy the link", "Put it on the clipboard", "Enter"}, "Copy", "Copy nothing");
    if (!confirmed)
        return;
    try {
        context.preferences.set_site(site_address(site_));
        context.emit(action::CopyLink{context.preferences.settings().site, embedded_});
        shown_ = false;
    } catch (const InputError& error) {
        refusal_.set(error);
    }
}

} // namespace betalife::ui
