// Its class is named neither Main nor after the file, and is in a package.
package school.homework;

import java.util.ArrayDeque;
import java.util.Scanner;

class Visit {
    final int cell, left, minutes;

    Visit(int cell, int left, int minutes) {
        this.cell = cell;
        this.left = left;
        this.minutes = minutes;
    }
}

public class Hdu1072 {
    static int escape(int[] maze, int columns, int start) {
        int[] mostLeft = new int[maze.length];
        ArrayDeque<Visit> queue = new ArrayDeque<>();
        for (Visit from = new Visit(start, 6, 0); from != null; from = queue.poll()) {
            int x = from.cell % columns;
            for (int step : new int[] {x > 0 ? -1 : 0, x < columns - 1 ? 1 : 0, -columns, columns}) {
                int cell = from.cell + step;
                if (step == 0 || cell < 0 || cell >= maze.length) continue;
                if (maze[cell] == 0 || from.left == 1) continue;
                if (maze[cell] == 3) return from.minutes + 1;
                int left = maze[cell] == 4 ? 6 : from.left - 1;
                if (left <= mostLeft[cell]) continue;
                mostLeft[cell] = left;
                queue.add(new Visit(cell, left, from.minutes + 1));
            }
        }
        return -1;
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        for (int cases = input.nextInt(); cases > 0; cases--) {
            int rows = input.nextInt(), columns = input.nextInt(), start = 0;
            int[] maze = new int[rows * columns];
            for (int i = 0; i < maze.length; i++)
                if ((maze[i] = input.nextInt()) == 2) start = i;
            System.out.println(escape(maze, columns, start));
        }
    }
}
