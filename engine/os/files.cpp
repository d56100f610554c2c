#include "engine/os/files.hpp"

#include "engine/base/error.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <fcntl.h>
#include <sstream>
#include <unistd.h>

namespace betalife {
namespace fs = std::filesystem;
namespace {

std::string last_system_error() {
    return std::generic_category().message(errno);
}

RunError write_failure(std::string_view name) {
    return RunError("{}: cannot write: {}", name, last_system_error());
}

fs::path xdg_folder(const char* variable, std::string_view usual) {
    const char* given = std::getenv(variable);
    const fs::path base = given != nullptr && given[0] == '/' ? fs::path(given) : with_home_expanded(usual);
    return base.is_absolute() ? base / "betalife" : "";
}

InputError too_large() {
    return InputError("it is larger than the limit of {} MiB", max_input_bytes >> 20);
}

} // namespace

std::string read_bytes(const fs::path& path) {
    const bool piped = path == "-";
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> owned(piped ? nullptr : std::fopen(path.c_str(), "rb"),
                                                                std::fclose);
    std::FILE* file = piped ? stdin : owned.get();
    if (file == nullptr)
        throw InputError("cannot open: {}", last_system_error());

    std::string bytes;
    std::error_code unsized;
    if (const auto size = fs::file_size(path, unsized); !piped && !unsized) {
        if (size > max_input_bytes)
            throw too_large();
        bytes.reserve(size);
    }
    std::array<char, 1 << 16> chunk{};
    while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file)) {
        if (bytes.size() + count > max_input_bytes)
            throw too_large();
        bytes.append(chunk.data(), count);
    }
    if (std::ferror(file) != 0)
        throw InputError("cannot read: {}", last_system_error());
    return bytes;
}

fs::path link_target(const fs::path& path) {
    std::error_code unresolved;
    const fs::path target = fs::is_symlink(path, unresolved) ? fs::canonical(path, unresolved) : path;
    return target.empty() ? path : target;
}

bool create_new_file(const fs::path& path) {
    std::FILE* created = std::fopen(path.c_str(), "wbx");
    if (created == nullptr && errno != EEXIST)
        throw RunError("{}: cannot create: {}", path.string(), last_system_error());
    return created != nullptr && std::fclose(created) == 0;
}

fs::path create_part_file(const fs::path& path, std::string_view extension) {
    for (int attempt = 1;; ++attempt) {
        fs::path part = path;
        part.replace_extension(fmt::format("{}.part{}", attempt == 1 ? "" : fmt::format(".{}", attempt), extension));
        if (create_new_file(part))
            return part;
    }
}

fs::path standard_input_file() {
    std::error_code not_a_file;
    return fs::canonical("/dev/stdin", not_a_file);
}

bool same_file(const fs::path& a, const fs::path& b) {
    std::error_code unknown;
    const auto resolved = [&](const fs::path& path) {
        return fs::weakly_canonical(fs::absolute(path, unknown), unknown);
    };
    return fs::equivalent(a, b, unknown) || (!resolved(a).empty() && resolved(a) == resolved(b));
}

fs::path make_backup(const fs::path& path, std::span<const std::string> reserved) {
    fs::path backup = path;
    do {
        backup = unused_name(backup.replace_extension(".backup" + path.extension().string()));
    } while (std::ranges::any_of(reserved, [&](const std::string& name) { return same_file(name, backup); }));
    Replacement copy(backup);
    if (std::error_code error; !fs::copy_file(path, copy.path(), error))
        throw RunError("{}: cannot write: {}", backup.string(), error.message());
    copy.commit();
    return backup;
}

fs::path unused_name(const fs::path& path) {
    fs::path name = path;
    std::error_code unknown;
    for (int number = 2; fs::exists(name, unknown); ++number)
        name.replace_filename(fmt::format("{} {}{}", path.stem().string(), number, path.extension().string()));
    return name;
}

std::string full_name(const fs::path& path) {
    std::error_code unknown;
    return fs::is_regular_file(path, unknown) ? fs::absolute(path, unknown).lexically_normal().string() : "";
}

fs::path with_home_expanded(std::string_view typed) {
    const char* home = std::getenv("HOME");
    if (home == nullptr || (typed != "~" && !typed.starts_with("~/")))
        return typed;
    return fs::path(home) / typed.substr(std::min<std::size_t>(2, typed.size()));
}

std::uintmax_t free_space(const fs::path& path) {
    std::error_code unknown;
    return fs::space(fs::absolute(link_target(path)).parent_path(), unknown).available;
}

void require_writable(const fs::path& path) {
    const fs::path target = link_target(path);
    const fs::path folder = target.has_parent_path() ? target.parent_path() : ".";
    std::error_code unknown;
    if (!fs::is_directory(folder, unknown))
        throw InputError("{}: there is no folder {}", path.string(), folder.string());
    const bool exists = fs::exists(target, unknown);
    if (exists && !fs::is_regular_file(target, unknown))
        throw InputError("{}: it is a folder or a device, not a file", path.string());
    if (access(folder.c_str(), W_OK) != 0 || (exists && access(target.c_str(), W_OK) != 0))
        throw InputError("{}: cannot write: {}", path.string(), last_system_error());
}

fs::path config_folder() {
    return xdg_folder("XDG_CONFIG_HOME", "~/.config");
}

fs::path state_folder() {
    return xdg_folder("XDG_STATE_HOME", "~/.local/state");
}

fs::path data_folder() {
    return xdg_folder("XDG_DATA_HOME", "~/.local/share");
}

std::vector<fs::path> golly_folders(std::string_view kind) {
    std::vector<fs::path> folders = {with_home_expanded("~/.golly") / kind};
    const char* given = std::getenv("XDG_DATA_DIRS");
    std::istringstream list(given != nullptr && given[0] != '\0' ? given : "/usr/local/share:/usr/share");
    for (std::string folder; std::getline(list, folder, ':');)
        folders.push_back(fs::path(folder) / "golly" / kind);
    std::erase_if(folders, [](const fs::path& folder) { return !folder.is_absolute(); });
    return folders;
}

void read_kept_file(const fs::path& path, const std::function<void(std::string_view)>& read) {
    std::error_code unknown;
    if (!fs::exists(path, unknown))
        return;
    try {
        read(read_bytes(path));
    } catch (const InputError& error) {
        const fs::path aside = unused_name(fs::path(path).replace_extension(".unread" + path.extension().string()));
        fs::rename(path, aside, unknown);
        throw InputError("{}: {}. It is kept as {}", path.string(), error.what(), aside.filename().string());
    }
}

void write_kept_file(const fs::path& path, std::string_view bytes) {
    if (path.empty())
        return;
    std::error_code reported_below;
    fs::create_directories(path.parent_path(), reported_below);
    write_file(path, bytes);
}

void write_file(const fs::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

void StandardOutput::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0)
        throw write_failure("standard output");
}

Replacement::Replacement(const fs::path& destination) : destination_(link_target(destination)) {
    require_writable(destination);
    static std::atomic<int> serial = 0;
    temporary_ = destination_.parent_path() / fmt::format(".betalife-{}-{}.tmp", getpid(), serial++);
}

Replacement::~Replacement() {
    std::error_code already_gone;
    fs::remove(temporary_, already_gone);
}

fs::path Replacement::redirect_to_part() {
    return destination_ = create_part_file(destination_, destination_.extension().string());
}

void Replacement::commit() {
    // Without the sync, a power cut could keep the new name and lose the new contents.
    const int descriptor = open(temporary_.c_str(), O_RDONLY | O_CLOEXEC);
    const bool synced = descriptor >= 0 && (fsync(descriptor) == 0 || errno == EINVAL);
    if (descriptor >= 0)
        close(descriptor);
    std::error_code no_earlier_file;
    if (const fs::file_status earlier = fs::status(destination_, no_earlier_file); !no_earlier_file)
        fs::permissions(temporary_, earlier.permissions(), no_earlier_file);
    if (!synced || std::rename(temporary_.c_str(), destination_.c_str()) != 0)
        throw write_failure(destination_.string());
}

AtomicFile::AtomicFile(const fs::path& path)
    : name_(path.string()), replacement_(path), file_(std::fopen(replacement_.path().c_str(), "wb"), std::fclose) {
    if (!file_)
        throw write_failure(name_);
}

void AtomicFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size())
        throw write_failure(name_);
}

void AtomicFile::rewrite_start(std::string_view bytes) {
    if (std::fseek(file_.get(), 0, SEEK_SET) != 0)
        throw write_failure(name_);
    write(bytes);
}

void AtomicFile::commit() {
    if (std::fclose(file_.release()) != 0)
        throw write_failure(name_);
    replacement_.commit();
}

} // namespace betalife
