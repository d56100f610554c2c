#pragma once

#include "engine/base/non_copyable.hpp"

#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// engine/os holds every call to the operating system, so a port to another system changes only this folder. The build
// fails on a POSIX header anywhere else (.cmake/check_includes.cmake). This header is for files and folders;
// process.hpp is for signals, the terminal, memory use and the wall clock.
//
// Reading: read_bytes() returns a whole file, up to max_input_bytes. Parsers take bytes, and never open files.
//
// Writing: a file is never overwritten in place. The new contents go to a temporary file in the same folder, which is
// synced and then renamed over the old file, so a crash or a full disk leaves the old file intact. Use
// - write_file() for bytes that are already in memory,
// - AtomicFile to write piece by piece (it is an Output, as are StandardOutput and StringOutput),
// - Replacement when a library must open the file by name.
// Call require_writable() before long work, so that a bad path is refused at once.
//
// "Kept files" are the program's own settings and autosaves, under config_folder() and state_folder().
namespace betalife {

constexpr std::size_t max_input_bytes = std::size_t{512} << 20;

/// Reads a whole file, or standard input for "-". Throws InputError if the file is unreadable or too large; the caller
/// adds the file's name to the message.
std::string read_bytes(const std::filesystem::path& path);

/// Throws InputError, naming the file, if its folder is missing or permission is lacking. Changes nothing on the disk.
void require_writable(const std::filesystem::path& path);

/// The bytes that are free on the disk where this file would go; the largest number if that is unknown.
std::uintmax_t free_space(const std::filesystem::path& path);

/// Follows symbolic links, so that saving through a link replaces the linked file and not the link.
std::filesystem::path link_target(const std::filesystem::path& path);

/// The first of `path`, "name 2.ext", "name 3.ext" and so on that does not exist yet.
std::filesystem::path unused_name(const std::filesystem::path& path);

/// Creates an empty file, or returns false if the name is taken, in one atomic step. Other failures throw RunError.
bool create_new_file(const std::filesystem::path& path);

/// Creates NAME.part.EXT for `path`, or NAME.2.part.EXT and so on, to hold work that is not whole. An existing part
/// file is never reused: another run may still be writing that file, or may have crashed and left nothing else.
std::filesystem::path create_part_file(const std::filesystem::path& path, std::string_view extension);

/// The file that standard input was redirected from; empty if there is none.
std::filesystem::path standard_input_file();

/// True if both paths lead to one file, whether or not that exists yet.
bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);

/// Copies a file to NAME.backup.EXT, or to a numbered name if that is taken or among `reserved`, and returns the copy's
/// name.
std::filesystem::path make_backup(const std::filesystem::path& path, std::span<const std::string> reserved);

/// The absolute, normalised form of `path`; empty unless `path` is a regular file.
std::string full_name(const std::filesystem::path& path);

/// Expands a leading "~/" to the home folder, as a shell would.
std::filesystem::path with_home_expanded(std::string_view typed);

/// betalife's folder under $XDG_CONFIG_HOME or $XDG_STATE_HOME; empty if there is no home.
std::filesystem::path config_folder();
std::filesystem::path state_folder();
/// Likewise under $XDG_DATA_HOME, for what the user installs.
std::filesystem::path data_folder();
/// Where Golly keeps the user's files of a kind, "Rules" or "Patterns", and then where it may have installed its own.
/// They need not exist.
std::vector<std::filesystem::path> golly_folders(std::string_view kind);

/// Passes the contents of a settings or autosave file to `read`, if the file exists. If `read` throws InputError, the
/// file is renamed so that the next save does not destroy it, and the error gives the new name.
void read_kept_file(const std::filesystem::path& path, const std::function<void(std::string_view)>& read);
/// Creates or replaces a file atomically.
void write_file(const std::filesystem::path& path, std::string_view bytes);
/// Like write_file(), but creates missing folders. Does nothing if `path` is empty, as when there is no home folder.
void write_kept_file(const std::filesystem::path& path, std::string_view bytes);

/// A destination for bytes. Failures throw RunError.
class Output {
public:
    virtual ~Output() = default;
    virtual void write(std::string_view bytes) = 0;
};

class StringOutput final : public Output {
public:
    void write(std::string_view bytes) override { text += bytes; }

    std::string text;
};

class StandardOutput final : public Output {
public:
    void write(std::string_view bytes) override;
};

/// A temporary file name beside `destination`. commit() renames that file over the destination; without a commit, the
/// destructor removes the temporary file.
class Replacement : NonCopyable {
public:
    explicit Replacement(const std::filesystem::path& destination);
    ~Replacement();

    [[nodiscard]] const std::filesystem::path& path() const { return temporary_; }
    /// Makes commit() give the file a name from create_part_file(), and leave the destination alone. Returns that name.
    std::filesystem::path redirect_to_part();
    void commit();

private:
    std::filesystem::path destination_;
    std::filesystem::path temporary_;
};

/// Writes to a temporary file, which replaces the file at `path` only on commit().
class AtomicFile final : public Output {
public:
    explicit AtomicFile(const std::filesystem::path& path);
    void write(std::string_view bytes) override;
    /// Overwrites the first bytes, such as a header whose figures are known only at the end. Then only commit() may
    /// follow.
    void rewrite_start(std::string_view bytes);
    /// See Replacement::redirect_to_part.
    std::filesystem::path redirect_to_part() { return replacement_.redirect_to_part(); }
    void commit();

private:
    std::string name_;
    Replacement replacement_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

} // namespace betalife
