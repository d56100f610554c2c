#pragma once

#include "app/gpu/gl/texture.hpp"
#include "engine/analysis/census/soup_search.hpp"

namespace betalife::ui {

struct Context;

/// Counts what the open world leaves, or what soups leave, and lists the objects with their pictures.
class CensusPanel {
public:
    /// Opens the panel, and counts the open world if that can be done.
    void show(Context& context);
    void draw(Context& context);

private:
    void soup_rows(Context& context);
    void count_button(Context& context) const;
    void table(Context& context);
    void row(Context& context, const std::string& apgcode, const Census::Entry& entry);
    GLuint picture_of(const std::string& apgcode);

    bool of_soups_ = false;
    SoupSearch search_;
    std::map<std::string, gl::Texture> pictures_;
};

} // namespace betalife::ui
