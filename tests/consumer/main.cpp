#include <betalife/board.hpp>

#include <cstdio>

int main() { // NOLINT(*-exception-escape)
    std::vector<std::vector<int>> board = {{0, 1, 0}, {0, 0, 1}, {1, 1, 1}, {0, 0, 0}};
    betalife::step_board(board);
    for (const std::vector<int>& row : board)
        std::printf("%d%d%d\n", row[0], row[1], row[2]);
}
