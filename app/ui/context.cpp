#include "app/ui/context.hpp"

namespace betalife::ui {

void Context::tell(live::Notice notice) {
    constexpr std::size_t most = 3;
    std::erase_if(state.toasts, [&](const UiState::Toast& toast) { return toast.notice.text == notice.text; });
    state.toasts.push_back({std::move(notice)});
    if (state.toasts.size() > most)
        state.toasts.erase(state.toasts.begin());
}

} // namespace betalife::ui
