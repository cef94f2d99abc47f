/*
 * Name:        The Croupier project
 * Date:        29 December 2026
 * Class:       Programming 101, Section 1
 * Description: Fifty, a dice game for two players. They take turns to roll two dice, doubles score,
 *              and the first to reach the target wins.
 *              Run it with: java Fifty.java [--seed N]
 */

import java.util.Random;
import java.util.Scanner;

public class Fifty {
    // ---- Settings ----

    static final int TARGET = 50;
    static final int DOUBLE_POINTS = 5;
    static final int DOUBLE_SIX_POINTS = 25;
    static final int WIPE_FACE = 3;
    static final int BANNER_ROWS = 10;
    static final int BANNER_WIDTH = 20;

    static final Scanner keyboard = new Scanner(System.in);
    static final Random random = new Random();

    // ---- Rules: these methods only work things out. They never print, ask or roll. ----

    static int doublePoints(int face) {
        return face == 6 ? DOUBLE_SIX_POINTS : DOUBLE_POINTS;
    }

    /** The roller's new score. */
    static int scoreAfter(int score, int firstDie, int secondDie) {
        if (firstDie != secondDie) {
            return score;
        }
        if (firstDie == WIPE_FACE) {
            return 0;
        }
        return score + doublePoints(firstDie);
    }

    static boolean hasWon(int score) {
        return score >= TARGET;
    }

    static int opponent(int player) {
        return player == 1 ? 2 : 1;
    }

    // ---- Display ----

    static void showIntro() {
        System.out.println("FIFTY");
        System.out.println("Two players take turns to roll two dice. The first to reach " + TARGET + " points wins.");
        System.out.println("  Double 6 scores " + DOUBLE_SIX_POINTS + ".");
        System.out.println("  Double " + WIPE_FACE + " wipes out your score.");
        System.out.println("  Any other double scores " + DOUBLE_POINTS + ".");
        System.out.println("Any other roll scores nothing. A player who quits loses.");
    }

    static void showRoll(int player, int firstDie, int secondDie) {
        System.out.println("Player " + player + " rolled " + firstDie + " and " + secondDie + ".");
        if (firstDie != secondDie) {
            return;
        }
        if (firstDie == WIPE_FACE) {
            System.out.println("Double " + firstDie + " wipes out your score!");
        } else {
            System.out.println("Double " + firstDie + " scores " + doublePoints(firstDie) + "!");
        }
    }

    static void showBanner() {
        for (int row = 0; row < BANNER_ROWS; row++) {
            System.out.println("*".repeat(BANNER_WIDTH));
        }
    }

    // ---- Input ----

    /** Asks, and gives the answer in lower case. The end of input counts as q. */
    static String ask(String question) {
        System.out.print(question);
        if (!keyboard.hasNextLine()) {
            System.out.println();
            return "q";
        }
        return keyboard.nextLine().trim().toLowerCase();
    }

    static boolean wantsToRoll(int player) {
        while (true) {
            String key = ask("Player " + player + ", press Enter to roll or type q to quit: ");
            if (key.isEmpty() || key.equals("1") || key.equals("q")) {
                return !key.equals("q");
            }
            System.out.println("That key does nothing here.");
        }
    }

    static boolean wantsAnotherGame() {
        while (true) {
            String key = ask("Play again? Type y for yes or n for no: ");
            if (key.equals("y") || key.equals("n") || key.equals("q")) {
                return key.equals("y");
            }
            System.out.println("Please answer y or n.");
        }
    }

    // ---- The game ----

    static int rollDie() {
        return random.nextInt(6) + 1;
    }

    /** Plays one game. Returns true if it was played to the target, and false if someone quit. */
    static boolean playGame() {
        int[] scores = {0, 0};
        int player = 1;

        while (true) {
            System.out.println();
            if (!wantsToRoll(player)) {
                System.out.println("Player " + player + " quits. Player " + opponent(player) + " wins!");
                return false;
            }

            int firstDie = rollDie();
            int secondDie = rollDie();
            int score = scoreAfter(scores[player - 1], firstDie, secondDie);
            scores[player - 1] = score;
            showRoll(player, firstDie, secondDie);
            System.out.println("Scores: Player 1 has " + scores[0] + ", Player 2 has " + scores[1] + ".");

            if (hasWon(score)) {
                System.out.println();
                System.out.println("Congratulations! Player " + player + " wins with a final score of " + score + ".");
                return true;
            }
            player = opponent(player);
        }
    }

    public static void main(String[] args) {
        // A new Random is different in every run; --seed repeats a game.
        if (args.length == 2 && args[0].equals("--seed") && args[1].matches("\\d{1,18}")) {
            random.setSeed(Long.parseLong(args[1]));
        } else if (args.length > 0) {
            System.err.println("Usage: java Fifty.java [--seed N]");
            System.exit(2);
        }

        showIntro();
        boolean reachedTarget;
        do {
            reachedTarget = playGame();
            showBanner();
        } while (reachedTarget && wantsAnotherGame());
    }
}
