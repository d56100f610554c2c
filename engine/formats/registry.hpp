#pragma once

#include "engine/formats/format.hpp"

// Reading and writing files of cells. A file is read by its contents, never by its name:
//
//     bytes → gunzip → binary formats → text decoding → text formats → Document
//
// and written in the format that its extension names. Scene files are not formats; see engine/scene/file/.
//
// To add a format:
// 1. Write one .cpp file that defines `Format xyz_format()` in namespace betalife. Put the file in
//    - patterns/ if it places cells in a larger world (mcell.cpp is a short example; see pattern_builder.hpp),
//    - boards/ if it is a table of numbers for a whole grid (see board.hpp), or
//    - images/ if it is a picture (see picture.hpp).
// 2. Add the line `FORMAT(xyz_format),` to the list in registry.cpp, before the formats that accept loose input.
// The build finds the file, and the command line, the window and the library then all accept the format. A reader must
// check sizes before it allocates. docs/architecture.md says how to test it.
namespace betalife {

/// Detects the format by content. Throws InputError with the line and the cause.
Document read_document(std::string_view bytes);

/// The writable format with this extension, such as ".rle", in any case. Throws InputError if there is none.
const Format& format_for_extension(std::string_view extension);
/// The same for the extension of `path`. The error names the file.
const Format& format_to_write(const std::filesystem::path& path);

/// One extension for each format that can hold flat cells, or a volume. The default, ".rle" or ".rle3", comes first.
std::vector<std::string_view> writable_extensions(bool volume = false);

/// The extension of the usual format that keeps cells exactly: RLE or RLE3, NumPy's for continuous ones, or a
/// macrocell if a quadtree has very many.
std::string_view compact_extension(CellType type, double population_of_tree, bool volume = false);
const Format& compact_format(const Snapshot& cells);

/// Throws InputError if the format is only for the other kind of world.
void require_suits(const Format& format, bool volume);
/// Throws InputError if a world of this size is too large for the format.
void require_fits(const Format& format, Size size);

/// Returns a warning that says what the format could not store of the cells; empty if they are exact. losses.hpp tells
/// of everything else.
std::string write_state(const WorldState& state, const Format& format, Output& output, const Notes& notes = {});
/// Like write_state(), for a whole file that will lie in `folder`. If the rule's name would not find the rule again
/// from there, its rule file follows RLE's cells, where Golly ignores it and LifeViewer reads it. Other formats warn.
std::string write_state_file(const WorldState& state, const Format& format, Output& output, const Notes& notes,
                             const std::filesystem::path& folder = {});
/// Like write_state_file(), to a file that is replaced atomically.
std::string save_state(const WorldState& state, const std::filesystem::path& path, const Notes& notes = {});

} // namespace betalife
