#pragma once

#include <array>
#include <string_view>

// Font Awesome 4 glyphs, in UTF-8.
namespace betalife::ui::icon {

constexpr std::string_view play = "\uf04b";
constexpr std::string_view pause = "\uf04c";
constexpr std::string_view stop = "\uf04d";
constexpr std::string_view step = "\uf051";
constexpr std::string_view step_back = "\uf048";
constexpr std::string_view rewind = "\uf049";
constexpr std::string_view record = "\uf111";
constexpr std::string_view shuffle = "\uf074";
constexpr std::string_view pencil = "\uf040";
constexpr std::string_view brush = "\uf1fc";
constexpr std::string_view eraser = "\uf12d";
constexpr std::string_view hand = "\uf047";
constexpr std::string_view fit = "\uf065";
constexpr std::string_view zoom_in = "\uf00e";
constexpr std::string_view zoom_out = "\uf010";
constexpr std::string_view tick = "\uf00c";
constexpr std::string_view warning = "\uf071";
constexpr std::string_view close = "\uf00d";
constexpr std::string_view opened = "\uf107";
constexpr std::string_view closed = "\uf105";

constexpr std::string_view folder = "\uf07b";
constexpr std::string_view file = "\uf016";
constexpr std::string_view up = "\uf062";
constexpr std::string_view home = "\uf015";

constexpr std::string_view select = "\uf247";
constexpr std::string_view undo = "\uf0e2";
constexpr std::string_view redo = "\uf01e";
constexpr std::string_view rotate = "\uf021";
constexpr std::string_view flip_x = "\uf07e";
constexpr std::string_view flip_y = "\uf07d";
constexpr std::string_view cut = "\uf0c4";
constexpr std::string_view copy = "\uf0c5";
constexpr std::string_view bin = "\uf1f8";
constexpr std::string_view shrink = "\uf066";
constexpr std::string_view crop = "\uf125";
constexpr std::string_view stamp = "\uf067";

constexpr std::string_view film = "\uf008";
constexpr std::string_view panels = "\uf1de";

/// Only these are put into the font.
inline constexpr std::array all = {play,   pause, stop, step,    step_back, rewind, record,  shuffle, pencil, brush,
                                   eraser, hand,  fit,  zoom_in, zoom_out,  tick,   warning, close,   opened, closed,
                                   folder, file,  up,   home,    select,    undo,   redo,    rotate,  flip_x, flip_y,
                                   cut,    copy,  bin,  stamp,   film,      shrink, crop,    panels};

} // namespace betalife::ui::icon
