/*
 * Name:
 * Date:
 * Class and section:
 * Description:
 */

import java.util.Random;
import java.util.Scanner;

// Run it with: java starter.java
class Yahtzee {
    static Scanner keyboard = new Scanner(System.in);
    static Random random = new Random();

    /** Returns a number from 1 to 6. */
    static int rollDie() {
        return random.nextInt(6) + 1;
    }

    public static void main(String[] args) {
        System.out.println("YAHTZEE");

        // TODO: Roll five dice and show them.
        // TODO: Ask which positions to reroll, and then about the second reroll.
        // TODO: Ask for a code until it is one that may be used, and score the dice.
        // TODO: Show the points, and go on until every turn is played.
        // TODO: Show the final totals, and print the end banner.
    }
}
