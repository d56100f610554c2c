#include "app/cli/command_line.hpp"

int main(int argc, char** argv) {
    return betalife::cli::run({argv + 1, argv + argc});
}
