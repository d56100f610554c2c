#pragma once

#include "app/gpu/gl/texture.hpp"
#include "engine/scene/file/library.hpp"

#include <map>

namespace betalife::ui {

/// A pattern is shown as it starts, and a scene four seconds in.
Image thumbnail_of(const LibraryEntry& entry);

/// Small pictures of the library's entries, made on another thread when the first is asked for.
class Thumbnails {
public:
    static constexpr Size size{96, 96};

    /// 0 until the pictures are ready.
    GLuint texture_of(const LibraryEntry& entry);
    /// Made at once, and kept until another collection is asked about.
    GLuint texture_of(const std::shared_ptr<const Document>& collection, std::size_t entry);
    /// Uploads the pictures, if they have just been made.
    void update();
    [[nodiscard]] bool pending() const { return making_ != nullptr; }

private:
    std::map<std::string, gl::Texture> textures_;
    bool started_ = false;
    std::shared_ptr<const Document> collection_;
    std::map<std::size_t, gl::Texture> entries_;
    std::unique_ptr<Task<std::map<std::string, Image>>> making_;
};

} // namespace betalife::ui
