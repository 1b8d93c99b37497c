// No visited marks but for the resets, with CRLF and blanks at the ends of its lines.
#include <iostream>
#include <queue>
#include <vector>

struct Walker {
    int y, x, left, minutes;
};

static int escape(std::vector<std::vector<int>> &maze, Walker start) {
    std::queue<Walker> walkers;
    for (walkers.push(start); !walkers.empty(); walkers.pop()) {
        const Walker from = walkers.front();
        for (int way : {1, 3, 5, 7}) {
            Walker to = {from.y + way / 3 - 1, from.x + way % 3 - 1, from.left - 1,
                         from.minutes + 1};
            int &cell = maze[to.y][to.x];
            if (cell == 0 || to.left == 0) continue;
            if (cell == 3) return to.minutes;
            if (cell == 4) {
                to.left = 6;
                cell = 0;
            }
            walkers.push(to);
        }
    }
    return -1;
}

int main() {
    int cases, rows, columns;
    for (std::cin >> cases; cases-- > 0 && std::cin >> rows >> columns;) {
        std::vector<std::vector<int>> maze(rows + 2, std::vector<int>(columns + 2));
        Walker start = {};
        for (int y = 1; y <= rows; y++)
            for (int x = 1; x <= columns; x++)
                if (std::cin >> maze[y][x] && maze[y][x] == 2) start = {y, x, 6, 0};
        std::cout << escape(maze, start) << " \r\n";
    }
    std::cout << "\n";
}
