/*
 * Name:
 * Date:
 * Class and section:
 * Description:
 */

import java.util.Random;
import java.util.Scanner;

// Run it with: java starter.java
class Fifty {
    static Scanner keyboard = new Scanner(System.in);
    static Random random = new Random();

    /** Returns a number from 1 to 6. */
    static int rollDie() {
        return random.nextInt(6) + 1;
    }

    public static void main(String[] args) {
        System.out.println("FIFTY");

        // TODO: Explain the game.
        // TODO: Ask the player whose turn it is to roll or quit. A player who quits loses.
        // TODO: Roll both dice, score them, and show the dice and both scores.
        // TODO: Take turns until someone wins, and then name the winner and the final score.
        // TODO: Print the end banner.
    }
}
