#pragma once

#include "engine/scene/file/library.hpp"

// Scenes as links to the site. The scene is in the address's fragment, which a browser never sends to the server:
//
//     SITE#scene1=DATA     DATA is the scene file, gzipped, in URL-safe base64. The 1 is the version of this packing.
//     SITE#library=NAME    a built-in pattern or scene
//
// With ?embed before the fragment, the page shows only the world, play and β.
namespace betalife {

/// The most characters in a link that betalife makes. Safari takes about 80,000, and other browsers more.
constexpr std::size_t longest_link = 64'000;

/// True for an http or https address, unless it ends in an apgcode as Catagolue's do. Nothing is ever fetched from one.
bool is_link(std::string_view text);

/// The scene that a link carries. Like one in a video, it may not name any file. Throws InputError if there is none, or
/// if it is damaged.
Source source_of_link(std::string_view link);

/// A site's address without any query or fragment. Throws InputError unless it is an http or https address.
std::string site_address(std::string_view typed);

/// Nothing if it would be longer than longest_link.
std::optional<std::string> link_to(const Scene& scene, std::string_view site);
/// What to tell a user when link_to() gives nothing.
InputError too_large_for_link();

/// The HTML that shows a link's scene inside another page.
std::string embed_code(std::string_view link);

} // namespace betalife
