#include "engine/base/text.hpp"
#include "engine/formats/registry.hpp"
#include "engine/formats/unwrap.hpp"

#include <zip.h>

namespace betalife {
namespace {

constexpr zip_int64_t most_zip_members = 10'000;

/// Reads members into memory. All of them together may be as large as one file.
class ZipReader {
public:
    explicit ZipReader(std::string_view bytes) {
        zip_error_t error;
        zip_error_init(&error);
        zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error);
        archive_.reset(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr);
        zip_error_fini(&error);
        if (!archive_) {
            zip_source_free(source);
            throw InputError("the zip archive is damaged or cut short");
        }
        if (count() > most_zip_members)
            throw InputError("it has more than the limit of {} files", with_thousands(most_zip_members));
    }

    [[nodiscard]] zip_int64_t count() const { return zip_get_num_entries(archive_.get(), 0); }

    [[nodiscard]] std::string name(zip_int64_t index) const {
        const char* name = zip_get_name(archive_.get(), index, 0);
        return to_utf8(name != nullptr ? name : "");
    }

    std::string read(zip_int64_t index) {
        zip_stat_t facts;
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(archive_.get(), index, 0),
                                                                     zip_fclose);
        if (!file || zip_stat_index(archive_.get(), index, 0, &facts) != 0)
            throw InputError("{} cannot be unpacked: {}", in_quotes(name(index)), zip_strerror(archive_.get()));
        charge(facts.size);
        // Asking for a byte more reaches the end, which is where the checksum is tested.
        std::string bytes(facts.size + 1, '\0');
        if (zip_fread(file.get(), bytes.data(), bytes.size()) != static_cast<zip_int64_t>(facts.size) ||
            zip_fread(file.get(), &bytes.back(), 1) != 0)
            throw InputError("{} is damaged", in_quotes(name(index)));
        bytes.pop_back();
        return bytes;
    }

    void charge(std::size_t bytes) {
        if (bytes > room_)
            throw InputError("unpacked, it is larger than the limit of {} MiB", max_input_bytes >> 20);
        room_ -= bytes;
    }

private:
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive_{nullptr, zip_discard};
    std::size_t room_ = max_input_bytes;
};

bool has_extension(const std::filesystem::path& path, std::initializer_list<std::string_view> extensions) {
    return std::ranges::count(extensions, lowercase(path.extension().string())) > 0;
}

/// A member that cannot be read becomes an entry that says why, so that it does not hide the others.
Document zip_entry(ZipReader& zip, zip_int64_t index) {
    const std::string packed = zip.read(index);
    const std::optional<std::string> unpacked = gunzip(packed);
    zip.charge(unpacked ? unpacked->size() : 0);
    Document entry;
    try {
        const std::string& bytes = unpacked ? *unpacked : packed;
        if (bytes.starts_with("PK") || bytes.starts_with("\x1F\x8B"))
            throw InputError("it is an archive within an archive");
        entry = read_document(bytes);
    } catch (const InputError& error) {
        entry.refusal = error.what();
    }
    zip.charge(entry.cells.bytes());
    entry.key = zip.name(index);
    if (entry.name.empty())
        entry.name = std::filesystem::path(entry.key).stem().string();
    return entry;
}

Document read_zip(std::string_view bytes) {
    ZipReader zip(bytes);
    Document collection;
    auto rules = std::make_shared<std::vector<std::string>>();
    std::string script;
    for (zip_int64_t index = 0; index < zip.count(); ++index) {
        const std::filesystem::path path = zip.name(index);
        if (path.filename().string().starts_with('.')) // such as the ._ files that macOS adds
            continue;
        if (has_extension(path, {".rle", ".mc", ".lif", ".life", ".cells", ".mcl", ".gz"})) {
            collection.entries.push_back(zip_entry(zip, index));
        } else if (has_extension(path, {".rule"})) {
            const std::string text = zip.read(index);
            rules->push_back(plain_text(text).value_or(text));
        } else if (has_extension(path, {".table", ".tree"})) {
            rules->push_back(fmt::format("@RULE {}\n@{}\n{}", path.stem().string(),
                                         has_extension(path, {".tree"}) ? "TREE" : "TABLE", zip.read(index)));
        } else if (has_extension(path, {".lua", ".py", ".pl"})) {
            script = path.filename().string();
        }
    }
    if (collection.entries.empty() && !rules->empty() && trim(rules->front()).starts_with("@RULE"))
        collection.entries.push_back(read_document(rules->front()));
    if (collection.entries.empty())
        throw InputError("{}",
                         script.empty()
                             ? "the zip archive holds no pattern or rule; if it is a workbook, save the sheet as CSV"
                             : "the zip archive holds only a script, and betalife runs no scripts");
    for (Document& entry : collection.entries) {
        entry.lossy = true;
        if (!rules->empty())
            entry.rule_places.texts = rules;
        if (!script.empty())
            entry.warnings.push_back(fmt::format("its script {} is not run", in_quotes(script)));
    }
    return collection;
}

} // namespace

/// Patterns with their rule files, as Golly shares them. Nothing is unpacked to the disk.
Format zip_format() {
    return {.name = "zip",
            .extensions = {".zip"},
            .recognises = [](std::string_view bytes) { return bytes.starts_with("PK\x03\x04"); },
            .read = read_zip,
            .binary = true};
}

} // namespace betalife
