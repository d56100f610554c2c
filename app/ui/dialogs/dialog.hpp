#pragma once

#include "engine/base/error.hpp"
#include "engine/base/non_copyable.hpp"

#include <filesystem>
#include <optional>
#include <string_view>

namespace betalife::ui {

struct Label;

/// A modal box in the middle of the window, shown while `wanted` is true. Draw its contents while this object lives,
/// and only if it converts to true. Escape sets `wanted` to false.
class Dialog : NonCopyable {
public:
    Dialog(const char* name, std::string_view title, float width, bool& wanted);
    ~Dialog();

    explicit operator bool() const { return open_; }

    /// The last row: a button that confirms, and Cancel, which closes the dialog. True if the first is clicked.
    [[nodiscard]] bool confirm_row(const Label& confirm, std::string_view caption, std::string_view cancel_help) const;

private:
    bool& wanted_;
    bool open_;
};

/// Why a dialog refused the last answer in its text field.
class Refusal {
public:
    void set(const InputError& error);
    void clear() { words_.clear(); }
    /// Call it just before the field. That gets the keyboard when the dialog opens, and again after each refusal.
    void focus_field();
    /// Shows the reason, or else `advice`.
    void draw(std::string_view advice) const;

private:
    std::string words_;
    bool fresh_ = false;
};

struct Context;

class KeysDialog {
public:
    [[nodiscard]] bool shown() const { return shown_; }
    void toggle() { shown_ = !shown_; }
    void draw(const Context& context);

private:
    bool shown_ = false;
};

/// While `existing` holds a path, asks whether to replace that file. The answer clears it. Returns the path to write
/// to, if the user has just chosen one.
std::optional<std::filesystem::path> ask_before_replacing(std::optional<std::filesystem::path>& existing,
                                                          const char* name = "replace");

} // namespace betalife::ui
