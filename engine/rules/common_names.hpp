#pragma once

#include <array>
#include <string_view>

namespace betalife {

/// Names that the ConwayLife forums use, with their notations, beside those of the presets. They are the ones that
/// Chris Rowett's LifeViewer understands. A rule file of the same name, beside a pattern or in the user's folder, comes
/// first.
constexpr auto common_names = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Amoeba", "B357/S1358"},
    {"AntiLife", "B0123478/S01234678"},
    {"Assimilation", "B345/S4567"},
    {"Bacteria", "B34/S456"},
    {"Coagulations", "B378/S235678"},
    {"DotLife", "B3/S023"},
    {"DrighLife", "B367/S23"},
    {"DryLife", "B37/S23"},
    {"EightLife", "B3/S238"},
    {"Electrified Maze", "B45/S12345"},
    {"Flakes", "B3/S012345678"},
    {"Flock", "B3/S12"},
    {"Fredkin", "B1357/S02468"},
    {"Gems", "B3457/S4568"},
    {"Geology", "B3578/S24678"},
    {"Gnarl", "B1/S1"},
    {"Grounded Life", "B35/S23"},
    {"HighFlock", "B36/S12"},
    {"Holstein", "B35678/S4678"},
    {"HoneyLife", "B38/S238"},
    {"Iceballs", "B25678/S5678"},
    {"IronLife", "B36/S238"},
    {"Land Rush", "B36/S234578"},
    {"Live Free or Die", "B2/S0"},
    {"LongLife", "B345/S5"},
    {"LowDeath", "B368/S238"},
    {"LowLife", "B3/S13"},
    {"Maze with Mice", "B37/S12345"},
    {"Move", "B368/S245"},
    {"Pedestrian Life", "B38/S23"},
    {"Persian Rug", "B234/S"},
    {"Pseudo Life", "B357/S238"},
    {"Serviettes", "B234/S"},
    {"SnowLife", "B3/S1237"},
    {"Stains", "B3678/S235678"},
    {"Star Trek", "B3/S0248"},
    {"Vote", "B5678/S45678"},
    {"Walled Cities", "B45678/S2345"},
    {"LeapLife", "B2n3/S23-q"},
    {"LispLife", "B2n3/S23-q4e8"},
    {"LoafLife", "B2n3-q/S23"},
    {"klife", "B34n/S23"},
    {"Linea", "B2-a3-i/S23-a"},
    {"Best Friends", "B2ce3aiy/S12aei3r"},
    {"Hex Life", "B2o3m56/S2-p4oH"},
    {"Banners", "2367/3457/5"},
    {"BelZhab", "23/23/8"},
    {"Bloomerang", "234/34678/24"},
    {"Bombers", "345/24/25"},
    {"Burst", "0235678/3468/9"},
    {"Caterpillars", "124567/378/4"},
    {"Faders", "2/2/25"},
    {"Frogs", "12/34/3"},
    {"Lava", "12345/45678/8"},
    {"Spirals", "2/234/5"},
    {"Sticks", "3456/2/6"},
    {"Swirl", "23/34/8"},
    {"Transers", "345/26/5"},
});

} // namespace betalife
