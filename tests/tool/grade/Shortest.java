import java.util.*;

/** The task `shortest`, by breadth-first search. With an argument it overflows its stack. */
public class Shortest {
    record Cell(int row, int col) {}

    static int dive(int depth) {
        return 1 + dive(depth + 1);
    }

    public static void main(String[] arguments) {
        if (arguments.length > 0) {
            dive(0);
        }
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt();
        int columns = in.nextInt();
        String maze = String.join("", in.tokens().toList());
        Cell start = new Cell(maze.indexOf('S') / columns, maze.indexOf('S') % columns);
        Deque<List<Cell>> queue = new ArrayDeque<>(List.of(List.of(start)));
        Set<Cell> seen = new HashSet<>(Set.of(start));
        while (!queue.isEmpty()) {
            List<Cell> path = queue.remove();
            Cell at = path.get(path.size() - 1);
            if (maze.charAt(at.row * columns + at.col) == 'E') {
                System.out.println("Answer: " + path);
                return;
            }
            for (int[] move : new int[][] {{0, -1}, {-1, 0}, {0, 1}, {1, 0}}) {
                Cell next = new Cell(at.row + move[0], at.col + move[1]);
                if (next.row >= 0 && next.row < rows && next.col >= 0 && next.col < columns
                        && maze.charAt(next.row * columns + next.col) != '#' && seen.add(next)) {
                    List<Cell> longer = new ArrayList<>(path);
                    longer.add(next);
                    queue.add(longer);
                }
            }
        }
        System.out.println("Answer: null");
    }
}
