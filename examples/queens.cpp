// Range-for over the solutions for n = 6, and a lambda over those of a Sudoku grid.
//   make lib && c++ -std=c++17 -Iinclude examples/queens.cpp target/c/host/libgridlet.a && ./a.out
#include <cstdio>
#include <gridlet.hpp>

int main() {
    for (const auto &solution : gridlet::queens::solutions(6)) {
        for (int column : solution) std::printf("%d", column);
        std::printf("\n");
    }

    gridlet::sudoku::Grid grid{5, 3, 0, 0, 7};
    int found = 0;
    gridlet_status status = gridlet::sudoku::solutions(grid).for_each([&](const auto &) { return ++found == 100; });
    std::printf("%s after %d grids\n", gridlet_status_name(status), found);
}
