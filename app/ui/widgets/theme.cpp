#include "app/ui/widgets/theme.hpp"

#include "app/ui/widgets/icons.hpp"
#include "app/ui/widgets/imgui_bridge.hpp"

#include <cmath>

namespace betalife::ui {
namespace {

constexpr float body_size = 16;

void add_font(std::string_view file, float size, const ImWchar* ranges, bool merged) {
    const std::string_view bytes = embedded_bytes(embedded_fonts(), file);
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = merged;
    config.OversampleH = 2;
    // ImGui only reads the data.
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                                               std::round(size), &config, ranges);
}

void bake_fonts(float scale) {
    // Latin, Greek, Cyrillic, punctuation, arrows, and the signs that the panels use.
    static constexpr auto letters = std::to_array<ImWchar>(
        {0x20, 0x17F, 0x391, 0x3C9, 0x400, 0x45F, 0x2010, 0x2026, 0x2190, 0x2193, 0x2212, 0x2212, 0x221E, 0x221E, 0});
    static const ImVector<ImWchar> icons = [] {
        ImFontGlyphRangesBuilder builder;
        for (const std::string_view glyph : icon::all)
            builder.AddText(glyph.data(), glyph.data() + glyph.size()); // NOLINT(*-stringview-data-usage)
        ImVector<ImWchar> ranges;
        builder.BuildRanges(&ranges);
        return ranges;
    }();
    ImGui::GetIO().Fonts->Clear();
    for (const auto& [file, size] :
         {std::pair{"Inter-Regular.otf", body_size}, {"Inter-SemiBold.otf", body_size}, {"Inter-Regular.otf", 14.0F}}) {
        add_font(file, size * scale, letters.data(), false);
        add_font("fontawesome-webfont.ttf", (size - 2) * scale, icons.Data, true);
    }
}

void set_colours(ImGuiStyle& style) {
    const auto set = [&](ImU32 colour, std::initializer_list<ImGuiCol> uses) {
        for (const ImGuiCol use : uses)
            style.Colors[use] = ImGui::ColorConvertU32ToFloat4(colour);
    };
    set(tint::panel, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg});
    set(tint::raised, {ImGuiCol_PopupBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    set(tint::control, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_ScrollbarGrab});
    set(tint::hovered, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive,
                        ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrabHovered,
                        ImGuiCol_ScrollbarGrabActive, ImGuiCol_Border});
    set(tint::rule, {ImGuiCol_Separator});
    set(tint::text, {ImGuiCol_Text});
    set(tint::quiet, {ImGuiCol_TextDisabled});
    set(tint::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_PlotHistogram});
    set(tint::faded(tint::accent, 0.35F), {ImGuiCol_TextSelectedBg});
    set(tint::faded(tint::well, 0.6F), {ImGuiCol_ModalWindowDimBg});
    set(0, {ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg});
}

} // namespace

void apply_theme(float scale) {
    ImGuiStyle style;
    style.WindowPadding = {14, 10};
    style.FramePadding = {8, 5};
    style.ItemSpacing = {8, 6};
    style.ItemInnerSpacing = {8, 4};
    style.ScrollbarSize = 10;
    style.WindowBorderSize = 0;
    style.FrameRounding = 5;
    style.PopupRounding = 7;
    style.ChildRounding = 5;
    style.DisabledAlpha = 0.4F;
    style.WindowMinSize = {8, 8};
    style.ScaleAllSizes(scale);
    set_colours(style);
    ImGui::GetStyle() = style;
    bake_fonts(scale);
}

float px(float units) {
    return std::round(units * size_of(font(Face::regular)) / body_size);
}

ImFont* font(Face face) {
    return ImGui::GetIO().Fonts->Fonts[static_cast<int>(face)];
}

UsingFace::UsingFace(Face face) {
    push_font(font(face));
}

} // namespace betalife::ui
