"""A breadth-first search over (row, column, time left)."""


def escape():
    rows, columns = map(int, input().split())
    maze = {(y, x): int(word) for y in range(rows) for x, word in enumerate(input().split())}
    now = {(*place, 6) for place in maze if maze[place] == 2}
    seen, minutes = set(now), 0
    while now:
        minutes += 1
        moves = [(y + down, x + right, left - 1) for y, x, left in now if left > 1
                 for down, right in ((1, 0), (-1, 0), (0, 1), (0, -1)) if maze.get((y + down, x + right))]
        if any(maze[y, x] == 3 for y, x, _ in moves):
            return minutes
        now = {(y, x, 6 if maze[y, x] == 4 else left) for y, x, left in moves} - seen
        seen |= now
    return -1


for _ in range(int(input())):
    print(escape())
