#pragma once

#include <string_view>

// The File menu's commands that ask for a file.
namespace betalife::ui {

struct Context;

void ask_what_to_open(Context& context);
/// `extension` is the one that is offered first.
void ask_where_to_save(Context& context, std::string_view title, std::string_view extension);
/// Asks for a name unless the scene has a file that can hold it as it now is.
void save(Context& context);
void save_as(Context& context);
void save_mesh(Context& context);

} // namespace betalife::ui
